// The inner loops. They are meant to take raw pointers, each already at its array's first element.
#ifndef PILOT_LOOPS_KERNELS_H
#define PILOT_LOOPS_KERNELS_H

#include <system/common.h>

namespace functions {

void pairwise(int opNum, const void* vx, const sd::LongType* xShapeInfo, const void* vy, const sd::LongType* yShapeInfo,
              void* vz, const sd::LongType* zShapeInfo);

float sum(const void* vx, const sd::LongType* xShapeInfo);

/// Sub-tensor i has the shape tadShapeInfo and starts tadOffsets[i] elements after vx.
void sumTads(const void* vx, const sd::LongType* tadShapeInfo, const sd::LongType* tadOffsets, void* vz,
             const sd::LongType* zShapeInfo);

}  // namespace functions

#endif
