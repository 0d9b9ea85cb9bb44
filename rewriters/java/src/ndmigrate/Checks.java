package ndmigrate;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import ndmigrate.Protocol.Finding;
import ndmigrate.Uses.Kind;
import ndmigrate.Uses.Use;

/** The checks that apply to Java. */
final class Checks {
  private static final String OFFSET_IN_BUFFER = "nd4j-offset-in-buffer";
  private static final String DROPPED = "nd4j-dropped-offset";
  private static final String DOUBLED = "nd4j-double-offset";
  private static final String UNPACKED = "nd4j-unpacked-array-params";
  private static final String LEGACY_CALL = "nd4j-legacy-call";

  private final Set<Finding> findings = new LinkedHashSet<>();
  private final Set<String> enabled;

  private Checks(Set<String> enabled) {
    this.enabled = enabled;
  }

  static List<Finding> run(Project project, Set<String> enabled) {
    Checks checks = new Checks(enabled);
    if (enabled.contains(OFFSET_IN_BUFFER)) {
      StoredOffsets.find(project, checks::reportField);
    }
    if (enabled.contains(DROPPED) || enabled.contains(DOUBLED)) {
      OffsetBugs.find(project, checks::reportOffset);
    }
    if (enabled.contains(UNPACKED) || enabled.contains(LEGACY_CALL)) {
      Uses<Unpacked> uses = new Uses<>(project, Unpacked.find(project));
      uses.requireReadable();
      uses.editable(Kind.CALL).forEach(checks::reportCall);
    }
    return List.copyOf(checks.findings);
  }

  private void reportField(Unit unit, TreePath field) {
    String message =
        "buffer class '%s' stores a view offset in '%s'; an offset belongs in the array, or it gets dropped or added twice"
            .formatted(
                ((ClassTree) field.getParentPath().getLeaf()).getSimpleName(),
                ((VariableTree) field.getLeaf()).getName());
    report(OFFSET_IN_BUFFER, unit, field, message);
  }

  private void reportOffset(boolean isDoubled, Unit unit, TreePath accessor, String array) {
    String message =
        isDoubled
            ? "the offset of '%s' is added twice to what '%s' gives, so a view is read past its"
                + " elements"
            : "the offset of '%s' is dropped: '%s' starts at the storage, so a view gives the wrong"
                + " elements";
    report(
        isDoubled ? DOUBLED : DROPPED,
        unit,
        accessor,
        message.formatted(array, Syntax.calleeOf(accessor)));
  }

  private void reportCall(Use<Unpacked> call) {
    Unpacked callee = call.function();
    String handle = call.unit().profile().handle();
    if (callee.isDeprecated()) {
      String message =
          "'%s' takes its array in pieces only for a grace period; this will stop compiling, so"
              + " pass one %s";
      report(LEGACY_CALL, call.unit(), call.path(), message.formatted(callee.name(), handle));
      return;
    }
    if (callee.hasList()) {
      String message =
          "this call gives '%s' lists of arrays in pieces, which can get mixed up; pass one %sArr"
              + " for each";
      report(UNPACKED, call.unit(), call.path(), message.formatted(callee.name(), handle));
      return;
    }
    int arrays = callee.pointers().size() / 2;
    String message = "this call gives '%s' %s in pieces, which can get mixed up; pass one %s%s";
    report(
        UNPACKED,
        call.unit(),
        call.path(),
        message.formatted(
            callee.name(),
            arrays == 1 ? "an array" : arrays + " arrays",
            handle,
            arrays == 1 ? "" : " for each"));
  }

  private void report(String check, Unit unit, TreePath node, String message) {
    Source source = unit.source();
    int at = unit.nameStart(node.getLeaf());
    if (enabled.contains(check)) {
      int start = source.lineStart(at);
      String line = source.text().substring(start, source.nextLine(at)).replaceAll("[\r\n]", "");
      int column = 1 + source.text().codePointCount(start, at);
      findings.add(new Finding(source.place(at), column, check, message, source.encode(line)));
    }
  }
}
