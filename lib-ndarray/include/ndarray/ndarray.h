/*
 * The C API: one handle for an array or any view of it. The operations are in <ndarray/operations.h>.
 *
 * No exception leaves these functions. On failure, one that returns a status gives an NDArrayStatus other than
 * NDARRAY_OK, one that returns a pointer gives NULL, and one that returns a number gives -1. The calling thread's
 * lastErrorCode() and lastErrorMessage() then say why; success leaves them alone.
 *
 * Each create function gives a handle for the caller to delete. A view keeps its storage alive, so handles can be
 * deleted in any order. A list of numbers is a pointer and a count. A negative axis counts from the last.
 */
#ifndef NDARRAY_NDARRAY_H
#define NDARRAY_NDARRAY_H

#include <stdbool.h> /* NOLINT(modernize-deprecated-headers): this is C */

#define NDARRAY_EXPORT __attribute__((visibility("default")))

#ifdef __cplusplus
namespace sd {
class NDArray;
}
typedef sd::NDArray* OpaqueNDArray;
extern "C" {
#else
typedef struct NDArrayObject* OpaqueNDArray;
#endif

/** A reference to storage. It has no offset. */
typedef struct NDArrayStorage NDArrayStorage;

/* <ndarray/dlpack.h> defines both. */
struct DLManagedTensor;
struct DLManagedTensorVersioned;

enum NDArrayStatus {
  NDARRAY_OK = 0,
  NDARRAY_NULL_ARGUMENT = 1,
  NDARRAY_WRONG_TYPE = 2,
  NDARRAY_BAD_SHAPE = 3,
  NDARRAY_OUT_OF_RANGE = 4,
  NDARRAY_OUT_OF_MEMORY = 5,
  NDARRAY_FAILED = 6,
  NDARRAY_READ_ONLY = 7
};

/** The numbers are libnd4j's. */
enum NDArrayType {
  NDARRAY_BOOL = 1,
  NDARRAY_FLOAT32 = 5,
  NDARRAY_FLOAT64 = 6,
  NDARRAY_INT8 = 7,
  NDARRAY_INT16 = 8,
  NDARRAY_INT32 = 9,
  NDARRAY_INT64 = 10,
  NDARRAY_UINT8 = 11,
  NDARRAY_UINT16 = 12,
  NDARRAY_UINT32 = 13,
  NDARRAY_UINT64 = 14,
  NDARRAY_STRING = 50
};

/** One element. A number becomes a float by rounding, and an integer or a bool only if it is exactly one. */
typedef struct NDArrayValue {
  int type;          /* NDARRAY_INT64, NDARRAY_UINT64, NDARRAY_FLOAT64 or NDARRAY_STRING */
  long long integer; /* for both integer types, as its 64 bits */
  double real;
  const char* text;     /* borrowed, and need not end with a zero */
  long long textLength; /* in bytes */
} NDArrayValue;

NDARRAY_EXPORT int lastErrorCode(void);
/** Valid until this thread's next failure. */
NDARRAY_EXPORT const char* lastErrorMessage(void);

/* Storage */

/** Zeroed. */
NDARRAY_EXPORT NDArrayStorage* allocateDataBuffer(long long elements, int type);
/**
 * Over the caller's host and device memory, which must outlive every array over it. One of the two may be NULL, and
 * both if there are no elements.
 */
NDARRAY_EXPORT NDArrayStorage* dbCreateExternalDataBuffer(long long elements, int type, void* primary, void* special);
NDARRAY_EXPORT void* dbPrimaryBuffer(NDArrayStorage* buffer);
/** Arrays over the storage stay valid. NULL is allowed. */
NDARRAY_EXPORT void deleteDataBuffer(NDArrayStorage* buffer);

/* Arrays and views */

/**
 * A view of `buffer`, or of `specialBuffer` if that is NULL; an empty array needs neither. `shapeInfo` holds 64-bit
 * integers in libnd4j's layout, and is copied. `offset` is in elements from the start of the storage.
 */
NDARRAY_EXPORT OpaqueNDArray createOpaqueNDArray(NDArrayStorage* shapeInfo, NDArrayStorage* buffer,
                                                 NDArrayStorage* specialBuffer, long long offset);
/** `order` is 'c' or 'f', here and below. */
NDARRAY_EXPORT OpaqueNDArray createOpaqueNDArrayZeros(int type, char order, const long long* sizes, int rank);
/** The only one of these that copies elements. */
NDARRAY_EXPORT OpaqueNDArray createOpaqueNDArrayCopy(OpaqueNDArray array, char order);
/** Indices begin, begin + step, ... before `end`. With a negative step, an `end` of -1 takes in index 0. */
NDARRAY_EXPORT OpaqueNDArray createOpaqueNDArraySlice(OpaqueNDArray array, long long axis, long long begin,
                                                      long long end, long long step);
/** Without that axis. */
NDARRAY_EXPORT OpaqueNDArray createOpaqueNDArrayIndex(OpaqueNDArray array, long long axis, long long at);
NDARRAY_EXPORT OpaqueNDArray createOpaqueNDArrayPermute(OpaqueNDArray array, const long long* axes, int count);
/** One size may be -1. Fails with NDARRAY_BAD_SHAPE where only a copy could have the shape. */
NDARRAY_EXPORT OpaqueNDArray createOpaqueNDArrayReshape(OpaqueNDArray array, char order, const long long* sizes,
                                                        int rank);
NDARRAY_EXPORT OpaqueNDArray createOpaqueNDArrayBroadcast(OpaqueNDArray array, const long long* sizes, int rank);
/** One of the sub-tensors that span `axes`, counted with the last of the other axes running fastest. */
NDARRAY_EXPORT OpaqueNDArray createOpaqueNDArraySubTensor(OpaqueNDArray array, long long number, const long long* axes,
                                                          int count);
/** NULL is allowed. */
NDARRAY_EXPORT void deleteNDArray(OpaqueNDArray array);

/* DLPack, without copying, for numbers and bools in host memory */

/** On success the storage owns `tensor`, and calls its deleter when the last view goes. */
NDARRAY_EXPORT OpaqueNDArray createOpaqueNDArrayFromDLPack(struct DLManagedTensor* tensor);
/**
 * Keeps the storage alive until its deleter is called. `data` is the view's first element, and `byte_offset` is 0.
 * Fails for a read-only array, which this kind of tensor cannot mark.
 */
NDARRAY_EXPORT struct DLManagedTensor* ndarrayToDLPack(OpaqueNDArray array);
/** Calls the deleter of a tensor that nobody has taken. */
NDARRAY_EXPORT void ndarrayDeleteDLPack(struct DLManagedTensor* tensor);

/** The same for DLPack 1. A read-only tensor gives a read-only array, and the reverse. */
NDARRAY_EXPORT OpaqueNDArray createOpaqueNDArrayFromDLPackVersioned(struct DLManagedTensorVersioned* tensor);
/** `isCopy` tells the consumer that `array` was copied for it, and that nobody else will use the elements. */
NDARRAY_EXPORT struct DLManagedTensorVersioned* ndarrayToDLPackVersioned(OpaqueNDArray array, bool isCopy);
NDARRAY_EXPORT void ndarrayDeleteDLPackVersioned(struct DLManagedTensorVersioned* tensor);

/* Parts */

/** In elements. */
NDARRAY_EXPORT long long getOpaqueNDArrayOffset(OpaqueNDArray array);
NDARRAY_EXPORT long long getOpaqueNDArrayLength(OpaqueNDArray array);
NDARRAY_EXPORT int getOpaqueNDArrayType(OpaqueNDArray array);
/** {rank, sizes..., strides in elements..., flags, element-wise stride, order}. The handle owns it. */
NDARRAY_EXPORT const long long* getOpaqueNDArrayShapeInfo(OpaqueNDArray array);
/** The start of the storage, without the offset. NULL also where there is none. */
NDARRAY_EXPORT void* getOpaqueNDArrayBuffer(OpaqueNDArray array);
NDARRAY_EXPORT void* getOpaqueNDArraySpecialBuffer(OpaqueNDArray array);
/** 1 or 0. */
NDARRAY_EXPORT int ndarrayIsContiguous(OpaqueNDArray array, char order);
/** 1 if writing to the array fails with NDARRAY_READ_ONLY, as it then does for each view of it; or 0. */
NDARRAY_EXPORT int ndarrayIsReadOnly(OpaqueNDArray array);
NDARRAY_EXPORT long long ndarraySubTensorCount(OpaqueNDArray array, const long long* axes, int count);
/** The bytes of storage that a new array would take, without the text of any strings. */
NDARRAY_EXPORT long long ndarrayEstimateBytes(int type, const long long* sizes, int rank);

/*
 * Elements. An index has one number for each axis. A position counts elements with the last axis running fastest,
 * and a range is the positions from `begin` up to `end`. A row has one index along the first axis.
 */

/** The text of a string is valid until this thread's next ndarrayGet. */
NDARRAY_EXPORT int ndarrayGet(OpaqueNDArray array, const long long* index, int rank, NDArrayValue* value);
NDARRAY_EXPORT int ndarraySet(OpaqueNDArray array, const long long* index, int rank, const NDArrayValue* value);
/** An integer that would overflow is left alone, with NDARRAY_OUT_OF_RANGE. */
NDARRAY_EXPORT int ndarrayIncrement(OpaqueNDArray array, const long long* index, int rank, const NDArrayValue* by);
NDARRAY_EXPORT long long ndarrayPositionOf(OpaqueNDArray array, const long long* index, int rank);
/** 1 if `index` moved to the next position; 0 if it was the last, and is now zeros. */
NDARRAY_EXPORT int ndarrayNextIndex(OpaqueNDArray array, long long* index, int rank);

NDARRAY_EXPORT int ndarrayFill(OpaqueNDArray array, const NDArrayValue* value);
NDARRAY_EXPORT int ndarrayFillRow(OpaqueNDArray array, long long row, const NDArrayValue* value);
NDARRAY_EXPORT int ndarrayFillRange(OpaqueNDArray array, long long begin, long long end, const NDArrayValue* value);
/** To the positions from `at`. The two arrays may overlap. */
NDARRAY_EXPORT int ndarrayCopyRange(OpaqueNDArray target, long long at, OpaqueNDArray source, long long begin,
                                    long long end);
/** Keeps the storage if it is large enough and not shared. With a NULL `value`, the elements are unspecified. */
NDARRAY_EXPORT int ndarrayReset(OpaqueNDArray array, const long long* sizes, int rank, const NDArrayValue* value);

NDARRAY_EXPORT long long ndarrayCountNonZero(OpaqueNDArray array);
NDARRAY_EXPORT long long ndarrayCountNonZeroInRow(OpaqueNDArray array, long long row);
NDARRAY_EXPORT long long ndarrayCountNonZeroInRange(OpaqueNDArray array, long long begin, long long end);
/** 1 or 0, as is the next. In both, NaN matches NaN. */
NDARRAY_EXPORT int ndarrayContains(OpaqueNDArray array, const NDArrayValue* value);
NDARRAY_EXPORT int ndarrayEqualWithin(OpaqueNDArray left, OpaqueNDArray right, double tolerance);
NDARRAY_EXPORT int ndarrayKahanSum(OpaqueNDArray array, double* sum);
/** Writes at most `capacity` bytes, a closing zero included, and gives the length of the whole text. */
NDARRAY_EXPORT long long ndarrayPrint(OpaqueNDArray array, char* text, long long capacity);

#ifdef __cplusplus
}
#endif

#endif
