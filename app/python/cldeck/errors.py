"""The exceptions that cldeck raises."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._kernels import RunResult
    from ._rows import Diagnostic
    from ._tables import Table


class Error(Exception):
    """The base of them all."""


class InputError(Error, ValueError):
    """An argument or a file is wrong, or needs consent."""


class DriverError(Error):
    """A kernel or a driver has crashed or run out of time, or a device is missing."""


class KernelError(Error):
    """A launch was refused, wrote past a buffer, or did not meet the project's expectations."""

    result: RunResult | None = None
    """After a mismatch, the run with its outputs."""


class BuildError(KernelError):
    """The source does not compile."""

    diagnostics: Table[Diagnostic]
    log: str
