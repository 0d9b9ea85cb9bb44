"""The array, and its views."""

import ctypes
import weakref
from collections.abc import Sequence
from ctypes import byref, c_char, c_longlong, c_void_p
from typing import Any

from . import capsules
from .native import TYPES, Value, check, library, longs, pointer_from

DLPACK_HOST = (1, 0)


class NDArray:
    """Owns one handle. Its methods are those of <ndarray/ndarray.h>, and so is their meaning."""

    def __init__(self, handle: c_void_p) -> None:
        self.handle = handle
        weakref.finalize(self, library.deleteNDArray, handle).atexit = False

    def _make(self, what: str, *arguments: object) -> "NDArray":
        return NDArray(pointer_from(f"createOpaqueNDArray{what}", self.handle, *arguments))

    @property
    def shape(self) -> tuple[int, ...]:
        info = library.getOpaqueNDArrayShapeInfo(self.handle)
        return tuple(info[1 : 1 + info[0]])

    @property
    def dtype(self) -> str:
        code = library.getOpaqueNDArrayType(self.handle)
        return next(name for name, each in TYPES.items() if each == code)

    @property
    def offset(self) -> int:
        """In elements from the start of the storage."""
        return int(library.getOpaqueNDArrayOffset(self.handle))

    def slice(self, axis: int, begin: int, end: int, step: int = 1) -> "NDArray":
        return self._make("Slice", *map(c_longlong, (axis, begin, end, step)))

    def index(self, axis: int, at: int) -> "NDArray":
        return self._make("Index", c_longlong(axis), c_longlong(at))

    def permute(self, axes: Sequence[int]) -> "NDArray":
        return self._make("Permute", *longs(axes))

    def reshape(self, sizes: Sequence[int], order: str = "c") -> "NDArray":
        return self._make("Reshape", c_char(order.encode()), *longs(sizes))

    def broadcast_to(self, sizes: Sequence[int]) -> "NDArray":
        return self._make("Broadcast", *longs(sizes))

    def sub_tensor(self, number: int, axes: Sequence[int]) -> "NDArray":
        return self._make("SubTensor", c_longlong(number), *longs(axes))

    def copy(self, order: str = "c") -> "NDArray":
        return self._make("Copy", c_char(order.encode()))

    def get(self, index: Sequence[int]) -> float | str:
        value = Value()
        check(library.ndarrayGet(self.handle, *longs(index), byref(value)))
        return value.unpack()

    def set(self, index: Sequence[int], value: float | str) -> None:
        check(library.ndarraySet(self.handle, *longs(index), byref(Value.of(value))))

    def fill(self, value: float | str) -> None:
        check(library.ndarrayFill(self.handle, byref(Value.of(value))))

    def __str__(self) -> str:
        text = ctypes.create_string_buffer(library.ndarrayPrint(self.handle, None, c_longlong(0)) + 1)
        library.ndarrayPrint(self.handle, text, c_longlong(len(text)))
        return text.raw[:-1].decode(errors="replace")

    def __dlpack__(self, *, stream: None = None) -> object:
        return capsules.wrap(pointer_from("ndarrayToDLPack", self.handle))

    def __dlpack_device__(self) -> tuple[int, int]:
        return DLPACK_HOST


def zeros(sizes: Sequence[int], dtype: str = "float64", order: str = "c") -> NDArray:
    if dtype not in TYPES:
        raise ValueError(f"there is no type {dtype!r}; there are {', '.join(TYPES)}")
    return NDArray(pointer_from("createOpaqueNDArrayZeros", TYPES[dtype], c_char(order.encode()), *longs(sizes)))


def from_dlpack(source: Any) -> NDArray:
    """An array over the memory of anything that has __dlpack__."""
    return NDArray(
        capsules.unwrap(source.__dlpack__(), lambda tensor: pointer_from("createOpaqueNDArrayFromDLPack", tensor))
    )
