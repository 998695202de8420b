"""Recording an application, and reading and replaying its trace."""

from __future__ import annotations

import builtins
import contextlib
import functools
import json
import os
import shlex
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import array_of
from ._calls import Call, Launch, call_of, launch_of
from ._devices import Device, name_of
from ._rows import Advice, Finding, KernelTotal, Place, Problem, ReplayedKernel
from ._tables import MOST_ROWS, Json, Printable, Table, row_of, table_of
from .errors import InputError, KernelError

Item = TypeVar("Item", Call, Launch)


class Listing(Sequence[Item], Printable):
    """The calls or the launches of a trace, each read from the file when it is asked for."""

    def __init__(self, count: int, read: Callable[[int], Item]) -> None:
        self._numbers = builtins.range(count)
        self._read: Callable[[int], Item] = read

    def __len__(self) -> int:
        return len(self._numbers)

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> Table[Item]: ...
    def __getitem__(self, index: int | slice) -> Item | Table[Item]:
        if isinstance(index, slice):
            return Table(map(self._read, self._numbers[index]))
        return self._read(self._numbers[index])

    def _parts(self) -> Sequence[str | Table[Any]]:
        return [self[:MOST_ROWS], f"{len(self)} in all."]


@dataclass(frozen=True, repr=False, eq=False)
class Report(Printable):
    """Where a trace's time went, and what is wrong in it."""

    kernels: Table[KernelTotal]
    problems: Table[Problem]
    findings: Table[Finding]
    """Those of a recording with `sanitize`. They are among the problems too."""
    advice: Table[Advice]
    json: Json

    def _parts(self) -> Sequence[str | Table[Any]]:
        summary = self.json.get("summary", {}).get("finding", "")
        return [*self.json["remarks"], summary, self.kernels, self.problems, self.advice]


@dataclass(frozen=True, repr=False, eq=False)
class ReplayResult(Printable):
    agreement: str
    """Only "identical" and "close" are a match; the others are "unverified" and "different"."""
    first_difference: Place | None
    first_nan: Place | None
    """The first NaN or infinity that a launch has made."""
    kernels: Table[ReplayedKernel]
    summary: str
    json: Json

    def _parts(self) -> Sequence[str | Table[Any]]:
        return [*self.json["remarks"], self.summary, self.first_nan.message if self.first_nan else "", self.kernels]


class Trace(Printable):
    """A recorded application. Contents that the trace lacks are computed by a replay on `device`."""

    status: int | None = None
    """From record(): the application's exit status, as a shell reports it."""

    def __init__(
        self,
        path: str | os.PathLike[str],
        *,
        device: Device | str | None = None,
        trust: bool = False,
        timeout: float = 60,
    ) -> None:
        self.path = Path(path).absolute()
        self._trust = trust
        self._timeout = timedelta(seconds=timeout)
        self._file = _native.TraceFile(self.path, name_of(device), trust, self._timeout)
        self._launch_calls = self._file.launches()
        self._identity = self.path.stat()

    @property
    def calls(self) -> Listing[Call]:
        return Listing(self._file.calls(), lambda number: call_of(self._entry(number)))

    @property
    def launches(self) -> Listing[Launch]:
        return Listing(len(self._launch_calls), self._launch)

    def __iter__(self) -> Iterator[Call]:
        return iter(self.calls)

    def columns(self) -> dict[str, NDArray[Any]]:
        """All calls at once, for NumPy or pandas. A time that is not known is -1."""
        columns = self._file.columns()
        codes, *numbers = (np.asarray(view) for view in columns.views())
        names = ["thread", "status", "start_ns", "duration_ns", "device_start_ns", "device_ns"]
        functions = np.array(columns.function_names, dtype=object)[codes]
        return {"function": functions, **{name: column.copy() for name, column in zip(names, numbers, strict=True)}}

    def report(self) -> Report:
        report = json.loads(_native.report(self._same_path()).json)
        return Report(
            table_of(KernelTotal, report["kernels"]),
            table_of(Problem, report["problems"]),
            table_of(Finding, report.get("findings")),
            table_of(Advice, report.get("advice")),
            report,
        )

    def replay(self, *devices: Device | str, tolerance: str = "", find_nan: bool = True) -> ReplayResult:
        """Compare one device with the recording, or two with each other. The default is the recorded device.

        Without `find_nan` it is quicker, but finds a NaN only in what is compared.
        """
        names = [name_of(one) for one in devices]
        replayed = _native.replay(self._same_path(), names, tolerance, self._trust, find_nan, self._timeout)
        report = json.loads(replayed.json)
        if replayed.message:
            raise KernelError(replayed.message)
        difference, nan = (report[key] and row_of(Place, report[key]) for key in ("first_difference", "first_nan"))
        kernels = table_of(ReplayedKernel, report["kernels"])
        return ReplayResult(report["agreement"], difference, nan, kernels, replayed.summary, report)

    def _same_path(self) -> Path:
        if not self.path.exists() or not os.path.samestat(self.path.stat(), self._identity):
            raise InputError(f"{self.path} has been replaced or deleted since it was opened.")
        return self.path

    def _entry(self, call: int) -> Json:
        entry: Json = json.loads(self._file.call_json(call))
        return entry

    def _launch(self, number: int) -> Launch:
        call = self._launch_calls[number]
        return launch_of(
            self._entry(call),
            self._file.memory_arguments(call),
            functools.partial(self._contents, call),
        )

    def _contents(self, call: int, name: str, after: bool) -> NDArray[Any]:
        self._same_path()
        contents = self._file.contents(call, name, after, self._timeout)
        if not contents.type:
            warnings.warn(f"The trace does not tell the type of {name}, so these are its bytes.", stacklevel=3)
        return array_of(contents)

    def _parts(self) -> Sequence[str | Table[Any]]:
        status = f" The application exited with {self.status}." if self.status else ""
        return [f"{self.path.name}: {len(self.calls)} calls, {len(self.launches)} launches.{status}"]


def record(
    command: str | Sequence[str | os.PathLike[str]],
    path: str | os.PathLike[str],
    *,
    inputs: bool = True,
    data: bool = False,
    stacks: bool = False,
    sanitize: bool = False,
    from_source: bool = True,
    cwd: str | os.PathLike[str] = "",
    env: Mapping[str, str] | None = None,
) -> Trace:
    """Run a command, without a shell, and record its OpenCL calls. However it ends, the trace is kept.

    `inputs` keeps enough to replay, and `data` each launch's results too. `from_source` hides the application's
    cache of binaries, which tell no names or types. `env` adds to the environment.
    """
    words = [os.fsencode(word) for word in (shlex.split(command) if isinstance(command, str) else command)]
    sys.stdout.flush()
    status = _native.record(words, path, data, stacks, inputs, sanitize, from_source, cwd, dict(env or {}))
    trace = Trace(path)
    trace.status = status
    return trace


@contextlib.contextmanager
def range(name: str) -> Iterator[None]:
    """Name a phase of a program that is being recorded, with `with` or as a decorator. Otherwise this does nothing."""
    _native.push_range(name)
    try:
        yield
    finally:
        _native.pop_range()
