package ndarray;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.function.ToLongFunction;
import ndarray.Natives.NDArrayValue;
import org.bytedeco.javacpp.BytePointer;

/** Converts between Java's values and the C API's. */
final class Values {
  private Values() {}

  /** Calls a function with a value that lasts as long as the call. */
  static long with(Object value, ToLongFunction<NDArrayValue> call) {
    byte[] bytes =
        value instanceof String ? ((String) value).getBytes(StandardCharsets.UTF_8) : new byte[0];
    try (NDArrayValue converted = new NDArrayValue();
        BytePointer text = bytes.length == 0 ? null : new BytePointer(bytes)) {
      if (value instanceof String) {
        converted.type(Natives.NDARRAY_STRING).text(text).textLength(bytes.length);
      } else {
        putNumber(value, converted);
      }
      return call.applyAsLong(converted);
    }
  }

  private static void putNumber(Object value, NDArrayValue into) {
    if (value instanceof Boolean) {
      into.type(Natives.NDARRAY_INT64).integer((Boolean) value ? 1 : 0);
    } else if (value instanceof Long
        || value instanceof Integer
        || value instanceof Short
        || value instanceof Byte) {
      into.type(Natives.NDARRAY_INT64).integer(((Number) value).longValue());
    } else if (value instanceof BigInteger
        && ((BigInteger) value).bitLength() <= (((BigInteger) value).signum() < 0 ? 63 : 64)) {
      BigInteger whole = (BigInteger) value;
      into.type(whole.signum() < 0 ? Natives.NDARRAY_INT64 : Natives.NDARRAY_UINT64)
          .integer(whole.longValue());
    } else if (value instanceof Number) {
      into.type(Natives.NDARRAY_FLOAT64).real(((Number) value).doubleValue());
    } else {
      throw new IllegalArgumentException(
          "an element is a Number, a Boolean or a String, not " + value);
    }
  }

  static Object from(NDArrayValue value, DataType type) {
    switch (type) {
      case BOOL:
        return value.integer() != 0;
      case FLOAT32:
      case FLOAT64:
        return value.real();
      case UINT64:
        return new BigInteger(Long.toUnsignedString(value.integer()));
      case STRING:
        byte[] bytes = new byte[Math.toIntExact(value.textLength())];
        value.text().get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
      default:
        return value.integer();
    }
  }
}
