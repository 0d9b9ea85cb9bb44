"""Loads the C library, and turns its error codes into exceptions."""

import ctypes
from collections.abc import Sequence
from ctypes import c_char_p, c_double, c_int, c_longlong, c_void_p
from pathlib import Path
from typing import Any

library = ctypes.CDLL(str(Path(__file__).with_name("libndarray-c.so")))
library.lastErrorMessage.restype = c_char_p
library.getOpaqueNDArrayShapeInfo.restype = ctypes.POINTER(c_longlong)
library.getOpaqueNDArrayOffset.restype = c_longlong

INT64, UINT64, FLOAT64, STRING = 10, 14, 6, 50
TYPES = {
    "bool": 1,
    "float32": 5,
    "float64": FLOAT64,
    "int8": 7,
    "int16": 8,
    "int32": 9,
    "int64": INT64,
    "uint8": 11,
    "uint16": 12,
    "uint32": 13,
    "uint64": UINT64,
    "string": STRING,
}


class NDArrayError(Exception):
    """A failure in the library. `code` is an NDArrayStatus of the C header."""

    def __init__(self) -> None:
        super().__init__(library.lastErrorMessage().decode(errors="replace"))
        self.code: int = library.lastErrorCode()


class Value(ctypes.Structure):
    """The C header's NDArrayValue."""

    _fields_ = (
        ("type", c_int),
        ("integer", c_longlong),
        ("real", c_double),
        ("text", ctypes.POINTER(ctypes.c_char)),
        ("length", c_longlong),
    )

    @staticmethod
    def of(value: float | str) -> "Value":
        if isinstance(value, str):
            text = value.encode()
            return Value(STRING, text=ctypes.create_string_buffer(text), length=len(text))
        if isinstance(value, int) and -(2**63) <= value < 2**64:
            return Value(INT64 if value < 0 else UINT64, integer=value)
        return Value(FLOAT64, real=value)

    def unpack(self) -> float | str:
        if self.type == STRING:
            return ctypes.string_at(self.text, self.length).decode()
        if self.type == FLOAT64:
            return float(self.real)
        return int(self.integer) % 2**64 if self.type == UINT64 else int(self.integer)


def check(status: int) -> None:
    if status != 0:
        raise NDArrayError


def pointer_from(name: str, *arguments: object) -> c_void_p:
    """Calls a function that gives a pointer, or null on failure."""
    function = getattr(library, name)
    function.restype = c_void_p
    address = function(*arguments)
    if not address:
        raise NDArrayError
    return c_void_p(address)


def longs(values: Sequence[int]) -> tuple[Any, int]:
    """A list as the C API takes it: a pointer and a count."""
    return (c_longlong * len(values))(*values), len(values)
