"""Python's values as kernel arguments, and the device's memory as NumPy arrays."""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from .errors import InputError

SCALARS = {
    "char": "i1",
    "uchar": "u1",
    "short": "i2",
    "ushort": "u2",
    "int": "i4",
    "uint": "u4",
    "long": "i8",
    "ulong": "u8",
    "half": "f2",
    "float": "f4",
    "double": "f8",
}


@dataclass(frozen=True)
class Local:
    """An argument that is so many bytes of local memory."""

    nbytes: int


Argument: TypeAlias = NDArray[Any] | np.generic | float | complex | Sequence[float] | bytes | Local | None


def is_buffer(value: object) -> bool:
    return isinstance(value, np.ndarray) and value.ndim > 0


def memory_of(array: NDArray[Any]) -> _native.Argument:
    """The device gets the elements in C order."""
    if not is_buffer(array) or array.dtype.kind not in "biufcV" or array.dtype.hasobject:
        raise InputError(f"A buffer must be a NumPy array of numbers or structs, and this is {_describe(array)}.")
    packed = np.ascontiguousarray(array, array.dtype.newbyteorder("="))
    kind = packed.dtype.kind
    number_size = 0 if kind == "V" else packed.itemsize // (2 if kind == "c" else 1)
    row_length = packed.shape[-1] if packed.ndim > 1 else 0
    return _native.Argument.memory(
        packed.reshape(-1).view(np.uint8).data, number_size, kind in "fc", row_length, packed.itemsize
    )


def _describe(value: object) -> str:
    return (
        f"an array of {value.dtype} with the shape {value.shape}"
        if isinstance(value, np.ndarray)
        else f"a {type(value).__name__}"
    )


def _number(value: object) -> float:
    number = value.item() if isinstance(value, np.generic) else value
    if not isinstance(number, (int, float)):
        raise InputError(f"A kernel cannot take {_describe(value)}.")
    if isinstance(number, int) and not -(2**63) <= number < 2**64:
        raise InputError(f"{number} does not fit into 64 bits.")
    return number


def argument_of(value: Argument) -> _native.Argument:
    if isinstance(value, np.ndarray):
        return memory_of(value) if is_buffer(value) else argument_of(value[()])
    if value is None:
        return _native.Argument.null()
    if isinstance(value, Local):
        return _native.Argument.local(sizes_of(value.nbytes)[0])
    if isinstance(value, np.void):
        value = np.array(value).astype(value.dtype.newbyteorder("=")).tobytes()
    if isinstance(value, bytes):
        return _native.Argument.value(value)
    if isinstance(value, (complex, np.complexfloating)):
        value = (float(value.real), float(value.imag))
    if isinstance(value, (tuple, list)):
        return _native.Argument.numbers([_number(item) for item in value])
    return _native.Argument.number(_number(value))


def _is_same_buffer(first: NDArray[Any], second: NDArray[Any]) -> bool:
    """Whether the device would get the same bytes from the same places."""
    if all(one.flags.c_contiguous and one.dtype.isnative for one in (first, second)):
        return (first.ctypes.data, first.nbytes) == (second.ctypes.data, second.nbytes)
    return first.__array_interface__ == second.__array_interface__


def arguments_of(values: Sequence[Argument]) -> list[_native.Argument]:
    """The library knows memory that is passed twice by its address, so an array is packed only once."""
    arguments = [argument_of(value) for value in values]
    arrays = [(place, value) for place, value in enumerate(values) if isinstance(value, np.ndarray) and value.ndim > 0]
    for (earlier, first), (later, second) in itertools.combinations(arrays, 2):
        if not np.shares_memory(first, second):
            continue
        if not _is_same_buffer(first, second):
            raise InputError(f"Arguments {earlier} and {later} overlap. Pass the same array for both, or a copy.")
        if first.dtype == second.dtype:
            arguments[later] = arguments[earlier]
    return arguments


def sizes_of(sizes: int | Sequence[int] | None) -> list[int]:
    given = [] if sizes is None else np.atleast_1d(sizes).tolist()
    if not all(isinstance(size, int) and 0 <= size < 2**64 for size in given):
        raise InputError(f"Sizes are whole numbers that are not negative, and {sizes!r} is not.")
    return given


def array_like(given: NDArray[Any], contents: _native.Array) -> NDArray[Any]:
    return np.frombuffer(contents.bytes, given.dtype.newbyteorder("=")).reshape(given.shape).copy()


def array_of(contents: _native.Array) -> NDArray[Any]:
    """A grid is indexed [y, x]. A vector's components are one more axis, and a struct's fields have their names."""
    shape = contents.shape[::-1]
    paths, scalars, offsets = zip(*contents.fields, strict=True)
    scalar = np.dtype(SCALARS[scalars[0]])
    if paths == ("",):
        return np.frombuffer(contents.bytes, scalar).reshape(shape).copy()
    if re.fullmatch(f"{scalars[0]}[0-9]+", contents.type):
        padded = np.frombuffer(contents.bytes, scalar).reshape(*shape, contents.element_size // scalar.itemsize)
        return padded[..., : len(paths)].copy()
    names = [path.removeprefix(".") for path in paths]
    formats = [SCALARS[name] for name in scalars]
    struct = np.dtype({"names": names, "formats": formats, "offsets": offsets, "itemsize": contents.element_size})
    return np.frombuffer(contents.bytes, struct).reshape(shape).copy()
