package ndmigrate;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.util.TreePath;
import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** What one node may do, whatever its operands do. Code that is on no list may do anything. */
enum Effect {
  /** It may be dropped or repeated. */
  NONE,
  /** It must run, but changes no pointer, no shape, and nothing that a getter gives. */
  HARMLESS,
  ANY;

  private static final List<String> ARRAY_KEYS = Accessors.KEYS.get("array");
  private static final List<String> BUFFER_KEYS = Accessors.KEYS.get("buffer");

  static Effect of(Unit unit, TreePath node) {
    Tree leaf = node.getLeaf();
    Tree target = Syntax.targetOf(leaf);
    if (target != null) {
      return Locals.declarationOf(Syntax.bare(Syntax.child(node, target))) != null ? HARMLESS : ANY;
    }
    return switch (leaf.getKind()) {
      case METHOD_INVOCATION -> ofCall(unit, node);
      case NEW_CLASS -> ofCreation(unit, node);
      case PLUS -> mayCallToString(unit, node) ? ANY : NONE;
      case TRY -> ((TryTree) leaf).getResources().isEmpty() ? NONE : ANY;
      case ENHANCED_FOR_LOOP, SYNCHRONIZED -> ANY;
      default -> NONE;
    };
  }

  private static Effect ofCall(Unit unit, TreePath call) {
    Profile profile = unit.profile();
    String name = Syntax.calleeOf(call);
    if (profile.lists("rebinders", name)) {
      return ANY;
    }
    List<String> keys = accessorKeysOf(unit, call);
    if (keys.stream().anyMatch(key -> profile.lists(key, name))) {
      return keys.stream().anyMatch(key -> profile.one(key).equals(name)) ? NONE : HARMLESS;
    }
    Typing typing = new Typing(unit);
    List<TypeElement> classes =
        Syntax.receiver(call) == null ? typing.lineageAround(call) : typing.ownersOf(call);
    if (isListed(profile.all("pure"), classes, name)) {
      return NONE;
    }
    return isListed(profile.all("harmless"), classes, name)
            || profile.lists("viewFactories", name)
            || Placement.isCallOnScope(unit, call)
        ? HARMLESS
        : ANY;
  }

  /** The profile's lists of accessors that apply to what the call is made on. */
  private static List<String> accessorKeysOf(Unit unit, TreePath call) {
    TreePath receiver = Syntax.receiver(call);
    if (receiver == null || !Syntax.arguments(call).isEmpty()) {
      return List.of();
    }
    Typing typing = new Typing(unit);
    if (typing.is(receiver, "array")) {
      return ARRAY_KEYS;
    }
    TreePath value = Origins.valueOf(receiver);
    String source = Syntax.calleeOf(value);
    boolean isOfArray =
        (unit.profile().lists("data", source) || unit.profile().lists("shape", source))
            && accessorKeysOf(unit, value).equals(ARRAY_KEYS);
    return isOfArray || typing.is(receiver, "buffer") ? BUFFER_KEYS : List.of();
  }

  private static Effect ofCreation(Unit unit, TreePath node) {
    NewClassTree creation = (NewClassTree) node.getLeaf();
    TypeMirror type = unit.trees().getTypeMirror(Syntax.child(node, creation.getIdentifier()));
    List<TypeElement> own = Typing.lineage(type).stream().limit(1).toList();
    boolean isHarmless =
        Placement.isScopeType(unit, creation.getIdentifier())
            || isListed(unit.profile().all("harmless"), own, "new");
    return isHarmless && creation.getClassBody() == null ? HARMLESS : ANY;
  }

  /** Of a class that is missing from the class path, only the simple name is known. */
  private static boolean isListed(List<String> methods, List<TypeElement> classes, String name) {
    return methods.stream()
        .filter(method -> Syntax.simpleName(method).equals(name))
        .map(Syntax::packageOf)
        .anyMatch(
            owner ->
                owner.isEmpty()
                    || classes.stream()
                        .anyMatch(
                            each ->
                                Typing.isResolved(each.asType())
                                    ? each.getQualifiedName().contentEquals(owner)
                                    : Typing.simpleName(each.asType())
                                        .equals(Syntax.simpleName(owner))));
  }

  private static boolean mayCallToString(Unit unit, TreePath sum) {
    BinaryTree operands = (BinaryTree) sum.getLeaf();
    Typing typing = new Typing(unit);
    TypeMirror left = typing.typeOf(Syntax.child(sum, operands.getLeftOperand()));
    TypeMirror right = typing.typeOf(Syntax.child(sum, operands.getRightOperand()));
    return !isPrimitive(left) && !isPrimitive(right);
  }

  private static boolean isPrimitive(TypeMirror type) {
    return type != null && type.getKind().isPrimitive();
  }
}
