package org.nd4j.linalg.api.buffer;

import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.nd4j.nativeblas.NativeOps;
import org.nd4j.nativeblas.NativeOpsHolder;
import org.nd4j.nativeblas.OpaqueDataBuffer;

/** Native storage, which lasts until the program ends, or a view of another's. */
public final class DataBuffer {
    private static final int FLOAT32 = 5;
    private static final int INT64 = 10;

    private final OpaqueDataBuffer opaque;
    private final Pointer address;
    private final int elementSize;
    private final long offset;

    public DataBuffer(float[] values) {
        opaque = backend().allocateDataBuffer(values.length, FLOAT32);
        address = new FloatPointer(backend().dbPrimaryBuffer(opaque)).put(values);
        elementSize = Float.BYTES;
        offset = 0;
    }

    public DataBuffer(long[] values) {
        opaque = backend().allocateDataBuffer(values.length, INT64);
        address = new LongPointer(backend().dbPrimaryBuffer(opaque)).put(values);
        elementSize = Long.BYTES;
        offset = 0;
    }

    /** A view that leaves out the parent's first elements. */
    public DataBuffer(DataBuffer parent, long skipped) {
        opaque = parent.opaque;
        address = parent.address;
        elementSize = parent.elementSize;
        offset = parent.offset + skipped;
    }

    private static NativeOps backend() {
        return NativeOpsHolder.getInstance().getDeviceNativeOps();
    }

    /** All of the storage, as is the pointer below. */
    public OpaqueDataBuffer opaqueBuffer() {
        return opaque;
    }

    public Pointer addressPointer() {
        return address;
    }

    public int getElementSize() {
        return elementSize;
    }

    /** In elements. */
    public long offset() {
        return offset;
    }

    public float getFloat(long index) {
        return ((FloatPointer) address).get(offset + index);
    }

    public FloatPointer floats() {
        return new FloatPointer(address).getPointer(offset);
    }
}
