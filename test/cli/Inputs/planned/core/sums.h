#pragma once
#include <helpers/shape.h>
float head(void *x, const sd::LongType *xShapeInfo, sd::LongType xOffset);
float ends(void *x, const sd::LongType *xShapeInfo, sd::LongType xOffset);
float second(void *x, const sd::LongType *xShapeInfo, /* from the base */
             sd::LongType xOffset, int unused = 0);
float pointedTo(void *x, const sd::LongType *xShapeInfo, sd::LongType xOffset);
