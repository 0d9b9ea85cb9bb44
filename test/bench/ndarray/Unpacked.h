/* Three of lib-ndarray's operations with the old signature, to measure the handle against. */
#ifndef NDMIGRATE_TEST_BENCH_NDARRAY_UNPACKED_H
#define NDMIGRATE_TEST_BENCH_NDARRAY_UNPACKED_H

#include <ndarray/ndarray.h>

extern "C" {

NDARRAY_EXPORT int unpackedAdd(void* x, const long long* xShapeInfo, long long xOffset, void* y,
                               const long long* yShapeInfo, long long yOffset, void* z, const long long* zShapeInfo,
                               long long zOffset);
NDARRAY_EXPORT int unpackedMultiplyScalar(void* x, const long long* xShapeInfo, long long xOffset, void* z,
                                          const long long* zShapeInfo, long long zOffset, double scalar);
NDARRAY_EXPORT int unpackedReduceSum(void* x, const long long* xShapeInfo, long long xOffset, void* z,
                                     const long long* zShapeInfo, long long zOffset, const long long* axes,
                                     int axesCount, bool keepDims);
}

#endif
