package pilot;

import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.javacpp.tools.Info;
import org.bytedeco.javacpp.tools.InfoMap;
import org.bytedeco.javacpp.tools.InfoMapper;

/** Tells JavaCPP how to generate the class PilotOps from NativeOps.h. */
@Properties(
        target = "pilot.PilotOps",
        helper = "pilot.PilotHelper",
        value = @Platform(include = "legacy/NativeOps.h", link = "pilotops", compiler = "cpp11"))
public class PilotPresets implements InfoMapper {
    @Override
    public void map(InfoMap infoMap) {
        infoMap.put(new Info("NativeOps.h").objectify())
                .put(new Info("OpaqueDataBuffer").pointerTypes("org.nd4j.nativeblas.OpaqueDataBuffer"))
                .put(new Info("const char").pointerTypes("String"))
                .put(new Info("sd::LongType").cast().valueTypes("long").pointerTypes("LongPointer", "long[]"));
    }
}
