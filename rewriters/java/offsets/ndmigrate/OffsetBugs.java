package ndmigrate;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import ndmigrate.Origins.Part;

/**
 * Counts how often an array's offset is added on the way from its buffer to an element or a call.
 * This is for the checks, and is hopeful: no edit rests on it.
 */
final class OffsetBugs {
  interface Reporter {
    void report(boolean isDoubled, Unit unit, TreePath node, String array);
  }

  private static final String THIS = "this";

  /** The methods of JavaCPP's pointers that give the same one, moved by any argument. */
  private static final List<String> MOVERS = List.of("getPointer", "position", "address");

  private final Unit unit;
  private final Profile profile;
  private final Reporter reporter;

  /** The expression that gives the buffer, and its array as it is written. */
  private final TreePath data;

  private final String array;

  private OffsetBugs(Unit unit, TreePath data, String array, Reporter reporter) {
    this.unit = unit;
    this.data = data;
    this.array = array;
    this.reporter = reporter;
    profile = unit.profile();
  }

  static void find(Project project, Reporter reporter) {
    Profile profile = project.profile();
    List<Source> sources = new ArrayList<>(project.mentioning(profile.all("data")));
    sources.removeIf(
        source ->
            source.isExcluded()
                || project.isGenerated(source)
                || source.className().equals(profile.handle())
                || !maySayEnough(source, profile));
    List<Unit> units = Compiler.parse(project, sources);
    units.forEach(Unit::requireReadable);
    for (Unit unit : Compiler.attribute(project, units)) {
      for (TreePath node : Syntax.all(unit.root(), ExpressionTree.class)) {
        if (profile.lists("data", Syntax.nameOf(node.getLeaf())) && isOfArray(unit, node)) {
          new OffsetBugs(unit, node, arrayOf(node), reporter).follow();
        }
      }
    }
  }

  /** A buffer class that is in sight, and cannot tell an offset, most likely has none. */
  private static boolean dataHasOffset(Profile profile) {
    List<String> methods = profile.all("buffer" + Accessors.METHODS);
    return profile.dataHasOffset()
        && (methods.isEmpty() || methods.stream().anyMatch(name -> profile.lists("offset", name)));
  }

  /** Where a buffer starts at its array's first element, a bug takes one more word. */
  private static boolean maySayEnough(Source source, Profile profile) {
    List<String> keys =
        dataHasOffset(profile)
            ? List.of("offset", "storagePointer")
            : List.of("hostPointer", "storagePointer", "interopOf", "elementAccess");
    return keys.stream()
        .flatMap(key -> profile.all(key).stream())
        .anyMatch(name -> source.text().contains(name + "("));
  }

  private static boolean isOfArray(Unit unit, TreePath member) {
    if (Locals.isMethodName(member)
        || Locals.declarationOf(member) != null
        || !Syntax.arguments(member).isEmpty()) {
      return false;
    }
    Typing typing = new Typing(unit);
    TreePath owner = ViewOffsets.ownerOf(member);
    return owner == null
        ? Typing.hasName(typing.lineageAround(member), List.of(unit.profile().className("array")))
        : typing.is(owner, "array");
  }

  private static String arrayOf(TreePath member) {
    TreePath owner = ViewOffsets.ownerOf(member);
    return owner == null ? THIS : nameOf(Origins.aliased(owner).getLeaf());
  }

  private static String nameOf(Tree array) {
    return array instanceof MemberSelectTree field
            && Syntax.nameOf(field.getExpression()).equals(THIS)
        ? Syntax.nameOf(field)
        : array.toString();
  }

  private void follow() {
    int included = dataHasOffset(profile) ? 1 : 0;
    for (TreePath value : Destinations.of(data)) {
      TreePath call = Destinations.callOn(value);
      String name = call == null ? "" : Syntax.calleeOf(call);
      List<TreePath> arguments = call == null ? List.of() : Syntax.arguments(call);
      if (profile.lists("elementAccess", name) && !arguments.isEmpty()) {
        int beside = Math.min(1, countIn(arguments.subList(1, arguments.size())));
        int added = included + countIn(arguments.get(0)) + (included == 0 ? beside : 0);
        if (added > 0 || !mayHoldOffset(arguments.get(0))) {
          judge(call, added);
        }
      } else if (profile.lists("storagePointer", name)) {
        followPointer(call, call, countIn(arguments));
      } else if (profile.lists("hostPointer", name)) {
        followPointer(call, call, included + countIn(arguments));
      } else if (profile.lists("interopOf", name)) {
        followInterop(call, included + countIn(arguments));
      }
    }
  }

  private void followPointer(TreePath accessor, TreePath pointer, int added) {
    for (TreePath value : Destinations.of(pointer)) {
      TreePath user = value.getParentPath();
      TreePath call = Destinations.callOn(value);
      if (call != null) {
        String name = Syntax.calleeOf(call);
        int further = added + countIn(Syntax.arguments(call).stream().limit(1).toList());
        if (MOVERS.contains(name)) {
          followPointer(accessor, call, further);
        } else if (List.of("get", "put").contains(name) || name.startsWith("as")) {
          judge(accessor, further);
        }
      } else if (user.getLeaf() instanceof NewClassTree creation
          && Syntax.typeName(creation.getIdentifier()).endsWith("Pointer")
          && creation.getArguments().size() == 1) {
        followPointer(accessor, user, added);
      } else if (user.getLeaf().getKind() == Tree.Kind.PLUS) {
        followPointer(accessor, user, added + countIn(user) - countIn(value));
      } else if (Destinations.positionOf(value) >= 0) {
        judge(accessor, added + besideIn(value, added));
      } else if (!Destinations.isComparison(user)) {
        judge(accessor, added);
      }
    }
  }

  /**
   * An interop buffer is also the storage itself, so only a call with the shape reads the array.
   */
  private void followInterop(TreePath accessor, int added) {
    Origins origins = new Origins(unit);
    for (TreePath value : Destinations.of(accessor)) {
      if (Syntax.arguments(value.getParentPath()).stream()
          .anyMatch(
              argument ->
                  origins.of(argument, Part.SHAPE_POINTER, Part.SHAPE_INTEROP).isPresent()
                      || Syntax.all(argument, MethodInvocationTree.class).stream()
                          .anyMatch(call -> profile.lists("shape", Syntax.calleeOf(call))))) {
        judge(accessor, added + besideIn(value, added));
      }
    }
  }

  /** Only a scope is known to add an offset that is passed beside the value. */
  private int besideIn(TreePath value, int added) {
    TreePath call = value.getParentPath();
    List<TreePath> others = new ArrayList<>(Syntax.arguments(call));
    others.remove(Destinations.positionOf(value));
    return added == 0 || Placement.isCallOnScope(unit, call) ? Math.min(1, countIn(others)) : 0;
  }

  private int countIn(List<TreePath> numbers) {
    return numbers.stream().mapToInt(this::countIn).sum();
  }

  /** How many times the number holds the array's offset, in whatever unit. */
  private int countIn(TreePath number) {
    TreePath node = Origins.valueOf(number);
    if (node.getLeaf() instanceof TypeCastTree cast) {
      return countIn(Syntax.child(node, cast.getExpression()));
    }
    if (node.getLeaf() instanceof ConditionalExpressionTree choice) {
      return Math.max(
          countIn(Syntax.child(node, choice.getTrueExpression())),
          countIn(Syntax.child(node, choice.getFalseExpression())));
    }
    TreePath local = Locals.declarationOf(node);
    if (local != null && local.getParentPath().getLeaf() instanceof ForLoopTree) {
      return Locals.initializerOf(local) == null ? 0 : countIn(Locals.initializerOf(local));
    }
    if (!(node.getLeaf() instanceof BinaryTree operation)) {
      return isOffset(node) ? 1 : 0;
    }
    int left = countIn(Syntax.child(node, operation.getLeftOperand()));
    int right = countIn(Syntax.child(node, operation.getRightOperand()));
    return switch (operation.getKind()) {
      case PLUS, MULTIPLY -> left + right;
      case MINUS -> left - right;
      default -> 0;
    };
  }

  /** Whether something in the index is named as an offset, or is worked out from the array. */
  private boolean mayHoldOffset(TreePath index) {
    return Syntax.all(Origins.valueOf(index), ExpressionTree.class).stream()
        .anyMatch(
            part ->
                profile.hasWord("offsetWords", Syntax.nameOf(part.getLeaf()))
                    || (Destinations.positionOf(part) >= 0
                        && nameOf(part.getLeaf()).equals(array)));
  }

  private boolean isOffset(TreePath node) {
    if (!profile.lists("offset", Syntax.nameOf(node.getLeaf()))
        || Locals.declarationOf(node) != null) {
      return false;
    }
    TreePath owner = ViewOffsets.ownerOf(node);
    TreePath buffer = owner == null ? null : Origins.valueOf(owner);
    boolean isOfBuffer = buffer != null && profile.lists("data", Syntax.nameOf(buffer.getLeaf()));
    return arrayOf(isOfBuffer ? buffer : node).equals(array);
  }

  private void judge(TreePath accessor, int added) {
    if (added > 1 || (added == 0 && !mayHaveNoOffset(accessor))) {
      reporter.report(added > 1, unit, accessor, array);
    }
  }

  /** It is fresh, or the method minds its offset in a way that is not followed. */
  private boolean mayHaveNoOffset(TreePath accessor) {
    TreePath owner = ViewOffsets.ownerOf(data);
    TreePath method = Syntax.enclosing(accessor, MethodTree.class);
    if (method == null || (owner != null && isFresh(owner))) {
      return true;
    }
    return Syntax.all(method, ExpressionTree.class).stream()
        .anyMatch(
            node ->
                (profile.lists("viewTests", Syntax.calleeOf(node)) && arrayOf(node).equals(array))
                    || measuresBuffer(node)
                    || (isOffset(node) && !Locals.isMethodName(node) && !isFollowed(node)));
  }

  /** Code that does so works on the whole storage. */
  private boolean measuresBuffer(TreePath call) {
    TreePath receiver = Syntax.receiver(call);
    return receiver != null
        && List.of("length", "capacity").contains(Syntax.calleeOf(call))
        && Origins.valueOf(receiver).getLeaf().toString().equals(data.getLeaf().toString());
  }

  /** Whether the offset goes straight into an access, and so says nothing of the other accesses. */
  private boolean isFollowed(TreePath offset) {
    List<TreePath> values = Destinations.of(offset);
    return values.stream()
        .allMatch(
            value -> {
              TreePath user = value.getParentPath();
              return List.of(Tree.Kind.PLUS, Tree.Kind.MULTIPLY).contains(user.getLeaf().getKind())
                  ? isFollowed(user)
                  : profile.lists("elementAccess", Syntax.calleeOf(user));
            });
  }

  private boolean isFresh(TreePath expression) {
    TreePath value = Origins.valueOf(expression);
    TreePath local = Locals.declarationOf(value);
    if (local == null) {
      return value.getLeaf() instanceof NewClassTree
          || profile.lists("fresh", Syntax.calleeOf(value));
    }
    return Locals.usesOf(local).stream()
        .filter(Locals::isAssigned)
        .map(TreePath::getParentPath)
        .anyMatch(
            write ->
                write.getLeaf() instanceof AssignmentTree assignment
                    && profile.lists("fresh", Syntax.nameOf(assignment.getExpression())));
  }
}
