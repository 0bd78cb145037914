"""Loads libbicomm, and converts Python values and failures at the boundary to C."""

from __future__ import annotations

import ctypes
import inspect
import operator
import os
import sys
import types
import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from importlib import resources
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

T = TypeVar("T")

# Status values are permanent.
_ERR_ARGUMENT, _ERR_MEMORY = -1, -2

_INTEGER_RANGES: dict[Any, tuple[int, int]] = {
    ctypes.c_int32: (-(2**31), 2**31 - 1),
    ctypes.c_uint32: (0, 2**32 - 1),
    ctypes.c_int64: (-(2**63), 2**63 - 1),
    ctypes.c_uint64: (0, 2**64 - 1),
}


class Error(ValueError):
    """The input or a setting was refused. `status` is the library's, or else ERR_ARGUMENT."""

    def __init__(self, message: str, status: int = _ERR_ARGUMENT) -> None:
        super().__init__(message)
        self.status = status


class InputWarning(UserWarning):
    """The input was accepted, but part of it was ignored or looks unintended."""


def check_integer(name: str, value: Any, minimum: int = 1, maximum: int = 2**31 - 1) -> int:
    if not hasattr(value, "__index__") or not minimum <= value <= maximum:
        raise Error(f"{name} must be an integer from {minimum} to {maximum}, not {value!r}")
    return operator.index(value)


def check_optional_count(name: str, value: Any) -> int:
    """Return a positive integer, or 0, which selects the library's default, for None."""
    return 0 if value is None else check_integer(name, value)


def get_choice(name: str, value: Any, choices: Mapping[Any, T]) -> T:
    if value not in choices:
        raise Error(f"{name} must be one of {', '.join(map(str, choices))}, not {value!r}")
    return choices[value]


@cache
def get_constants(prefix: str) -> dict[str, int]:
    """Map the lower-case suffix of each BICOMM_ constant with this prefix to its value."""
    from . import _c_api

    return {
        name.removeprefix(prefix).lower().replace("_", "-"): value
        for name, value in vars(_c_api).items()
        if name.startswith(prefix)
    }


def get_constant(name: str, value: str, prefix: str) -> int:
    return get_choice(name, value, get_constants(prefix))


def get_constant_name(code: int, prefix: str) -> str:
    return next(name for name, value in get_constants(prefix).items() if value == code)


def encode_text(text: str) -> bytes:
    if "\0" in text:
        raise Error(f"{text!r} contains a NUL character")
    return text.encode(errors="surrogateescape")


def decode_text(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def encode_texts(texts: list[str]) -> Any:
    """Return a C array of strings, which share one buffer."""
    buffer = np.frombuffer("\0".join([*texts, ""]).encode(errors="surrogateescape"), np.uint8)
    ends = np.flatnonzero(buffer == 0)
    if len(ends) != len(texts):
        encode_text(next(text for text in texts if "\0" in text))
    addresses = np.full(len(texts), buffer.ctypes.data, np.uintp)
    addresses[1:] += ends[:-1].astype(np.uintp) + 1
    strings = (ctypes.c_char_p * len(texts)).from_buffer(addresses.data)
    strings.retained_buffer = buffer  # type: ignore[attr-defined]
    return strings


def copy_array(pointer: Any, count: int) -> NDArray[Any]:
    array = np.empty(count, pointer._type_)
    ctypes.memmove(array.ctypes.data, pointer, array.nbytes)
    return array


def warn_caller(message: str) -> None:
    """Issue an InputWarning that refers to the first frame outside this package."""
    stack_level, frame = 1, inspect.currentframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        stack_level, frame = stack_level + 1, frame.f_back
    warnings.warn(message, InputWarning, stack_level)


@cache
def _get_pointer_type(dtype: np.dtype[Any]) -> Any:
    return ctypes.POINTER(np.ctypeslib.as_ctypes_type(dtype))


def _convert_value(name: str, ctype: Any, value: Any) -> Any:
    """Check what ctypes does not: it wraps integers silently. It checks an array's element type."""
    if ctype in _INTEGER_RANGES:
        return check_integer(name, value, *_INTEGER_RANGES[ctype])
    if ctype is ctypes.c_double:
        return float(value)
    if isinstance(value, np.ndarray):
        if ctype is ctypes.c_void_p:
            return value.ctypes.data
        return value.ctypes.data_as(_get_pointer_type(value.dtype))
    if ctype is ctypes.c_char_p and not isinstance(value, bytes | None):
        return encode_text(str(value))  # ctypes would take an integer for an address
    if isinstance(value, tuple):
        return ctype(*(_convert_value(name, ctype._type_, item) for item in value))
    if isinstance(value, Struct) and ctype is not type(value):
        return ctypes.pointer(value)
    if isinstance(value, types.FunctionType):
        return ctype(value)
    return value.pointer if isinstance(value, Handle) else value


def make_c_array(element_type: Any, items: Sequence[Any]) -> Any:
    """Return a C array, which retains the items. A Struct or a Handle may stand for a pointer."""
    array = (element_type * len(items))(*(_convert_value("item", element_type, x) for x in items))
    array.retained_items = items
    return array


class Struct(ctypes.Structure):
    """A C struct. The constructor sets `size`, takes None for zero, and retains its arguments."""

    def __init__(self, **values: Any) -> None:
        field_types = {field[0]: field[1] for field in self._fields_}
        if "size" in field_types:
            self.size = ctypes.sizeof(self)
        self._retained_values = values
        for name, value in values.items():
            if value is not None:
                setattr(self, name, _convert_value(name, field_types[name], value))

    def get_fields(self, *names: str) -> dict[str, Any]:
        return {name: getattr(self, name) for name in names}


def _load_library() -> ctypes.CDLL:
    suffix = {"darwin": "dylib", "win32": "dll"}.get(sys.platform, "so")
    path = os.environ.get("BICOMM_LIBRARY") or resources.files("bicomm") / f"libbicomm.{suffix}"
    try:
        return ctypes.CDLL(str(path))
    except OSError as reason:
        raise ImportError(
            f"cannot load libbicomm ({reason}): reinstall the package, or correct BICOMM_LIBRARY"
        ) from None


_library = _load_library()


class Function:
    """A C function. If its last parameter is `error`, omit that argument: a failure raises."""

    def __init__(self, name: str, result_type: Any, parameters: list[tuple[str, Any]]) -> None:
        self._name = name
        self._result_type = result_type
        self._parameter_types = [ctype for _, ctype in parameters]
        self._error_type = None
        if parameters and parameters[-1][0] == "error":
            self._error_type = parameters.pop()[1]._type_
        self._parameters = parameters

    @cached_property
    def native(self) -> Any:
        """The ctypes function, without conversions or error handling."""
        function = _library[self._name]
        function.restype, function.argtypes = self._result_type, self._parameter_types
        return function

    def __call__(self, *arguments: Any) -> Any:
        converted = [
            _convert_value(name, ctype, value)
            for (name, ctype), value in zip(self._parameters, arguments, strict=True)
        ]
        if self._error_type is None:
            return self.native(*converted)
        error = self._error_type.__new__(self._error_type)
        status = self.native(*converted, error)
        if status < 0:
            message = error.message.decode(errors="replace")
            raise MemoryError(message) if status == _ERR_MEMORY else Error(message, status)
        return status


class Handle:
    """Owns a pointer to an opaque type, such as bicomm_graph, and frees it when collected."""

    def __init__(self, opaque_type: Any) -> None:
        self.pointer = ctypes.POINTER(opaque_type)()
        self._free = getattr(_library, f"{opaque_type.__name__}_free")

    def __del__(self) -> None:
        self._free(self.pointer)


def create_handle(
    function: Function, *arguments: Any, call: Callable[..., object] = Function.__call__
) -> Handle:
    """Call a function whose first parameter receives a handle."""
    handle = Handle(function.native.argtypes[0]._type_._type_)
    call(function, ctypes.byref(handle.pointer), *arguments)
    return handle
