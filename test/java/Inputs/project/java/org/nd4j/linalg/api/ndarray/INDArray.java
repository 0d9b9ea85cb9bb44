package org.nd4j.linalg.api.ndarray;

import org.bytedeco.javacpp.FloatPointer;
import org.nd4j.linalg.api.buffer.DataBuffer;

/** A vector of floats, which may be a view of another's buffer. */
public final class INDArray {
    private static final long FLOAT = 1 << 13;
    private static final long EMPTY = 1 << 3;

    private final DataBuffer data;
    private final DataBuffer shapeInfo;
    private final long offset;
    private final long length;

    private INDArray(DataBuffer data, long offset, long length) {
        this.data = data;
        this.offset = offset;
        this.length = length;
        shapeInfo = new DataBuffer(shapeInfo());
    }

    /** An empty array has a shape and no buffer. */
    public static INDArray of(float... values) {
        return new INDArray(values.length == 0 ? null : new DataBuffer(values), 0, values.length);
    }

    public INDArray slice(long begin, long end) {
        return new INDArray(data, offset + begin, end - begin);
    }

    /** All of the storage, wherever this array starts in it. */
    public DataBuffer data() {
        return data;
    }

    public long[] shapeInfo() {
        return new long[] {1, length, 1, length == 0 ? FLOAT | EMPTY : FLOAT, 1, 'c'};
    }

    public DataBuffer shapeInfoDataBuffer() {
        return shapeInfo;
    }

    /** In elements. */
    public long offset() {
        return offset;
    }

    public long length() {
        return length;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (long i = 0; i < length; i++) {
            text.append(' ').append(((FloatPointer) data.addressPointer()).get(offset + i));
        }
        return text.toString();
    }
}
