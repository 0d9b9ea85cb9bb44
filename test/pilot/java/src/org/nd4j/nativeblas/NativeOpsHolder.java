package org.nd4j.nativeblas;

/** Holds the backend, which the program chooses when it starts. */
public final class NativeOpsHolder {
    private static final NativeOpsHolder INSTANCE = new NativeOpsHolder();

    private NativeOps deviceNativeOps;

    private NativeOpsHolder() {}

    public static NativeOpsHolder getInstance() {
        return INSTANCE;
    }

    public NativeOps getDeviceNativeOps() {
        return deviceNativeOps;
    }

    public void setDeviceNativeOps(NativeOps backend) {
        deviceNativeOps = backend;
    }
}
