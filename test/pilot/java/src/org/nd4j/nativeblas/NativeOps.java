package org.nd4j.nativeblas;

import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;

/** NativeOps.h, as a backend implements it. */
public interface NativeOps {
    OpaqueDataBuffer allocateDataBuffer(long elements, int dataType);

    /**
     * A buffer that borrows another's storage.
     *
     * @param dataBuffer the buffer that has the storage
     * @param length how many bytes the view spans
     * @param byteOffset where the view starts, in bytes
     */
    OpaqueDataBuffer dbCreateView(OpaqueDataBuffer dataBuffer, long length, long byteOffset);

    Pointer dbPrimaryBuffer(OpaqueDataBuffer dataBuffer);

    void deleteDataBuffer(OpaqueDataBuffer dataBuffer);

    int lastErrorCode();

    String lastErrorMessage();

    void execPairwise(int opNum,
                      OpaqueDataBuffer x, LongPointer xShapeInfo, LongPointer dxShapeInfo,
                      OpaqueDataBuffer y, LongPointer yShapeInfo, LongPointer dyShapeInfo,
                      OpaqueDataBuffer z, LongPointer zShapeInfo, LongPointer dzShapeInfo);

    /**
     * Adds up an array.
     *
     * @param x the array
     * @param xShapeInfo its shape on the host
     * @param dxShapeInfo its shape on the device
     */
    float execSum(OpaqueDataBuffer x, LongPointer xShapeInfo, LongPointer dxShapeInfo);

    // JavaCPP adds the underscore, as its class Pointer has a fill of its own.
    void _fill(Pointer z, LongPointer zShapeInfo, float value);

    void _fill(Pointer z, long[] zShapeInfo, float value);

    Pointer createContext();

    void deleteContext(Pointer context);

    void addContextInput(Pointer context, OpaqueDataBuffer buffer, Pointer shapeInfo, Pointer specialShapeInfo);

    void addContextInputBuffer(Pointer context, OpaqueDataBuffer buffer, OpaqueDataBuffer shapeInfo);

    float execContextSum(Pointer context);

    float execSumAll(PointerPointer inputBuffers, PointerPointer inputShapes, int numInputs);

    void accumulate(PointerPointer x, LongPointer xShapeInfo, Pointer z, LongPointer zShapeInfo, int n);
}
