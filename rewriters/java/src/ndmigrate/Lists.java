package ndmigrate;

import static ndmigrate.Protocol.NO_PARAM;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import ndmigrate.Passing.Operand;
import ndmigrate.Protocol.Group;

/** What the scope must know to make a list of handles: how many there are, and where each is. */
final class Lists {
  /** JavaCPP's class for a list of pointers, and so for one of handles. */
  static final String TYPE = "PointerPointer";

  static final String STORED_COUNT = "count()";

  private Lists() {}

  static String methodFor(Parts parts) throws Refusal {
    Group group = parts.group();
    if (group.sharesShape()) {
      return "overList";
    }
    if (!group.hasDeviceHalf() || parts.isAbsent(group.data())) {
      return "overLists";
    }
    TreePath list = parts.argument(group.data());
    if (!knowsItsLength(parts.unit(), Origins.valueOf(list))) {
      throw new Refusal(
          "a backend reads device pointers after the host's in "
              + Syntax.quoted(list)
              + ", whose length is unknown; allocate it here, in a local");
    }
    return "overListsWithDevice";
  }

  /** Of JavaCPP's constructors, only the one that takes another pointer allocates nothing. */
  private static boolean knowsItsLength(Unit unit, TreePath list) {
    if (!(list.getLeaf() instanceof NewClassTree made)
        || !Syntax.typeName(made.getIdentifier()).equals(TYPE)
        || made.getClassBody() != null) {
      return false;
    }
    if (made.getArguments().size() != 1) {
      return true;
    }
    TreePath size = Syntax.child(list, made.getArguments().get(0));
    TypeMirror type = new Typing(unit).typeOf(size);
    return Origins.valueOf(size).getLeaf() instanceof BinaryTree
        || (type != null && (type.getKind().isPrimitive() || type.getKind() == TypeKind.ARRAY));
  }

  /** A count is written twice only if nothing can tell. */
  static Operand countOf(Parts parts) {
    TreePath count = parts.argument(parts.group().count());
    return isSteady(new Effects(parts.unit()), count, parts.call())
        ? new Operand(NO_PARAM, count, "")
        : new Operand(NO_PARAM, null, STORED_COUNT);
  }

  private static boolean isSteady(Effects effects, TreePath count, TreePath call) {
    return effects.holdsDespite(
        count,
        Syntax.arguments(call).stream()
            .flatMap(argument -> Syntax.all(argument, Tree.class).stream())
            .toList(),
        call);
  }
}
