package pilot;

import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.nativeblas.NativeOps;
import org.nd4j.nativeblas.NativeOpsHolder;
import org.nd4j.nativeblas.OpaqueDataBuffer;

/** Runs operations in the backend. */
final class Executioner {
    private final NativeOps loop = NativeOpsHolder.getInstance().getDeviceNativeOps();

    float sum(INDArray x) {
        if (x.length() == 0) {
            return loop.execSum(null, (LongPointer) x.shapeInfoDataBuffer().addressPointer(), null);
        }
        int width = x.data().getElementSize();
        OpaqueDataBuffer xb = loop.dbCreateView(x.data().opaqueBuffer(), x.length() * width, x.offset() * width);
        float sum = loop.execSum(xb, (LongPointer) x.shapeInfoDataBuffer().addressPointer(), null);
        loop.deleteDataBuffer(xb);
        return sum;
    }

    /** Adds up as many elements of x as the other array has. */
    float sumLike(INDArray x, INDArray other) {
        int width = x.data().getElementSize();
        OpaqueDataBuffer xb = loop.dbCreateView(x.data().opaqueBuffer(), other.length() * width, x.offset() * width);
        try {
            return loop.execSum(xb, (LongPointer) other.shapeInfoDataBuffer().addressPointer(), null);
        } finally {
            loop.deleteDataBuffer(xb);
        }
    }

    /** The result z must start at the start of its buffer. */
    void multiply(INDArray x, INDArray y, INDArray z) {
        int width = x.data().getElementSize();
        OpaqueDataBuffer xb = loop.dbCreateView(x.data().opaqueBuffer(), x.length() * width, x.offset() * width);
        OpaqueDataBuffer yb = loop.dbCreateView(y.data().opaqueBuffer(), y.length() * width, y.offset() * width);
        loop.execPairwise(1,
                xb, (LongPointer) x.shapeInfoDataBuffer().addressPointer(), null,
                yb, (LongPointer) y.shapeInfoDataBuffer().addressPointer(), null,
                z.data().opaqueBuffer(), (LongPointer) z.shapeInfoDataBuffer().addressPointer(), null);
        loop.deleteDataBuffer(xb);
        loop.deleteDataBuffer(yb);
    }

    void fill(INDArray z, float value) {
        FloatPointer first = firstOf(z);
        loop._fill(first, z.shapeInfo(), value);
    }

    /** The context reads its inputs when their handles are gone. The second must start at the start of its buffer. */
    float sumInContext(INDArray x, INDArray y) {
        Pointer context = loop.createContext();
        int width = x.data().getElementSize();
        OpaqueDataBuffer xb = loop.dbCreateView(x.data().opaqueBuffer(), x.length() * width, x.offset() * width);
        loop.addContextInput(context, xb, x.shapeInfoDataBuffer().addressPointer(), null);
        loop.addContextInputBuffer(context, y.data().opaqueBuffer(), y.shapeInfoDataBuffer().opaqueBuffer());
        float sum = loop.execContextSum(context);
        loop.deleteContext(context);
        loop.deleteDataBuffer(xb);
        return sum;
    }

    float sumAll(INDArray... arrays) {
        PointerPointer<Pointer> buffers = new PointerPointer<>(arrays.length);
        PointerPointer<Pointer> shapes = new PointerPointer<>(arrays.length);
        for (int i = 0; i < arrays.length; i++) {
            buffers.put(i, firstOf(arrays[i]));
            shapes.put(i, arrays[i].shapeInfoDataBuffer().addressPointer());
        }
        return loop.execSumAll(buffers, shapes, arrays.length);
    }

    /** Adds x and y, which have the shape of z, to z. */
    void accumulate(INDArray x, INDArray y, INDArray z) {
        PointerPointer<Pointer> buffers = new PointerPointer<>(firstOf(x), firstOf(y));
        LongPointer shape = (LongPointer) z.shapeInfoDataBuffer().addressPointer();
        loop.accumulate(buffers, shape, firstOf(z), shape, 2);
    }

    private static FloatPointer firstOf(INDArray array) {
        return array.data().floats();
    }
}
