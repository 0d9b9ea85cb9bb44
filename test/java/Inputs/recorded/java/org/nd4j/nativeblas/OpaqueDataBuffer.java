package org.nd4j.nativeblas;

import org.bytedeco.javacpp.Pointer;

/** Its address is that of its first element. */
public class OpaqueDataBuffer extends Pointer {
    public static int viewsMade;
    public static int viewsAlive;
    public boolean isView;

    public OpaqueDataBuffer(long address) {
        this.address = address;
    }

    public OpaqueDataBuffer createView(long byteOffset) {
        OpaqueDataBuffer view = new OpaqueDataBuffer(address + byteOffset);
        view.isView = true;
        viewsMade++;
        viewsAlive++;
        return view;
    }
}
