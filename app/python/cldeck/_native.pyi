from collections.abc import Mapping, Sequence
from datetime import timedelta
from os import PathLike
from typing import final

from typing_extensions import Buffer

_Path = str | PathLike[str]

version: str

@final
class Argument:
    @staticmethod
    def number(number: float, /) -> Argument: ...
    @staticmethod
    def numbers(numbers: Sequence[float], /) -> Argument: ...
    @staticmethod
    def value(value: bytes, /) -> Argument: ...
    @staticmethod
    def local(size: int, /) -> Argument: ...
    @staticmethod
    def null() -> Argument: ...
    @staticmethod
    def memory(flat: Buffer, number_size: int, is_float: bool, row_length: int, item_size: int, /) -> Argument: ...

@final
class Call:
    def __init__(
        self, kernel: str, global_size: Sequence[int], arguments: Sequence[Argument], local_size: Sequence[int], /
    ) -> None: ...

@final
class Program:
    def __init__(
        self,
        file: _Path,
        source: str,
        options: str,
        parameters: Mapping[str, str],
        call: Call | None,
        trust: bool,
        inputs: Mapping[str, Argument],
        kernel: str,
        /,
    ) -> None: ...

@final
class Array:
    type: str
    element_size: int
    shape: list[int]
    fields: list[tuple[str, str, int]]
    bytes: memoryview  # Valid for as long as the Array is.

class Result:
    ok: bool
    build_failed: bool
    message: str
    json: str

@final
class Run(Result):
    parameters: list[str]
    outputs: dict[str, Array]

@final
class Findings(Result):
    summary: str

@final
class Tuning(Result):
    summary: str

@final
class Replay(Result):
    summary: str

@final
class Columns:
    function_names: list[str]
    def views(self) -> tuple[memoryview, ...]: ...

@final
class TraceFile:
    def __init__(self, trace: _Path, device: str, trust: bool, timeout: timedelta, /) -> None: ...
    def calls(self) -> int: ...
    def launches(self) -> list[int]: ...
    def call_json(self, call: int, /) -> str: ...
    def columns(self) -> Columns: ...
    def memory_arguments(self, call: int, /) -> list[str]: ...
    def contents(self, call: int, name: str, after: bool, timeout: timedelta, /) -> Array: ...

def devices(target: str, timeout: timedelta, /) -> Result: ...
def run(program: Program, device: str, timeout: timedelta, repeats: int | None, /) -> Run: ...
def check(program: Program, device: str, timeout: timedelta, engine: str, /) -> Findings: ...
def profile(program: Program, device: str, timeout: timedelta, engine: str, /) -> Findings: ...
def tune(
    program: Program,
    device: str,
    timeout: timedelta,
    defines: Mapping[str, Sequence[str]],
    budget: timedelta | None,
    tolerance: str,
    /,
) -> Tuning: ...
def record(
    command: Sequence[bytes],
    trace: _Path,
    data: bool,
    stacks: bool,
    inputs: bool,
    checks: bool,
    from_source: bool,
    folder: _Path,
    environment: Mapping[str, str],
    /,
) -> int: ...
def report(trace: _Path, /) -> Result: ...
def replay(
    trace: _Path, devices: Sequence[str], tolerance: str, trust: bool, finds_nan: bool, timeout: timedelta, /
) -> Replay: ...
def release() -> None: ...
def disown() -> None: ...
def push_range(name: str, /) -> None: ...
def pop_range() -> None: ...
