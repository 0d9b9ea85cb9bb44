package org.nd4j.linalg.api.buffer;

import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.nd4j.nativeblas.NativeOps;
import org.nd4j.nativeblas.NativeOpsHolder;
import org.nd4j.nativeblas.OpaqueDataBuffer;

/** Native storage, which lasts until the program ends. */
public final class DataBuffer {
    private static final int FLOAT32 = 5;
    private static final int INT64 = 10;

    private final OpaqueDataBuffer opaque;
    private final Pointer address;
    private final int elementSize;

    public DataBuffer(float[] values) {
        opaque = backend().allocateDataBuffer(values.length, FLOAT32);
        address = new FloatPointer(backend().dbPrimaryBuffer(opaque)).put(values);
        elementSize = Float.BYTES;
    }

    public DataBuffer(long[] values) {
        opaque = backend().allocateDataBuffer(values.length, INT64);
        address = new LongPointer(backend().dbPrimaryBuffer(opaque)).put(values);
        elementSize = Long.BYTES;
    }

    private static NativeOps backend() {
        return NativeOpsHolder.getInstance().getDeviceNativeOps();
    }

    public OpaqueDataBuffer opaqueBuffer() {
        return opaque;
    }

    public Pointer addressPointer() {
        return address;
    }

    public int getElementSize() {
        return elementSize;
    }
}
