package ndarray;

import java.util.Arrays;

/** The types that an element can have. */
public enum DataType {
  BOOL(Natives.NDARRAY_BOOL),
  FLOAT32(Natives.NDARRAY_FLOAT32),
  FLOAT64(Natives.NDARRAY_FLOAT64),
  INT8(Natives.NDARRAY_INT8),
  INT16(Natives.NDARRAY_INT16),
  INT32(Natives.NDARRAY_INT32),
  INT64(Natives.NDARRAY_INT64),
  UINT8(Natives.NDARRAY_UINT8),
  UINT16(Natives.NDARRAY_UINT16),
  UINT32(Natives.NDARRAY_UINT32),
  UINT64(Natives.NDARRAY_UINT64),
  STRING(Natives.NDARRAY_STRING);

  final int code;

  DataType(int code) {
    this.code = code;
  }

  /** The bytes of storage that an array of these sizes would take, without any strings' text. */
  public long estimateBytes(long... sizes) {
    return NDArrayException.checked(Natives.ndarrayEstimateBytes(code, sizes, sizes.length));
  }

  static DataType of(int code) {
    return Arrays.stream(values()).filter(type -> type.code == code).findFirst().orElseThrow();
  }
}
