package ndarray;

import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.annotation.Name;
import org.bytedeco.javacpp.annotation.Opaque;
import org.bytedeco.javacpp.annotation.Properties;

/** The handle that crosses JNI. {@link NDArray} owns it. */
@Opaque
@Name("sd::NDArray")
@Properties(inherit = Presets.class)
public final class OpaqueNDArray extends Pointer {
  /** JavaCPP's cast from another pointer. */
  public OpaqueNDArray(Pointer address) {
    super(address);
  }
}
