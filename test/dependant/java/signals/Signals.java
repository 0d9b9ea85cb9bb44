package signals;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/** The natives, and their test. */
public final class Signals {
  static {
    System.loadLibrary("signals");
  }

  private Signals() {}

  public static native float mean(FloatBuffer samples, int first, int length);

  public static native void hold(FloatBuffer samples, int first, int length, float value);

  static void expect(float wanted, float got) {
    if (wanted != got) {
      throw new AssertionError("wanted " + wanted + ", and got " + got);
    }
  }

  public static void main(String[] arguments) {
    FloatBuffer samples =
        ByteBuffer.allocateDirect(6 * Float.BYTES).order(ByteOrder.nativeOrder()).asFloatBuffer();
    samples.put(new float[] {1, 2, 3, 4, 5, 6});
    expect(4, mean(samples, 2, 3));
    hold(samples, 1, 2, 9);
    expect(1, samples.get(0));
    expect(9, samples.get(2));
    expect(4, samples.get(3));
    System.out.println("Java: passed");
  }
}
