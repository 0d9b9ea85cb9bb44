// What Java calls. All arrays hold floats.
#ifndef PILOT_LEGACY_NATIVEOPS_H
#define PILOT_LEGACY_NATIVEOPS_H

#include <array/InteropDataBuffer.h>
#include <system/common.h>

/** Zeroed storage for `elements` values of the sd::DataType `dataType`. */
OpaqueDataBuffer* allocateDataBuffer(sd::LongType elements, int dataType);

/**
 * A buffer that borrows another's storage.
 * @param dataBuffer the buffer that has the storage
 * @param length how many bytes the view spans
 * @param byteOffset where the view starts, in bytes
 */
OpaqueDataBuffer* dbCreateView(OpaqueDataBuffer* dataBuffer, sd::LongType length, sd::LongType byteOffset);

/** The buffer's first byte on the host. */
void* dbPrimaryBuffer(OpaqueDataBuffer* dataBuffer);

void deleteDataBuffer(OpaqueDataBuffer* dataBuffer);

/** What last went wrong on this thread: 0 and an empty text if nothing did. */
int lastErrorCode();
const char* lastErrorMessage();

/**
 * Combines two arrays element by element.
 * @param opNum 0 adds, 1 multiplies
 * @param dbX the left operand
 * @param hXShapeInfo its shape on the host
 * @param dXShapeInfo its shape on the device
 * @param dbY the right operand
 * @param hYShapeInfo its shape on the host
 * @param dYShapeInfo its shape on the device
 * @param dbZ the result
 * @param hZShapeInfo its shape on the host
 * @param dZShapeInfo its shape on the device
 */
void execPairwise(int opNum, OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo,
                  OpaqueDataBuffer* dbY, const sd::LongType* hYShapeInfo, const sd::LongType* dYShapeInfo,
                  OpaqueDataBuffer* dbZ, const sd::LongType* hZShapeInfo, const sd::LongType* dZShapeInfo);

/** Adds up an array. An empty one comes as a null buffer with a real shape. */
float execSum(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo);

/** Adds up each sub-tensor that the TAD table describes. */
void execSumAlong(OpaqueDataBuffer* dbX, const sd::LongType* hXShapeInfo, const sd::LongType* dXShapeInfo,
                  OpaqueDataBuffer* dbZ, const sd::LongType* hZShapeInfo, const sd::LongType* dZShapeInfo,
                  const sd::LongType* tadShapeInfo, const sd::LongType* tadOffsets);

/** Reverses the order of an array's elements. */
void reverse(void* hX, const sd::LongType* hXShapeInfo, void* dX, const sd::LongType* dXShapeInfo);

/** Sets every element to one value. */
void fill(void* z, const sd::LongType* zShapeInfo, float value);

/** An op context collects the inputs of a custom op, and keeps them until it is deleted. */
void* createContext();
void deleteContext(void* context);

/**
 * Adds an input to a context.
 * @param context from createContext
 * @param buffer the input
 * @param shapeInfo its shape on the host
 * @param specialShapeInfo its shape on the device
 */
void addContextInput(void* context, OpaqueDataBuffer* buffer, void* shapeInfo, void* specialShapeInfo);

/** The same, for a shape that lies in a buffer of its own. */
void addContextInputBuffer(void* context, OpaqueDataBuffer* buffer, OpaqueDataBuffer* shapeInfo);

/** Adds up all the inputs of a context. */
float execContextSum(void* context);

/**
 * Adds up several arrays.
 * @param inputBuffers the arrays
 * @param inputShapes their shapes
 * @param numInputs how many there are
 */
float execSumAll(void** inputBuffers, void** inputShapes, int numInputs);

/** Adds n arrays of one shape to z. */
void accumulate(void** x, const sd::LongType* xShapeInfo, void* z, const sd::LongType* zShapeInfo, int n);

#endif
