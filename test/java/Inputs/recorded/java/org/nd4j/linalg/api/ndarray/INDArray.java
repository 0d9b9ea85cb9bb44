package org.nd4j.linalg.api.ndarray;

import org.nd4j.linalg.api.buffer.DataBuffer;

public class INDArray {
    public DataBuffer data;
    public DataBuffer shape;
    /** Set while the array is compressed. */
    public DataBuffer decompressed;

    public DataBuffer data() { return data; }
    public long offset() { return data.offset(); }

    public DataBuffer shapeInfoDataBuffer() {
        if (decompressed != null) data = decompressed;
        decompressed = null;
        return shape;
    }
}
