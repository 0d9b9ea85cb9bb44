// The one handle by which an array crosses the boundary.
#ifndef NDARRAY_ARRAY_OPAQUENDARRAY_H
#define NDARRAY_ARRAY_OPAQUENDARRAY_H

#include <array/NDArray.h>

typedef sd::NDArray* OpaqueNDArray;

#endif
