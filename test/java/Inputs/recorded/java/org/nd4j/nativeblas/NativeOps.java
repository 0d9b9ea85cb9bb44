package org.nd4j.nativeblas;

import org.bytedeco.javacpp.*;

public interface NativeOps {
    void deleteDataBuffer(OpaqueDataBuffer buffer);

    float sum(OpaqueDataBuffer buffer, LongPointer shape, LongPointer deviceShape);

    void scale(Pointer data, LongPointer shape, long offset, float factor);

    void negate(FloatPointer data, LongPointer shape, long offset);
}
