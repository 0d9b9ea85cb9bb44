/* The headers as a C compiler reads them, and what each kind of failure gives. */
#include <ndarray/dlpack.h>
#include <ndarray/operations.h>
#include <stdio.h>
#include <string.h>

static int failures = 0;

static void expect(bool holds, const char* text, int line) {
  if (holds) return;
  fprintf(stderr, "line %d: %s does not hold; the last error is '%s'\n", line, text, lastErrorMessage());
  ++failures;
}

#define EXPECT(holds) expect(holds, #holds, __LINE__)
#define EXPECT_NULL(pointer, code) EXPECT((pointer) == NULL && lastErrorCode() == (code))

static bool prints(OpaqueNDArray array, const char* expected) {
  char text[64];
  return ndarrayPrint(array, text, sizeof text) == (long long)strlen(expected) && strcmp(text, expected) == 0;
}

static void viewsCallersMemory(void) {
  double values[] = {1, 2, 3, 4, 5, 6};
  long long everyOther[] = {1, 3, 2, 16384, 2, 'c'};
  NDArrayStorage* shape = dbCreateExternalDataBuffer(6, NDARRAY_INT64, everyOther, NULL);
  NDArrayStorage* buffer = dbCreateExternalDataBuffer(6, NDARRAY_FLOAT64, values, NULL);
  OpaqueNDArray view = createOpaqueNDArray(shape, buffer, NULL, 1);
  EXPECT_NULL(createOpaqueNDArray(shape, buffer, NULL, 2), NDARRAY_OUT_OF_RANGE);
  EXPECT_NULL(createOpaqueNDArray(buffer, buffer, NULL, 0), NDARRAY_WRONG_TYPE);
  everyOther[0] = 2;
  EXPECT_NULL(createOpaqueNDArray(shape, buffer, NULL, 0), NDARRAY_BAD_SHAPE);
  deleteDataBuffer(shape);
  deleteDataBuffer(buffer);

  EXPECT(getOpaqueNDArrayBuffer(view) == values && getOpaqueNDArrayOffset(view) == 1);
  EXPECT(ndarrayMultiplyScalar(view, view, 10) == NDARRAY_OK && values[2] == 3 && values[3] == 40);
  EXPECT(prints(view, "[20, 40, 60]"));
  char cut[4];
  EXPECT(ndarrayPrint(view, cut, sizeof cut) == 12 && strcmp(cut, "[20") == 0);
  deleteNDArray(view);
}

static void reportsErrors(void) {
  const long long sizes[] = {2, 3};
  const long long tooMany[] = {1LL << 40, 1LL << 40};
  OpaqueNDArray floats = createOpaqueNDArrayZeros(NDARRAY_FLOAT32, 'c', sizes, 2);
  OpaqueNDArray ints = createOpaqueNDArrayZeros(NDARRAY_INT32, 'f', sizes, 2);
  EXPECT(ndarrayAdd(floats, NULL, floats) == NDARRAY_NULL_ARGUMENT);
  EXPECT(strcmp(lastErrorMessage(), "ndarrayAdd: y is null") == 0);
  EXPECT(ndarrayAdd(floats, ints, floats) == NDARRAY_WRONG_TYPE);
  EXPECT(strcmp(lastErrorMessage(), "ndarrayAdd: y has elements of type int32, not float32") == 0);
  EXPECT(ndarrayMatmul(floats, floats, floats, 1, 0) == NDARRAY_BAD_SHAPE);
  EXPECT(ndarrayReduceSum(floats, floats, NULL, 1, false) == NDARRAY_NULL_ARGUMENT);
  EXPECT(ndarrayFill(floats, NULL) == NDARRAY_NULL_ARGUMENT);
  EXPECT(getOpaqueNDArrayLength(NULL) == -1);
  EXPECT_NULL(createOpaqueNDArrayZeros(3, 'c', sizes, 2), NDARRAY_WRONG_TYPE);
  EXPECT_NULL(createOpaqueNDArrayZeros(NDARRAY_INT8, 'c', tooMany, 2), NDARRAY_BAD_SHAPE);
  EXPECT_NULL(createOpaqueNDArraySlice(floats, 2, 0, 1, 1), NDARRAY_OUT_OF_RANGE);
  EXPECT_NULL(createOpaqueNDArrayPermute(floats, sizes, -1), NDARRAY_BAD_SHAPE);
  deleteNDArray(floats);
  deleteNDArray(ints);
  deleteNDArray(NULL);
}

static void refusesElementsWithoutMemory(void) {
  float onDevice[4];
  EXPECT_NULL(dbCreateExternalDataBuffer(4, NDARRAY_FLOAT32, NULL, NULL), NDARRAY_NULL_ARGUMENT);
  NDArrayStorage* empty = dbCreateExternalDataBuffer(0, NDARRAY_FLOAT32, NULL, NULL);
  NDArrayStorage* deviceOnly = dbCreateExternalDataBuffer(4, NDARRAY_FLOAT32, NULL, onDevice);
  EXPECT(empty != NULL && deviceOnly != NULL);
  deleteDataBuffer(empty);
  deleteDataBuffer(deviceOnly);
}

static void takesAScalarOf64Bits(void) {
  OpaqueNDArray x = createOpaqueNDArrayZeros(NDARRAY_UINT64, 'c', NULL, 0);
  EXPECT(ndarrayAddScalarUInt64(x, x, UINT64_MAX) == NDARRAY_OK && prints(x, "18446744073709551615"));
  EXPECT(ndarraySubtractScalarInt64(x, x, INT64_MAX) == NDARRAY_OK && prints(x, "9223372036854775808"));
  EXPECT(ndarrayAddScalarInt64(x, x, -1) == NDARRAY_OUT_OF_RANGE);
  deleteNDArray(x);
}

static void countRelease(DLManagedTensor* tensor) { ++*(int*)tensor->manager_ctx; }

static void ownsATensorOnlyOnSuccess(void) {
  int values[] = {1, 2, 3, 4, 5};
  int releases = 0;
  int64_t size = 2;
  int64_t stride = -2;
  DLManagedTensor tensor = {
      {values, {kDLCUDA, 0}, 1, {kDLInt, 32, 1}, &size, &stride, 3 * sizeof(int)}, &releases, countRelease};
  EXPECT_NULL(createOpaqueNDArrayFromDLPack(&tensor), NDARRAY_WRONG_TYPE);
  tensor.dl_tensor.device.device_type = kDLCPU;
  OpaqueNDArray array = createOpaqueNDArrayFromDLPack(&tensor);
  OpaqueNDArray last = createOpaqueNDArrayIndex(array, 0, 1);
  EXPECT(prints(array, "[4, 2]") && getOpaqueNDArrayBuffer(array) == values + 1);
  deleteNDArray(array);
  EXPECT(releases == 0 && prints(last, "2"));
  deleteNDArray(last);
  EXPECT(releases == 1);
}

static void neverWritesToAReadOnlyTensor(void) {
  int values[] = {1, 2};
  int64_t size = 2;
  const long long first = 0;
  const long long two = 2;
  const NDArrayValue nine = {NDARRAY_INT64, 9, 0, NULL, 0};
  struct DLManagedTensorVersioned tensor = {
      {1, 0}, NULL, NULL, DLPACK_FLAG_BITMASK_READ_ONLY, {values, {kDLCPU, 0}, 1, {kDLInt, 32, 1}, &size, NULL, 0}};
  OpaqueNDArray array = createOpaqueNDArrayFromDLPackVersioned(&tensor);
  EXPECT(ndarrayIsReadOnly(array) == 1);
  EXPECT(ndarraySet(array, &first, 1, &nine) == NDARRAY_READ_ONLY);
  EXPECT(ndarrayIncrement(array, &first, 1, &nine) == NDARRAY_READ_ONLY);
  EXPECT(ndarrayFill(array, &nine) == NDARRAY_READ_ONLY);
  EXPECT(ndarrayFillRow(array, 0, &nine) == NDARRAY_READ_ONLY);
  EXPECT(ndarrayFillRange(array, 0, 1, &nine) == NDARRAY_READ_ONLY);
  EXPECT(ndarrayCopyRange(array, 1, array, 0, 1) == NDARRAY_READ_ONLY);
  EXPECT(ndarrayNegate(array, array) == NDARRAY_READ_ONLY);
  EXPECT_NULL(ndarrayToDLPack(array), NDARRAY_READ_ONLY);

  struct DLManagedTensorVersioned* exported = ndarrayToDLPackVersioned(array, false);
  EXPECT(exported->flags == DLPACK_FLAG_BITMASK_READ_ONLY && exported->dl_tensor.data == values);
  ndarrayDeleteDLPackVersioned(exported);

  EXPECT(ndarrayReset(array, &two, 1, &nine) == NDARRAY_OK && prints(array, "[9, 9]"));
  EXPECT(values[0] == 1 && values[1] == 2);
  deleteNDArray(array);
}

int main(void) {
  viewsCallersMemory();
  reportsErrors();
  refusesElementsWithoutMemory();
  takesAScalarOf64Bits();
  ownsATensorOnlyOnSuccess();
  neverWritesToAReadOnlyTensor();
  return failures == 0 ? 0 : 1;
}
