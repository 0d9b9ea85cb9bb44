"""Turns Python's values into the C API's. Left alone, ctypes would cut an integer to size, or round it."""

import ctypes
import math
import numbers
import operator
from collections.abc import Sequence
from ctypes import c_char, c_double, c_int, c_longlong, c_ulonglong, c_void_p
from typing import Any

from .native import library

FLOAT32, FLOAT64, INT64, UINT64, STRING = 5, 6, 10, 14, 50
TYPES = {
    "bool": 1,
    "float32": FLOAT32,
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

# What ends the name of the C function that takes an element as each type.
FORMS = {c_double: "", c_longlong: "Int64", c_ulonglong: "UInt64"}


def long(value: int) -> c_longlong:
    whole = operator.index(value)
    if not -(2**63) <= whole < 2**63:
        raise OverflowError(f"{whole} does not fit into a signed integer of 64 bits")
    return c_longlong(whole)


def longs(values: Sequence[int]) -> tuple[Any, int]:
    """A list as the C API takes it: a pointer and a count."""
    return (c_longlong * len(values))(*map(long, values)), len(values)


def order_of(order: str) -> c_char:
    if not isinstance(order, str) or len(order.encode()) != 1:
        raise TypeError(f"an order is 'c' or 'f', not {order!r}")
    return c_char(order.encode())


def exact_number(value: float, array: c_void_p) -> c_double | c_longlong | c_ulonglong:
    """Any kind of real number, on its way into an array. It is rounded only for an array of floats."""
    if isinstance(value, float):
        return c_double(value)
    if isinstance(value, numbers.Complex) and not isinstance(value, numbers.Real):
        raise TypeError(f"must be real number, not {type(value).__name__}")
    real = c_double(value)
    if not real.value.is_integer():
        return real
    whole = int(value)
    if whole == value and whole == real.value:
        return real
    if whole == value and -(2**63) <= whole < 2**64:
        return c_longlong(whole) if whole < 0 else c_ulonglong(whole)
    # Rounding has made it a whole number that it is not. The library refuses NaN as it would the number itself.
    return real if library.getOpaqueNDArrayType(array) in (FLOAT32, FLOAT64) else c_double(math.nan)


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
    def of(value: float | str, array: c_void_p) -> "Value":
        if isinstance(value, str):
            text = value.encode()
            return Value(STRING, text=ctypes.create_string_buffer(text), length=len(text))
        exact = exact_number(value, array).value
        if isinstance(exact, float):
            return Value(FLOAT64, real=exact)
        return Value(INT64 if exact < 0 else UINT64, integer=exact)

    def unpack(self) -> float | str:
        if self.type == STRING:
            return ctypes.string_at(self.text, self.length).decode()
        if self.type == FLOAT64:
            return float(self.real)
        return int(self.integer) % 2**64 if self.type == UINT64 else int(self.integer)
