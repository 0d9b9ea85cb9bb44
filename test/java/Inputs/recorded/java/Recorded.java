import java.lang.reflect.*;
import java.util.*;
import java.util.function.Consumer;
import org.bytedeco.javacpp.*;
import org.nd4j.linalg.api.buffer.DataBuffer;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.nativeblas.*;

/** The backend, in the old form and the new. Addresses are made up, so no native library is needed. */
class Recorded {
    static final NativeOps ops = (NativeOps) Proxy.newProxyInstance(
            Recorded.class.getClassLoader(), new Class<?>[] {NativeOps.class}, (proxy, method, given) -> run(method, given));

    /** Data, shape, device shape and device data, by the handle's address. */
    static final Map<Long, long[]> made = new HashMap<>();

    /** What a case's own functions do with the numbers that they see. */
    static final Map<String, Consumer<long[]>> functions = new HashMap<>();

    static {
        NativeOpsHolder.getInstance().setDeviceNativeOps(ops);
    }

    static FloatPointer floats(long at) { return new FloatPointer((Pointer) null) {{ address = at; }}; }
    static LongPointer longs(long at) { return new LongPointer((Pointer) null) {{ address = at; }}; }

    static INDArray array(long at, long offset) {
        INDArray array = new INDArray();
        array.data = new DataBuffer(floats(at), offset);
        array.shape = new DataBuffer(longs(at + 500), 0);
        return array;
    }

    /** What JavaCPP's generated code passes: the position counts elements of the declared class. */
    private static long seen(Class<?> declared, Object given) {
        if (given instanceof Number) return ((Number) given).longValue();
        if (!(given instanceof Pointer)) return Boolean.TRUE.equals(given) ? 1 : 0;
        int width = declared == FloatPointer.class ? Float.BYTES
                : declared == LongPointer.class || declared == PointerPointer.class ? Long.BYTES : 1;
        return ((Pointer) given).address() + ((Pointer) given).position() * width;
    }

    private static Object run(Method method, Object[] given) throws Exception {
        long[] a = new long[given.length];
        Arrays.setAll(a, i -> seen(method.getParameterTypes()[i], given[i]));
        if (functions.containsKey(method.getName())) {
            functions.get(method.getName()).accept(a);
            return null;
        }
        switch (method.getName()) {
            case "createOpaqueNDArray": return handle(method, a[1], a[0], 0);
            case "createOpaqueNDArrayAddressOverBuffer":
            case "createOpaqueNDArrayOverBuffer": return handle(method, a[0] + a[2] * (a[3] == 1 ? 1 : 4), a[1], 0);
            case "createOpaqueNDArrayAddressOverPointer":
            case "createOpaqueNDArrayOverPointer": return handle(method, a[0] + a[3] * (a[4] == 1 ? 1 : 4), a[2], a[1]);
            case "getOpaqueNDArrayBuffer": return longs(made.get(a[0])[0]);
            case "getOpaqueNDArrayOffset": return 0L;
            case "setOpaqueNDArraySpecialShapeInfo": made.get(a[0])[2] = a[1]; return null;
            case "deleteNDArray": Objects.requireNonNull(made.remove(a[0])); return null;
            case "deleteDataBuffer":
                if (!((OpaqueDataBuffer) given[0]).isView) throw new IllegalStateException("storage is closed");
                OpaqueDataBuffer.viewsAlive--;
                return null;
        }
        boolean isSum = method.getName().equals("sum");
        long[] parts = a.length < 3 ? (a[0] == 0 ? new long[3] : made.get(a[0]))
                : isSum ? a : new long[] {a[0] + a[2] * 4, a[1], 0};
        System.out.println(method.getName() + " " + Arrays.toString(Arrays.copyOf(parts, 3)));
        return isSum ? 0f : null;
    }

    private static Object handle(Method method, long data, long shape, long deviceData) throws Exception {
        long address = made.keySet().stream().reduce(0L, Math::max) + 1;
        made.put(address, new long[] {data, shape, 0, deviceData});
        if (method.getReturnType() == long.class) return address;
        return method.getReturnType().getConstructor(Pointer.class).newInstance(longs(address));
    }
}
