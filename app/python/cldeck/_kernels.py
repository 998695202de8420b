"""Running, checking, profiling and tuning a kernel."""

from __future__ import annotations

import json
import math
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import Argument, arguments_of, array_like, array_of, is_buffer, memory_of, sizes_of
from ._devices import Device, name_of
from ._rows import Candidate, Diagnostic, Finding, LaunchTime, LineCost, Output
from ._tables import Json, Printable, Table, row_of, table_of
from .errors import BuildError, InputError, KernelError

if TYPE_CHECKING:
    from typing_extensions import Unpack

Source: TypeAlias = str | os.PathLike[str]
Sizes: TypeAlias = int | Sequence[int] | None
Engine: TypeAlias = Literal["device", "simulator"] | None


class Settings(TypedDict, total=False):
    """The keywords that run(), check(), profile() and tune() share."""

    device: Device | str | None
    options: str
    parameters: Mapping[str, float | str]
    inputs: Mapping[str, NDArray[Any]]
    timeout: float
    trust: bool


def _request(
    source: Source,
    kernel: str | None,
    args: Sequence[Argument] | None,
    global_size: Sizes,
    local_size: Sizes,
    settings: Settings,
) -> tuple[_native.Program, str, timedelta]:
    if unknown := settings.keys() - Settings.__annotations__.keys():
        raise TypeError(f"There is no keyword argument {min(unknown)!r}.")
    call = None
    if args is not None or global_size is not None or local_size is not None:
        if kernel is None or global_size is None or not isinstance(args, (list, tuple)):
            raise InputError("A call needs the kernel's name, a list of arguments and a global size.")
        call = _native.Call(kernel, sizes_of(global_size), arguments_of(args), sizes_of(local_size))
    is_text = isinstance(source, str) and any(mark in source for mark in "{#\n")
    program = _native.Program(
        "" if is_text else source,
        str(source) if is_text else "",
        settings.get("options", ""),
        {name: str(value) for name, value in settings.get("parameters", {}).items()},
        call,
        settings.get("trust", False),
        {name: memory_of(array) for name, array in settings.get("inputs", {}).items()},
        kernel or "",
    )
    return program, name_of(settings.get("device")), timedelta(seconds=settings.get("timeout", 60))


def _report(result: _native.Result) -> Json:
    """Raise for a build that has failed."""
    report: Json = json.loads(result.json)
    if not result.build_failed:
        return report
    diagnostics = table_of(Diagnostic, report.get("diagnostics"))
    lines = [
        f"{os.path.basename(one.file or '')}:{one.line or 0}:{one.column or 0}: {one.severity}: {one.message}"
        for one in diagnostics
    ]
    error = BuildError("\n".join(lines) if any(one.severity == "error" for one in diagnostics) else result.message)
    error.diagnostics = diagnostics
    error.log = report.get("log", "")
    raise error


@dataclass(frozen=True, repr=False, eq=False)
class RunResult(Printable):
    outputs: dict[str, NDArray[Any]]
    """New arrays with the final contents, by parameter; or for a project, by variable."""
    launches: Table[LaunchTime]
    printed: str
    agreement: str
    """With the project's expectations: "identical", "close", "unverified" or "different"."""
    json: Json

    def _parts(self) -> Sequence[str | Table[Any]]:
        arrays = Table(Output(name, str(array.dtype), array.shape) for name, array in self.outputs.items())
        verdict = f" Agreement with the expectations: {self.agreement}." if self.json["checks"] else ""
        remarks = [remark["message"] for remark in self.json["remarks"]]
        return [f"Ran on {self.json['device']}.{verdict}", self.launches, arrays, *remarks, self.printed]


def run(
    source: Source,
    kernel: str | None = None,
    args: Sequence[Argument] | None = None,
    global_size: Sizes = None,
    local_size: Sizes = None,
    *,
    repeats: int | None = 0,
    **settings: Unpack[Settings],
) -> RunResult:
    """Run OpenCL C text, a source file or a project. The arrays that are passed in stay as they are.

    The times are those of this one run; or of `repeats` more; or with None, of as many as give a stable median.
    """
    if repeats is not None and repeats < 0:
        raise InputError("The number of repeats is negative.")
    ran = _native.run(*_request(source, kernel, args, global_size, local_size, settings), repeats)
    report = _report(ran)
    given = {**settings.get("inputs", {}), **dict(zip(ran.parameters, args or (), strict=False))}
    arrays = {name: array for name, array in given.items() if isinstance(array, np.ndarray) and is_buffer(array)}
    contents = ran.outputs
    names = [name for name in ran.parameters or contents if name in contents]
    result = RunResult(
        {
            name: array_like(arrays[name], contents[name]) if name in arrays else array_of(contents[name])
            for name in names
        },
        table_of(
            LaunchTime,
            ({**one, "global_size": one["global"], "local_size": one["local"]} for one in report["launches"]),
        ),
        report["output"],
        report.get("agreement", "unverified"),
        report,
    )
    if not ran.ok:
        error = KernelError(ran.message)
        error.result = result if contents else None
        raise error
    return result


@dataclass(frozen=True, repr=False, eq=False)
class CheckResult(Printable):
    ok: bool
    """No error was found in what was covered."""
    complete: bool
    """All was covered. Only with both may a kernel be called clean."""
    findings: Table[Finding]
    summary: str
    json: Json

    def __bool__(self) -> bool:
        return self.ok and self.complete

    def _parts(self) -> Sequence[str | Table[Any]]:
        return [self.findings, self.summary]


def check(
    source: Source,
    kernel: str | None = None,
    args: Sequence[Argument] | None = None,
    global_size: Sizes = None,
    local_size: Sizes = None,
    *,
    engine: Engine = None,
    **settings: Unpack[Settings],
) -> CheckResult:
    """Look for memory faults, undefined arithmetic and races, on the device and in the simulator."""
    checked = _native.check(*_request(source, kernel, args, global_size, local_size, settings), engine or "")
    report = _report(checked)
    if not checked.ok and not report["findings"]:
        raise KernelError(checked.message)
    return CheckResult(checked.ok, report["complete"], table_of(Finding, report["findings"]), checked.summary, report)


@dataclass(frozen=True, repr=False, eq=False)
class ProfileResult(Printable):
    lines: Table[LineCost]
    findings: Table[Finding]
    summary: str
    json: Json

    def _parts(self) -> Sequence[str | Table[Any]]:
        return [self.lines, self.summary, self.findings]


def profile(
    source: Source,
    kernel: str | None = None,
    args: Sequence[Argument] | None = None,
    global_size: Sizes = None,
    local_size: Sizes = None,
    *,
    engine: Engine = None,
    **settings: Unpack[Settings],
) -> ProfileResult:
    """Count what each line costs, and say what to change."""
    counted = _native.profile(*_request(source, kernel, args, global_size, local_size, settings), engine or "")
    report = _report(counted)
    if not counted.ok:
        raise KernelError(counted.message)
    return ProfileResult(
        table_of(LineCost, report["lines"]), table_of(Finding, report["findings"]), counted.summary, report
    )


@dataclass(frozen=True, repr=False, eq=False)
class TuneResult(Printable):
    best: Candidate | None
    """None unless some candidate's results were verified."""
    candidates: Table[Candidate]
    """The verified ones first, by their time."""
    summary: str
    json: Json

    def _parts(self) -> Sequence[str | Table[Any]]:
        return [self.summary, self.candidates]


def tune(
    source: Source,
    kernel: str | None = None,
    args: Sequence[Argument] | None = None,
    global_size: Sizes = None,
    local_size: Sizes = None,
    *,
    defines: Mapping[str, Sequence[float | str]] | None = None,
    budget: float | None = None,
    tolerance: str = "",
    **settings: Unpack[Settings],
) -> TuneResult:
    """Search the local size and the values of `defines`, or else the project's space, for at most `budget` seconds."""
    space = {name: [str(value) for value in values] for name, values in (defines or {}).items()}
    time = None if budget is None else timedelta(seconds=math.ceil(budget))
    tuned = _native.tune(*_request(source, kernel, args, global_size, local_size, settings), space, time, tolerance)
    report = _report(tuned)
    if not report.get("results"):
        raise KernelError(tuned.message)
    candidates = table_of(Candidate, report["results"])
    candidates.sort(key=lambda one: (one.status != "ok", one.median_ns or 0))
    return TuneResult(
        row_of(Candidate, report["best"]) if report.get("best") else None, candidates, tuned.summary, report
    )
