package ndmigrate;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import ndmigrate.Protocol.Remark;

/** The array class, as far as it only holds a buffer and gives that and its offset back. */
final class ArrayClass {
  final Unit unit;
  final TreePath type;
  final List<Remark> blockers = new ArrayList<>();

  /** The accessors, and the field that the first returns. They are null if there is a blocker. */
  final TreePath dataAccessor;

  final TreePath offsetAccessor;
  final TreePath dataField;

  ArrayClass(Unit unit, TreePath type, BufferClass buffer) {
    this.unit = unit;
    this.type = type;
    dataAccessor = accessor("data");
    offsetAccessor = accessor("offset");
    Element returned =
        dataAccessor == null ? null : unit.trees().getElement(Syntax.soleResultOf(dataAccessor));
    dataField =
        Syntax.members(type, VariableTree.class).stream()
            .filter(field -> unit.trees().getElement(field).equals(returned))
            .findFirst()
            .orElse(null);
    if (dataField == null
        || !returned.getModifiers().contains(Modifier.FINAL)
        || Locals.initializerOf(dataField) != null) {
      block("its buffer is not a final field that a constructor sets and an accessor returns");
    } else if (offsetAccessor == null || !givesOffsetOfBuffer(buffer)) {
      block(
          "its '"
              + unit.profile().one("offset")
              + "' does not just give that of its buffer, in its type");
    }
  }

  private void block(String text) {
    blockers.add(new Remark(unit.place(type), "the array cannot take the offset over: " + text));
  }

  private TreePath accessor(String key) {
    return Syntax.members(type, MethodTree.class).stream()
        .filter(
            node ->
                node.getLeaf() instanceof MethodTree method
                    && method.getName().contentEquals(unit.profile().one(key))
                    && method.getParameters().isEmpty()
                    && Syntax.soleResultOf(node) != null)
        .findFirst()
        .orElse(null);
  }

  /** As it is, or zero for an array that has no buffer. */
  private boolean givesOffsetOfBuffer(BufferClass buffer) {
    String result = Syntax.bare(Syntax.soleResultOf(offsetAccessor)).getLeaf().toString();
    String field = ((VariableTree) dataField.getLeaf()).getName().toString();
    List<String> reads = new ArrayList<>(List.of(buffer.offsetName()));
    buffer.getters().forEach(getter -> reads.add(((MethodTree) getter.getLeaf()).getName() + "()"));
    return Stream.of(field, "this." + field, unit.profile().one("data") + "()")
            .flatMap(
                data ->
                    reads.stream()
                        .flatMap(
                            read ->
                                Stream.of(
                                        "%s.%s",
                                        "%s == null ? 0 : %<s.%s", "%s != null ? %<s.%s : 0")
                                    .map(form -> form.formatted(data, read))))
            .anyMatch(result::equals)
        && ((MethodTree) offsetAccessor.getLeaf())
            .getReturnType()
            .toString()
            .equals(buffer.offsetType());
  }
}
