package signals;

import org.bytedeco.javacpp.LongPointer;
import org.nd4j.linalg.api.buffer.DataBuffer;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.nativeblas.NativeOps;
import org.nd4j.nativeblas.NativeOpsHolder;
import org.nd4j.nativeblas.OpaqueDataBuffer;
import pilot.PilotOps;

/** Works on windows of a signal through the pilot's natives, and tests that. */
public final class Levels {
  private final NativeOps ops = NativeOpsHolder.getInstance().getDeviceNativeOps();

  float total(INDArray window) {
    int width = window.data().getElementSize();
    OpaqueDataBuffer view =
        ops.dbCreateView(
            window.data().opaqueBuffer(), window.length() * width, window.offset() * width);
    try {
      return ops.execSum(view, (LongPointer) window.shapeInfoDataBuffer().addressPointer(), null);
    } finally {
      ops.deleteDataBuffer(view);
    }
  }

  void mute(INDArray window) {
    ops._fill(
        window.data().floats(), (LongPointer) window.shapeInfoDataBuffer().addressPointer(), 0);
  }

  static float peak(INDArray window) {
    DataBuffer samples = window.data();
    float peak = samples.getFloat(0);
    for (long i = 1; i < window.length(); i++) {
      peak = Math.max(peak, samples.getFloat(i));
    }
    return peak;
  }

  static long start(INDArray window) {
    return window.data().offset();
  }

  public static void main(String[] arguments) {
    NativeOpsHolder.getInstance().setDeviceNativeOps(new PilotOps());
    Levels levels = new Levels();
    INDArray signal = INDArray.of(9, 1, 2, 4, 3, 8);
    INDArray window = signal.slice(2, 5);
    Signals.expect(9, levels.total(window));
    Signals.expect(4, peak(window));
    Signals.expect(2, start(window));
    levels.mute(window);
    Signals.expect(18, levels.total(signal));
    System.out.println("Levels: passed");
  }
}
