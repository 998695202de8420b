"""A trace's calls and launches."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from numpy.typing import NDArray

from ._arguments import Local
from ._tables import Json, Table, table_of


@dataclass(frozen=True)
class Frame:
    function: str
    file: str | None
    line: int | None


@dataclass(frozen=True)
class Call:
    number: int
    function: str
    arguments: dict[str, Any]
    """By the API's names: numbers, lists, text, bytes, None, and objects' names such as "buffer#3"."""
    result: str
    status: int | None = field(repr=False)
    """OpenCL's error code. None, like the duration, for a call that never returned."""
    thread: int = field(repr=False)
    start_ns: int = field(repr=False)
    duration_ns: int | None
    stack: Table[Frame] = field(repr=False)


@dataclass(frozen=True)
class Launch:
    number: int
    kernel: str
    global_size: list[int]
    local_size: list[int] | None
    arguments: dict[str, Any]
    """By the kernel's names."""
    device_ns: int | None
    call: Call = field(repr=False)
    buffer_names: list[str] = field(repr=False)
    """The arguments that are buffers, images or shared memory."""
    _read: Callable[[str, bool], NDArray[Any]] = field(repr=False, compare=False)

    def before(self, name: str) -> NDArray[Any]:
        """What one of the arguments, or any object such as "buffer#3", held when the launch began."""
        return self._read(name, False)

    def after(self, name: str) -> NDArray[Any]:
        """What it held when the launch had ended."""
        return self._read(name, True)


def _typed(value: object) -> object:
    if isinstance(value, list):
        return [_typed(item) for item in value]
    if isinstance(value, dict) and "hex" in value:
        return bytes.fromhex(value["hex"])
    if isinstance(value, dict) and "local_bytes" in value:
        return Local(value["local_bytes"])
    return value


def _kernel_argument(value: object) -> object:
    """JSON has no number for a NaN or an infinity."""
    if isinstance(value, list):
        return [_kernel_argument(item) for item in value]
    return float(value) if isinstance(value, str) and value.lstrip("-") in ("nan", "inf") else _typed(value)


def call_of(entry: Json) -> Call:
    arguments = {
        name: (_kernel_argument if name == "arg_value" else _typed)(value) for name, value in entry["values"].items()
    }
    return Call(
        entry["call"],
        entry["function"],
        arguments,
        entry["result"],
        entry["status"],
        entry["thread"],
        entry["start_ns"],
        entry["duration_ns"],
        table_of(Frame, entry.get("stack")),
    )


def launch_of(entry: Json, buffer_names: list[str], read: Callable[[str, bool], NDArray[Any]]) -> Launch:
    values, times = entry["values"], entry.get("device")
    arguments = {
        one.get("name") or f"arg{position}": _kernel_argument(one.get("value"))
        for position, one in enumerate(entry["kernel_arguments"])
    }
    return Launch(
        entry["launch"],
        entry["kernel"],
        values.get("global_work_size", [1]),
        values.get("local_work_size"),
        arguments,
        times["end_ns"] - times["start_ns"] if times else None,
        call_of(entry),
        buffer_names,
        read,
    )
