"""The capsules in which Python passes a DLPack tensor. Whoever takes the tensor out renames the capsule."""

from collections.abc import Callable
from ctypes import PYFUNCTYPE, c_char_p, c_int, c_void_p, py_object, pythonapi

from .native import library

FULL, EMPTIED = b"dltensor", b"used_dltensor"

Destructor = PYFUNCTYPE(None, c_void_p)
# A capsule is passed by address, since its destructor must not make a new reference to it.
_new = PYFUNCTYPE(py_object, c_void_p, c_char_p, Destructor)(("PyCapsule_New", pythonapi))
_has_name = PYFUNCTYPE(c_int, c_void_p, c_char_p)(("PyCapsule_IsValid", pythonapi))
_content = PYFUNCTYPE(c_void_p, c_void_p, c_char_p)(("PyCapsule_GetPointer", pythonapi))
_rename = PYFUNCTYPE(c_int, c_void_p, c_char_p)(("PyCapsule_SetName", pythonapi))


def _destroy(capsule: int) -> None:
    if _has_name(capsule, FULL):
        library.ndarrayDeleteDLPack(c_void_p(_content(capsule, FULL)))


_destructor = Destructor(_destroy)


def wrap(tensor: c_void_p) -> object:
    return _new(tensor, FULL, _destructor)


def unwrap(capsule: object, take: Callable[[c_void_p], c_void_p]) -> c_void_p:
    """Gives the tensor to `take`. If that raises, the capsule keeps it."""
    taken = take(c_void_p(_content(id(capsule), FULL)))
    _rename(id(capsule), EMPTIED)
    return taken
