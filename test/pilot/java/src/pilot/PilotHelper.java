package pilot;

import org.nd4j.nativeblas.NativeOps;

/** The generated class extends this, so javac holds it to the interface. */
public abstract class PilotHelper extends PilotPresets implements NativeOps {}
