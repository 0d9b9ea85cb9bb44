package org.nd4j.linalg.api.buffer;

import org.bytedeco.javacpp.Pointer;
import org.nd4j.nativeblas.OpaqueDataBuffer;

/** As in nd4j, one accessor of three applies the offset, and all callers share one pointer. */
public class DataBuffer {
    private final OpaqueDataBuffer storage;
    private final Pointer pointer;
    private final long offset;

    public DataBuffer(Pointer pointer, long offset) {
        storage = new OpaqueDataBuffer(pointer.address());
        this.pointer = pointer;
        this.offset = offset;
    }

    public OpaqueDataBuffer opaqueBuffer() {
        if (offset > 0) return storage.createView(offset * getElementSize());
        return storage;
    }

    public OpaqueDataBuffer getOpaqueDataBuffer() { return storage; }
    public Pointer addressPointer() { return pointer; }
    public long offset() { return offset; }
    public int getElementSize() { return Float.BYTES; }
}
