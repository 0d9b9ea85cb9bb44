package org.nd4j.nativeblas;

import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;

public interface NativeOps {
    OpaqueDataBuffer allocateDataBuffer(long elements, int dataType);

    Pointer dbPrimaryBuffer(OpaqueDataBuffer buffer);

    /**
     * @param buffer the elements
     * @param shape their shape,
     *     on the host
     * @param deviceShape its twin
     * @return their sum
     */
    float sum(OpaqueDataBuffer buffer, LongPointer shape, LongPointer deviceShape);

    void scale(Pointer data, LongPointer shape, long offset, float factor);

    void scale(Pointer data, long[] shape, long offset, float factor);
}
