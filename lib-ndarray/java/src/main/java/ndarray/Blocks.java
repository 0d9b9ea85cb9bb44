package ndarray;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;

/** Cuts an array's memory into buffers, each small enough for Java to index. */
final class Blocks {
  private Blocks() {}

  static List<ByteBuffer> of(NDArray array, long mostBytes) {
    if (array.type() == DataType.STRING || !array.isContiguous('c')) {
      throw new IllegalStateException("only contiguous numbers have blocks; copy the view first");
    }
    List<ByteBuffer> blocks = new ArrayList<>();
    if (array.length() == 0) {
      return blocks;
    }
    long width = array.type().estimateBytes();
    long[] sizes = array.shape();
    long row = width;
    for (int axis = sizes.length - 1; axis > 0 && row * sizes[axis] <= mostBytes; axis--) {
      row *= sizes[axis];
    }
    long whole = mostBytes / row * row;
    long end = (array.offset() + array.length()) * width;
    BytePointer storage = new BytePointer(Natives.getOpaqueNDArrayBuffer(array.handle()));
    for (long at = array.offset() * width; at < end; at += whole) {
      BytePointer block = storage.getPointer(at).capacity(Math.min(whole, end - at));
      blocks.add(block.asByteBuffer().order(ByteOrder.nativeOrder()));
    }
    return blocks;
  }
}
