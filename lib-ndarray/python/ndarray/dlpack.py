"""The two sides of Python's DLPack protocol: agreeing on a version, a device and a copy, and passing the capsule."""

from ctypes import c_bool, c_void_p, py_object
from typing import Any

from .native import DLPackError, capsule_from, capsules

HOST = (1, 0)
VERSION = (1, 0)


def export(
    array: c_void_p, stream: object, max_version: tuple[int, int] | None, device: tuple[int, int] | None, is_copy: bool
) -> object:
    if stream is not None:
        raise DLPackError(f"host memory has no streams, so stream must be None, not {stream!r}")
    if device is not None and tuple(device) != HOST:
        raise DLPackError(f"an array can be exported to the host, {HOST}, but not to device {device!r}")
    if max_version is not None and max_version[0] >= VERSION[0]:
        return capsule_from(
            "ndarrayToDLPackVersioned", array, c_bool(is_copy), wrap="wrapVersionedTensor", error=DLPackError
        )
    return capsule_from("ndarrayToDLPack", array, wrap="wrapTensor", error=DLPackError)


def request(source: Any, device: str | None, copy: bool | None) -> tuple[object, bool]:
    """The source's capsule, and whether the source was told of `copy`."""
    if device not in (None, "cpu"):
        raise DLPackError(f"the only device is 'cpu', not {device!r}")
    try:
        return source.__dlpack__(max_version=VERSION, dl_device=HOST if device else None, copy=copy), True
    except TypeError:  # a producer from before DLPack 1.0 has none of these parameters
        return source.__dlpack__(), False


def take(capsule: object) -> object:
    """The capsule of a handle over this capsule's tensor, which the handle then owns."""
    if not capsules.holdsTensor(py_object(capsule)):
        raise DLPackError(f"__dlpack__ must give a capsule whose tensor nobody has taken, not {capsule!r}")
    return capsule_from("takeTensor", py_object(capsule), within=capsules, error=DLPackError)
