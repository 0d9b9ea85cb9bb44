// The part of the boundary that both backends share.
#include <helpers/shape.h>
#include <legacy/NativeOps.h>
#include <loops/kernels.h>
#include <ops/Context.h>

using sd::ops::Context;

void* createContext() { return new Context; }

void deleteContext(void* context) { delete static_cast<Context*>(context); }

void addContextInput(void* context, OpaqueDataBuffer* buffer, void* shapeInfo, void* specialShapeInfo) {
  static_cast<Context*>(context)->addInput(buffer->dataBuffer(), shapeInfo, buffer->byteOffset());
}

void addContextInputBuffer(void* context, OpaqueDataBuffer* buffer, OpaqueDataBuffer* shapeInfo) {
  static_cast<Context*>(context)->addInput(buffer->dataBuffer(), shapeInfo->primary(), buffer->byteOffset());
}

float execContextSum(void* context) { return static_cast<Context*>(context)->sum(); }

float execSumAll(void** inputBuffers, void** inputShapes, int numInputs) {
  float total = 0;
  for (int e = 0; e < numInputs; e++)
    total += functions::sum(inputBuffers[e], static_cast<const sd::LongType*>(inputShapes[e]));
  return total;
}

void accumulate(void** x, const sd::LongType* xShapeInfo, void* z, const sd::LongType* zShapeInfo, int n) {
  for (int e = 0; e < n; e++) functions::pairwise(0, x[e], xShapeInfo, z, zShapeInfo, z, zShapeInfo);
}
