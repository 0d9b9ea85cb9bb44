"""lib-ndarray from Python: each array is one handle of the C API, and DLPack shares it with NumPy and others."""

from .array import NDArray, from_dlpack, zeros
from .native import NDArrayError

__all__ = ["NDArray", "NDArrayError", "from_dlpack", "zeros"]
