package org.nd4j.nativeblas;

import org.bytedeco.javacpp.Pointer;

/** An sd::InteropDataBuffer. */
public class OpaqueDataBuffer extends Pointer {
    public OpaqueDataBuffer(Pointer p) {
        super(p);
    }
}
