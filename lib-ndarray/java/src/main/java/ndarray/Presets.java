package ndarray;

import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.javacpp.tools.Info;
import org.bytedeco.javacpp.tools.InfoMap;
import org.bytedeco.javacpp.tools.InfoMapper;

/** Tells JavaCPP how to make the class Natives from the C headers. */
@Properties(
    target = "ndarray.Natives",
    value =
        @Platform(
            include = {"ndarray/ndarray.h", "ndarray/operations.h"},
            link = "ndarray-c"))
public class Presets implements InfoMapper {
  /** JavaCPP makes one. */
  public Presets() {}

  @Override
  public void map(InfoMap infoMap) {
    infoMap
        .put(new Info("NDARRAY_EXPORT").cppTypes().annotations())
        .put(new Info("sd::NDArray", "NDArrayObject").skip())
        .put(new Info("__cplusplus").define(true))
        .put(new Info("OpaqueNDArray").valueTypes("OpaqueNDArray"))
        .put(new Info("long long").valueTypes("long").pointerTypes("LongPointer", "long[]").cast());
  }
}
