"""lib-ndarray from Python: each array is one handle of the C API, and DLPack shares it with NumPy and others."""

from . import ops  # type: ignore[attr-defined, unused-ignore]  # the build writes it
from .array import NDArray, from_dlpack, zeros
from .native import DLPackError, NDArrayError

__all__ = ["DLPackError", "NDArray", "NDArrayError", "from_dlpack", "ops", "zeros"]
