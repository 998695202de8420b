"""Run, check, profile and tune OpenCL kernels on NumPy arrays; record, read and replay applications.

Drivers run in helper processes, so a kernel that crashes raises an exception. docs/python.md has examples.
"""

import atexit
import os

from . import _native
from ._arguments import Local
from ._calls import Call, Frame, Launch
from ._devices import Device, devices
from ._kernels import CheckResult, ProfileResult, RunResult, TuneResult, check, profile, run, tune
from ._tables import Table
from ._traces import ReplayResult, Report, Trace, record
from ._traces import range as range  # Not in __all__, where it would hide the built-in.
from .errors import BuildError, DriverError, Error, InputError, KernelError

__version__ = _native.version
__all__ = [
    "BuildError",
    "Call",
    "CheckResult",
    "Device",
    "DriverError",
    "Error",
    "Frame",
    "InputError",
    "KernelError",
    "Launch",
    "Local",
    "ProfileResult",
    "ReplayResult",
    "Report",
    "RunResult",
    "Table",
    "Trace",
    "TuneResult",
    "check",
    "devices",
    "profile",
    "record",
    "release",
    "run",
    "tune",
]


def release() -> None:
    """End the helpers that keep calls quick, and so free the last run's memory on the device."""
    _native.release()


atexit.register(release)
os.register_at_fork(after_in_child=_native.disown)
