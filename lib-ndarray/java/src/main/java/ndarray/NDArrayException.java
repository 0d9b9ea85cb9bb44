package ndarray;

import java.nio.charset.StandardCharsets;

/** A failure in the native library. */
public final class NDArrayException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int code;

  private NDArrayException() {
    super(new String(Natives.lastErrorMessage().getStringBytes(), StandardCharsets.UTF_8));
    code = Natives.lastErrorCode();
  }

  /** An NDArrayStatus, such as {@code Natives.NDARRAY_BAD_SHAPE}. */
  public int code() {
    return code;
  }

  static void check(int status) {
    if (status != Natives.NDARRAY_OK) {
      throw new NDArrayException();
    }
  }

  static long checked(long number) {
    if (number < 0) {
      throw new NDArrayException();
    }
    return number;
  }

  static <T> T checked(T pointer) {
    if (pointer == null) {
      throw new NDArrayException();
    }
    return pointer;
  }
}
