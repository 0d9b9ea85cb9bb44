package pilot;

import java.lang.reflect.Proxy;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.nativeblas.NativeOps;
import org.nd4j.nativeblas.NativeOpsHolder;

public final class Main {
    private static int handlesMade;
    private static int handlesDeleted;

    private Main() {}

    public static void main(String[] arguments) {
        NativeOpsHolder.getInstance().setDeviceNativeOps(countingHandles(new PilotOps()));
        Executioner executioner = new Executioner();
        INDArray readings = INDArray.of(3, -1, 4, 1, -5, 9, 2, 6);
        INDArray middle = readings.slice(2, 5);
        INDArray tail = readings.slice(5, 8);

        System.out.println("sum of all: " + executioner.sum(readings));
        System.out.println("sum of the last three: " + executioner.sum(tail));
        System.out.println("sum of none: " + executioner.sum(INDArray.of()));
        System.out.println("sum of two from the middle: " + executioner.sumLike(middle, INDArray.of(0, 0)));

        INDArray products = INDArray.of(0, 0, 0);
        executioner.multiply(middle, tail, products);
        System.out.println("middle times tail:" + products);
        System.out.println("sum of the middle and the products: " + executioner.sumInContext(middle, products));
        System.out.println("sum of the middle and the last three: " + executioner.sumAll(middle, tail));
        executioner.accumulate(middle, tail, products);
        System.out.println("with middle and tail added:" + products);
        executioner.fill(middle, 7);
        System.out.println("middle filled:" + readings);

        try {
            executioner.multiply(middle, tail, null);
        } catch (NullPointerException expected) {
            System.out.println("the last argument of a call threw");
        }
        System.err.println("handles: " + handlesMade + " made, " + handlesDeleted + " deleted");
    }

    /** By name, since the functions that make and delete handles come only with the migration. */
    private static NativeOps countingHandles(NativeOps backend) {
        return (NativeOps) Proxy.newProxyInstance(Main.class.getClassLoader(), new Class<?>[] {NativeOps.class},
                (proxy, method, arguments) -> {
                    handlesMade += method.getName().startsWith("createOpaqueNDArray") ? 1 : 0;
                    handlesDeleted += method.getName().equals("deleteNDArray") ? 1 : 0;
                    return method.invoke(backend, arguments);
                });
    }
}
