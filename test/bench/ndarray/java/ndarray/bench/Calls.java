package ndarray.bench;

import java.util.concurrent.TimeUnit;
import ndarray.DataType;
import ndarray.NDArray;
import ndarray.Natives;
import ndarray.Ops;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times each operation across JNI, through the handle and through the old signature. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Calls {
  private static final int SKIPPED = 16;
  private static final long[] ALL_AXES = {};

  /** Both forms of one view. An old caller holds the pieces, so reading them is not timed. */
  private static final class Both {
    final NDArray array;
    final Pointer data;
    final LongPointer shape;
    final long offset;

    Both(long length) {
      try (NDArray whole = NDArray.zeros(DataType.FLOAT32, length + SKIPPED)) {
        whole.fill(1);
        array = length == 0 ? whole.index(0, 1) : whole.slice(0, SKIPPED, length + SKIPPED, 1);
      }
      data = Natives.getOpaqueNDArrayBuffer(array.handle());
      shape = Natives.getOpaqueNDArrayShapeInfo(array.handle());
      offset = array.offset();
    }
  }

  @Param({"4", "1000000"})
  public long length;

  private Both x;
  private Both y;
  private Both z;
  private Both total;

  @Setup
  public void makeArrays() {
    x = new Both(length);
    y = new Both(length);
    z = new Both(length);
    total = new Both(0);
  }

  private static void check(int status) {
    if (status != Natives.NDARRAY_OK) {
      throw new IllegalStateException("the call failed with status " + status);
    }
  }

  @Benchmark
  public void addHandle() {
    Ops.add(x.array, y.array, z.array);
  }

  @Benchmark
  public void addUnpacked() {
    check(
        Unpacked.unpackedAdd(
            x.data, x.shape, x.offset, y.data, y.shape, y.offset, z.data, z.shape, z.offset));
  }

  @Benchmark
  public void scaleHandle() {
    Ops.multiplyScalar(x.array, z.array, 2.0);
  }

  @Benchmark
  public void scaleUnpacked() {
    check(Unpacked.unpackedMultiplyScalar(x.data, x.shape, x.offset, z.data, z.shape, z.offset, 2));
  }

  @Benchmark
  public void sumHandle() {
    Ops.reduceSum(x.array, total.array, ALL_AXES);
  }

  @Benchmark
  public void sumUnpacked() {
    check(
        Unpacked.unpackedReduceSum(
            x.data, x.shape, x.offset, total.data, total.shape, total.offset, ALL_AXES, 0, false));
  }
}
