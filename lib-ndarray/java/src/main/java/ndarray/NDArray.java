package ndarray;

import static ndarray.NDArrayException.check;
import static ndarray.NDArrayException.checked;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.ToIntFunction;
import ndarray.Natives.NDArrayValue;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.LongPointer;

/**
 * An array, or a view of one: a single native handle. Each must be closed, in any order, and not
 * while another thread uses it; the storage goes with the last. The methods mean what their
 * namesakes in ndarray.h do, and throw {@link NDArrayException} where those fail.
 *
 * <p>An element is given as a Number, a Boolean or a String. It comes back as a Double, a Long, a
 * Boolean, a String or, for UINT64, a BigInteger.
 */
public final class NDArray implements AutoCloseable {
  private OpaqueNDArray handle;

  private NDArray(OpaqueNDArray handle) {
    this.handle = checked(handle);
  }

  public static NDArray zeros(DataType type, long... sizes) {
    return zerosInOrder(type, 'c', sizes);
  }

  public static NDArray zerosInOrder(DataType type, char order, long... sizes) {
    return new NDArray(
        Natives.createOpaqueNDArrayZeros(type.code, (byte) order, sizes, sizes.length));
  }

  /** For calls of other native code. It stays this array's. */
  public OpaqueNDArray handle() {
    if (handle == null) {
      throw new IllegalStateException("the array is closed");
    }
    return handle;
  }

  @Override
  public void close() {
    Natives.deleteNDArray(handle);
    handle = null;
  }

  public DataType type() {
    return DataType.of(Natives.getOpaqueNDArrayType(handle()));
  }

  public long[] shape() {
    LongPointer info = Natives.getOpaqueNDArrayShapeInfo(handle());
    long[] sizes = new long[(int) info.get(0)];
    info.position(1).get(sizes);
    return sizes;
  }

  public long length() {
    return Natives.getOpaqueNDArrayLength(handle());
  }

  /** In elements from the start of the storage. */
  public long offset() {
    return Natives.getOpaqueNDArrayOffset(handle());
  }

  public boolean isContiguous(char order) {
    return checked(Natives.ndarrayIsContiguous(handle(), (byte) order)) == 1;
  }

  /**
   * The memory of a contiguous array, without copying, in blocks of whole rows and under 2 GiB. A
   * row that is larger is cut between its own rows. They are valid until this array is closed or
   * reset.
   */
  public List<ByteBuffer> blocks() {
    return Blocks.of(this, Integer.MAX_VALUE);
  }

  public NDArray slice(long axis, long begin, long end, long step) {
    return new NDArray(Natives.createOpaqueNDArraySlice(handle(), axis, begin, end, step));
  }

  public NDArray index(long axis, long at) {
    return new NDArray(Natives.createOpaqueNDArrayIndex(handle(), axis, at));
  }

  public NDArray permute(long... axes) {
    return new NDArray(Natives.createOpaqueNDArrayPermute(handle(), axes, axes.length));
  }

  public NDArray reshape(long... sizes) {
    return new NDArray(
        Natives.createOpaqueNDArrayReshape(handle(), (byte) 'c', sizes, sizes.length));
  }

  public NDArray broadcastTo(long... sizes) {
    return new NDArray(Natives.createOpaqueNDArrayBroadcast(handle(), sizes, sizes.length));
  }

  public long subTensorCount(long... axes) {
    return checked(Natives.ndarraySubTensorCount(handle(), axes, axes.length));
  }

  public NDArray subTensor(long number, long... axes) {
    return new NDArray(Natives.createOpaqueNDArraySubTensor(handle(), number, axes, axes.length));
  }

  public NDArray copy(char order) {
    return new NDArray(Natives.createOpaqueNDArrayCopy(handle(), (byte) order));
  }

  public Object get(long... index) {
    try (NDArrayValue value = new NDArrayValue()) {
      check(Natives.ndarrayGet(handle(), index, index.length, value));
      return Values.from(value, type());
    }
  }

  public void set(long[] index, Object element) {
    write(element, value -> Natives.ndarraySet(handle(), index, index.length, value));
  }

  public void increment(long[] index, Number by) {
    write(by, value -> Natives.ndarrayIncrement(handle(), index, index.length, value));
  }

  public long positionOf(long... index) {
    return checked(Natives.ndarrayPositionOf(handle(), index, index.length));
  }

  public boolean nextIndex(long[] index) {
    return checked(Natives.ndarrayNextIndex(handle(), index, index.length)) == 1;
  }

  public void fill(Object element) {
    write(element, value -> Natives.ndarrayFill(handle(), value));
  }

  public void fillRow(long row, Object element) {
    write(element, value -> Natives.ndarrayFillRow(handle(), row, value));
  }

  public void fillRange(long begin, long end, Object element) {
    write(element, value -> Natives.ndarrayFillRange(handle(), begin, end, value));
  }

  public void copyRange(long at, NDArray source, long begin, long end) {
    check(Natives.ndarrayCopyRange(handle(), at, source.handle(), begin, end));
  }

  public void reset(long... sizes) {
    check(Natives.ndarrayReset(handle(), sizes, sizes.length, null));
  }

  public void reset(long[] sizes, Object element) {
    write(element, value -> Natives.ndarrayReset(handle(), sizes, sizes.length, value));
  }

  public long countNonZero() {
    return checked(Natives.ndarrayCountNonZero(handle()));
  }

  public long countNonZeroInRow(long row) {
    return checked(Natives.ndarrayCountNonZeroInRow(handle(), row));
  }

  public long countNonZeroInRange(long begin, long end) {
    return checked(Natives.ndarrayCountNonZeroInRange(handle(), begin, end));
  }

  public boolean contains(Object element) {
    return checked(Values.with(element, this, value -> Natives.ndarrayContains(handle(), value)))
        == 1;
  }

  public boolean equalWithin(NDArray other, double tolerance) {
    return checked(Natives.ndarrayEqualWithin(handle(), other.handle(), tolerance)) == 1;
  }

  public double kahanSum() {
    double[] sum = new double[1];
    check(Natives.ndarrayKahanSum(handle(), sum));
    return sum[0];
  }

  @Override
  public String toString() {
    if (handle == null) {
      return "closed";
    }
    int length = Math.toIntExact(checked(Natives.ndarrayPrint(handle, (BytePointer) null, 0)));
    byte[] text = new byte[length + 1];
    checked(Natives.ndarrayPrint(handle, text, text.length));
    return new String(text, 0, length, StandardCharsets.UTF_8);
  }

  private void write(Object element, ToIntFunction<NDArrayValue> call) {
    check((int) Values.with(element, this, call::applyAsInt));
  }
}
