#include "sums.h"
float head(void *x, const sd::LongType *xShapeInfo, sd::LongType xOffset) { return (static_cast<float *>(x) + xOffset)[shape::getIndexOffset(0, xShapeInfo)]; }
float ends(void *x, const sd::LongType *xShapeInfo, sd::LongType xOffset) {
  return head(x, xShapeInfo, xOffset) + (static_cast<float *>(x) + xOffset)[shape::length(xShapeInfo) - 1];
}
float second(void *x, const sd::LongType *xShapeInfo, sd::LongType xOffset, int unused) {
  // </pre><script>document.title = "injected"</script>
  return (static_cast<float *>(x) + xOffset)[shape::getIndexOffset(1, xShapeInfo)];
}
float pointedTo(void *x, const sd::LongType *xShapeInfo, sd::LongType xOffset) { return (static_cast<float *>(x) + xOffset)[2]; }
auto *chosen = &pointedTo;
float fromLoose(float *values, const sd::LongType *shape) { return ends(values, shape, 1); }
