package ndarray;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.ToLongFunction;
import ndarray.Natives.NDArrayValue;
import org.bytedeco.javacpp.BytePointer;

/** Converts between Java's values and the C API's. */
final class Values {
  private static final BigDecimal LOWEST = BigDecimal.valueOf(Long.MIN_VALUE);
  private static final BigDecimal HIGHEST = new BigDecimal(Long.toUnsignedString(-1));

  private Values() {}

  /** Calls a function with a value for an array, which lasts as long as the call. */
  static long with(Object value, NDArray array, ToLongFunction<NDArrayValue> call) {
    byte[] bytes =
        value instanceof String ? ((String) value).getBytes(StandardCharsets.UTF_8) : new byte[0];
    try (NDArrayValue converted = new NDArrayValue();
        BytePointer text = bytes.length == 0 ? null : new BytePointer(bytes)) {
      if (value instanceof String) {
        converted.type(Natives.NDARRAY_STRING).text(text).textLength(bytes.length);
      } else {
        putNumber(value, array, converted);
      }
      return call.applyAsLong(converted);
    }
  }

  private static void putNumber(Object value, NDArray array, NDArrayValue into) {
    if (value instanceof Boolean) {
      into.type(Natives.NDARRAY_INT64).integer((Boolean) value ? 1 : 0);
    } else if (value instanceof Long
        || value instanceof Integer
        || value instanceof Short
        || value instanceof Byte
        || value instanceof AtomicLong
        || value instanceof LongAdder
        || value instanceof LongAccumulator) {
      into.type(Natives.NDARRAY_INT64).integer(((Number) value).longValue());
    } else if (value instanceof BigInteger) {
      putDecimal(new BigDecimal((BigInteger) value), array, into);
    } else if (value instanceof BigDecimal) {
      putDecimal((BigDecimal) value, array, into);
    } else if (value instanceof Number) {
      into.type(Natives.NDARRAY_FLOAT64).real(((Number) value).doubleValue());
    } else {
      throw new IllegalArgumentException(
          "an element is a Number, a Boolean or a String, not " + value);
    }
  }

  private static void putDecimal(BigDecimal value, NDArray array, NDArrayValue into) {
    if (value.compareTo(LOWEST) >= 0
        && value.compareTo(HIGHEST) <= 0
        && value.stripTrailingZeros().scale() <= 0) {
      into.type(value.signum() < 0 ? Natives.NDARRAY_INT64 : Natives.NDARRAY_UINT64)
          .integer(value.longValue());
    } else {
      // Rounding could make it fit an integer type. NaN fits none, as the number itself does not.
      boolean rounds = array.type() == DataType.FLOAT32 || array.type() == DataType.FLOAT64;
      into.type(Natives.NDARRAY_FLOAT64).real(rounds ? value.doubleValue() : Double.NaN);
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
