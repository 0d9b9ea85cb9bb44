#pragma once
#include <array/NDArray.h>
float peak(void *x, const sd::LongType *xShapeInfo);
