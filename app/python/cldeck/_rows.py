"""The rows of results. Their fields are keys of the JSON in docs/cli.md."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Diagnostic:
    severity: str
    file: str | None
    line: int | None
    column: int | None
    message: str


@dataclass(frozen=True)
class LaunchTime:
    kernel: str
    global_size: list[int]
    local_size: list[int] | None
    median_ns: int
    repeats: int
    clock: str


@dataclass(frozen=True)
class Output:
    name: str
    dtype: str
    shape: tuple[int, ...]


@dataclass(frozen=True)
class Finding:
    """A fault that a check has found, or something to change that a profile has."""

    kind: str
    severity: str | None
    kernel: str
    file: str = field(repr=False)
    line: int
    launch: int | None
    message: str
    engine: str | None = field(repr=False)
    argument: str | None = field(repr=False)
    index: int | None = field(repr=False)
    work_item: list[int] | None = field(repr=False)
    count: int | None = field(repr=False)


@dataclass(frozen=True)
class LineCost:
    file: str = field(repr=False)
    line: int
    share: float
    executions: int
    operations: int
    flops: int
    global_bytes: int
    local_bytes: int
    atomics: int
    coalescing: float | None
    bank_conflicts: float | None
    divergence: float | None


@dataclass(frozen=True)
class Candidate:
    local: list[int] | None
    defines: dict[str, int | float | str]
    options: str
    status: str
    median_ns: int | None
    reason: str | None


@dataclass(frozen=True)
class KernelTotal:
    name: str
    count: int
    total_ns: int
    min_ns: int
    max_ns: int


@dataclass(frozen=True)
class Problem:
    kind: str
    severity: str
    call: int
    file: str | None
    line: int | None
    message: str
    count: int = field(repr=False)


@dataclass(frozen=True)
class Advice:
    kind: str
    title: str
    stake_ns: int
    evidence: str = field(repr=False)
    remedy: str


@dataclass(frozen=True)
class Place:
    """An element of some memory after a launch. `launch` is None where a transfer has shown it."""

    launch: int | None
    call: int
    kernel: str
    argument: str
    index: int
    message: str


@dataclass(frozen=True)
class ReplayedKernel:
    name: str
    count: int
    outcome: str
