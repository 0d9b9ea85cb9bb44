"""The array, and its views."""

import ctypes
from collections.abc import Sequence
from ctypes import byref, c_longlong, c_void_p, py_object
from typing import Any, NoReturn

from . import dlpack
from .native import capsule_from, capsules, check, last_error, library
from .values import TYPES, Value, long, longs, order_of


class NDArray:
    """Owns one handle. Its methods are those of <ndarray/ndarray.h>, and so is their meaning."""

    def __init__(self, owner: object) -> None:
        self.handle = c_void_p(capsules.handleIn(py_object(owner)))
        if not self.handle:
            raise TypeError("an NDArray is made by ndarray.zeros or ndarray.from_dlpack")
        # A finalizer would not do: in a cycle of garbage, it can run before another that still uses the array.
        self._owner = owner

    def _make(self, what: str, *arguments: object) -> "NDArray":
        return NDArray(capsule_from(f"createOpaqueNDArray{what}", self.handle, *arguments))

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

    @property
    def read_only(self) -> bool:
        return bool(library.ndarrayIsReadOnly(self.handle))

    def slice(self, axis: int, begin: int, end: int, step: int = 1) -> "NDArray":
        return self._make("Slice", *map(long, (axis, begin, end, step)))

    def index(self, axis: int, at: int) -> "NDArray":
        return self._make("Index", long(axis), long(at))

    def permute(self, axes: Sequence[int]) -> "NDArray":
        return self._make("Permute", *longs(axes))

    def reshape(self, sizes: Sequence[int], order: str = "c") -> "NDArray":
        return self._make("Reshape", order_of(order), *longs(sizes))

    def broadcast_to(self, sizes: Sequence[int]) -> "NDArray":
        return self._make("Broadcast", *longs(sizes))

    def sub_tensor(self, number: int, axes: Sequence[int]) -> "NDArray":
        return self._make("SubTensor", long(number), *longs(axes))

    def copy(self, order: str = "c") -> "NDArray":
        return self._make("Copy", order_of(order))

    def get(self, index: Sequence[int]) -> float | str:
        value = Value()
        check(library.ndarrayGet(self.handle, *longs(index), byref(value)))
        return value.unpack()

    def set(self, index: Sequence[int], value: float | str) -> None:
        check(library.ndarraySet(self.handle, *longs(index), byref(Value.of(value, self.handle))))

    def fill(self, value: float | str) -> None:
        check(library.ndarrayFill(self.handle, byref(Value.of(value, self.handle))))

    def __str__(self) -> str:
        length = library.ndarrayPrint(self.handle, None, c_longlong(0))
        if length < 0:
            raise last_error()
        text = ctypes.create_string_buffer(length + 1)
        library.ndarrayPrint(self.handle, text, c_longlong(len(text)))
        return text.raw[:-1].decode(errors="replace")

    def __copy__(self) -> "NDArray":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "NDArray":
        return self.copy()

    def __reduce__(self) -> NoReturn:
        raise TypeError("an NDArray cannot be pickled; pickle numpy.from_dlpack(array) instead")

    def __dlpack__(
        self,
        *,
        stream: None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> object:
        exported = self.copy() if copy else self
        return dlpack.export(exported.handle, stream, max_version, dl_device, is_copy=bool(copy))

    def __dlpack_device__(self) -> tuple[int, int]:
        return dlpack.HOST


def handle_of(array: NDArray, name: str) -> c_void_p:
    if not isinstance(array, NDArray):
        advice = "; ndarray.from_dlpack gives one over the same memory" if hasattr(array, "__dlpack__") else ""
        raise TypeError(f"{name} must be an NDArray, not {type(array)}{advice}")
    return array.handle


def zeros(sizes: Sequence[int], dtype: str = "float64", order: str = "c") -> NDArray:
    if dtype not in TYPES:
        raise ValueError(f"there is no type {dtype!r}; there are {', '.join(TYPES)}")
    return NDArray(capsule_from("createOpaqueNDArrayZeros", TYPES[dtype], order_of(order), *longs(sizes)))


def from_dlpack(source: Any, *, device: str | None = None, copy: bool | None = None) -> NDArray:
    """An array over the memory of anything that has __dlpack__, or over a copy if `copy` is true.

    With device="cpu", a source on another device is asked to move its elements to the host.
    """
    capsule, knows_copy = dlpack.request(source, device, copy)
    array = NDArray(dlpack.take(capsule))
    return array.copy() if copy and not knows_copy else array
