"""Loads the native libraries, and turns their error codes into exceptions."""

import ctypes
from ctypes import c_bool, c_char_p, c_longlong, c_void_p, py_object
from pathlib import Path

library = ctypes.CDLL(str(Path(__file__).with_name("libndarray-c.so")))
library.lastErrorMessage.restype = c_char_p
library.getOpaqueNDArrayShapeInfo.restype = ctypes.POINTER(c_longlong)
library.getOpaqueNDArrayOffset.restype = library.ndarrayPrint.restype = c_longlong

# Capsules.cpp. It calls Python, so its calls keep the interpreter's lock.
capsules = ctypes.PyDLL(str(Path(__file__).with_name("libndarray-capsules.so")))
for wrapper in (capsules.wrapHandle, capsules.wrapTensor, capsules.wrapVersionedTensor):
    wrapper.argtypes, wrapper.restype = (c_void_p, py_object, py_object), py_object
capsules.handleIn.restype = c_void_p
capsules.holdsTensor.restype = c_bool

OUT_OF_MEMORY, FAILED = 5, 6


class NDArrayError(Exception):
    """A failure in the library. `code` is an NDArrayStatus of the C header."""

    def __init__(self, message: str, code: int = FAILED) -> None:
        super().__init__(message)
        self.code = code


class DLPackError(NDArrayError, BufferError):
    """An array or a tensor that cannot be exchanged as asked."""


def last_error(kind: type[NDArrayError] = NDArrayError) -> NDArrayError:
    message, code = library.lastErrorMessage().decode(errors="replace"), library.lastErrorCode()
    # A consumer of DLPack takes BufferError to mean that the array is unfit, which lack of memory does not show.
    return (NDArrayError if code == OUT_OF_MEMORY else kind)(message, code)


def check(status: int) -> None:
    if status != 0:
        raise last_error()


def capsule_from(
    name: str,
    *arguments: object,
    within: ctypes.CDLL = library,
    wrap: str = "wrapHandle",
    error: type[NDArrayError] = NDArrayError,
) -> object:
    """Calls a function that gives a pointer, or null on failure, and returns a capsule that owns the pointer."""
    function = getattr(within, name)
    # No Python code runs between a function and its errcheck, so a KeyboardInterrupt cannot lose the pointer.
    function.restype, function.errcheck = c_void_p, getattr(capsules, wrap)
    capsule: object = function(*arguments)
    if capsule is None:
        raise last_error(error)
    return capsule
