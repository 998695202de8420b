"""The machine's devices."""

from __future__ import annotations

import json
import warnings
from dataclasses import dataclass, field
from datetime import timedelta

from . import _native
from ._tables import Json, Table


@dataclass(frozen=True)
class Device:
    """Any function's `device` is one of these, its id, or part of its or its platform's name."""

    id: str
    name: str
    platform: str
    properties: Json = field(repr=False, compare=False)
    """By OpenCL's names, such as CL_DEVICE_MAX_COMPUTE_UNITS."""


def name_of(device: Device | str | None) -> str:
    return device.id if isinstance(device, Device) else device or ""


def devices(target: str = "", *, timeout: float = 60) -> Table[Device]:
    """List the devices of this machine, or of one of your targets. A driver that fails gives a warning."""
    report = json.loads(_native.devices(target, timedelta(seconds=timeout)).json)
    for failure in report["failures"]:
        warnings.warn(failure["message"], stacklevel=2)
    prefix = f"{target}/" if target else ""
    return Table(
        Device(f"{prefix}{number}:{index}", device["name"], platform["name"], device["properties"])
        for number, platform in enumerate(report["platforms"])
        for index, device in enumerate(platform["devices"])
    )
