package ndarray.bench;

import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.annotation.Cast;
import org.bytedeco.javacpp.annotation.Platform;

/** The functions of Unpacked.h. */
@Platform(include = "Unpacked.h", link = "ndarray-unpacked")
public final class Unpacked {
  static {
    Loader.load();
  }

  private Unpacked() {}

  static native int unpackedAdd(
      Pointer x,
      @Cast("long long*") LongPointer xShapeInfo,
      long xOffset,
      Pointer y,
      @Cast("long long*") LongPointer yShapeInfo,
      long yOffset,
      Pointer z,
      @Cast("long long*") LongPointer zShapeInfo,
      long zOffset);

  static native int unpackedMultiplyScalar(
      Pointer x,
      @Cast("long long*") LongPointer xShapeInfo,
      long xOffset,
      Pointer z,
      @Cast("long long*") LongPointer zShapeInfo,
      long zOffset,
      double scalar);

  static native int unpackedReduceSum(
      Pointer x,
      @Cast("long long*") LongPointer xShapeInfo,
      long xOffset,
      Pointer z,
      @Cast("long long*") LongPointer zShapeInfo,
      long zOffset,
      @Cast("long long*") long[] axes,
      int axesCount,
      boolean keepDims);
}
