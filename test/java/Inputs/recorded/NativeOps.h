#pragma once
#include <array/InteropDataBuffer.h>
#include <array/NDArray.h>

float sum(OpaqueDataBuffer *dbX, const sd::LongType *hXShapeInfo, const sd::LongType *dXShapeInfo);
void scale(void *data, const sd::LongType *shapeInfo, sd::LongType offset, float factor);
void negate(float *data, const sd::LongType *shapeInfo, sd::LongType offset);
