package ndmigrate;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import ndmigrate.BufferClass.ViewConstructor;
import ndmigrate.Protocol.Remark;

/**
 * Follows the buffers that may be views, from where they are made or taken from an array, through
 * locals and into methods. Each use is understood, or is a blocker.
 */
final class ViewFlow {
  static final int THE_OBJECT = -1;

  /** One parameter of a method, or its object. */
  record Slot(Element method, int position) {}

  record Method(Unit unit, TreePath path) {
    MethodTree tree() {
      return (MethodTree) path.getLeaf();
    }
  }

  /**
   * A use that may depend on the offset.
   *
   * @param passedTo null unless it hands the buffer to a method
   * @param trouble why it is not understood; null if it is
   */
  private record Use(Unit unit, TreePath node, Slot passedTo, String trouble) {}

  final BufferClass buffer;
  final ArrayClass array;
  final Map<Element, Method> methods = new HashMap<>();
  final Set<Remark> blockers = new LinkedHashSet<>();

  /** The slots that a view reaches, and that depend on its offset. */
  final Set<Slot> recipients = new LinkedHashSet<>();

  private final Map<Slot, List<Use>> uses = new HashMap<>();

  ViewFlow(List<Unit> units, BufferClass buffer, ArrayClass array) {
    this.buffer = buffer;
    this.array = array;
    for (Unit unit : units) {
      for (TreePath method : Syntax.all(unit.root(), MethodTree.class)) {
        if (unit.trees().getElement(method) != null) {
          methods.put(unit.trees().getElement(method), new Method(unit, method));
        }
      }
    }
    for (Unit unit : units) {
      for (TreePath node : Syntax.all(unit.root(), ExpressionTree.class)) {
        if (isInViewConstructor(node)) {
          continue;
        }
        if (viewMadeBy(unit, node) != null || isDataOfArray(unit, node)) {
          usesOf(unit, Destinations.of(node)).forEach(this::reach);
        } else if (node.getLeaf() instanceof MemberReferenceTree && refersToViews(unit, node)) {
          blockers.add(
              new Remark(unit.place(node), "a method reference hides a view; write a lambda"));
        }
      }
    }
  }

  boolean isInViewConstructor(TreePath node) {
    return buffer.views.stream()
        .anyMatch(view -> Syntax.isInside(node, view.declaration().getLeaf()));
  }

  /** Null unless it is exactly one of the methods that were read. */
  Element calleeOf(Unit unit, TreePath call) {
    boolean isCall =
        call.getLeaf() instanceof MethodInvocationTree || call.getLeaf() instanceof NewClassTree;
    List<ExecutableElement> callees = isCall ? new Typing(unit).calleesOf(call) : List.of();
    return callees.size() == 1 && methods.containsKey(callees.get(0)) ? callees.get(0) : null;
  }

  private boolean isCallOf(Unit unit, TreePath call, TreePath declaration) {
    Element callee = calleeOf(unit, call);
    return callee != null && methods.get(callee).path().getLeaf() == declaration.getLeaf();
  }

  /** Null if the node makes no view. */
  ViewConstructor viewMadeBy(Unit unit, TreePath node) {
    return buffer.views.stream()
        .filter(view -> isCallOf(unit, node, view.declaration()))
        .findFirst()
        .orElse(null);
  }

  boolean isDataField(Unit unit, TreePath node) {
    return !(node.getLeaf() instanceof MethodInvocationTree)
        && array.unit.trees().getElement(array.dataField).equals(unit.trees().getElement(node));
  }

  /** A call of that name on something of unknown type counts. */
  boolean isDataOfArray(Unit unit, TreePath node) {
    if (!Syntax.calleeOf(node).equals(unit.profile().one("data"))) {
      return isDataField(unit, node) && !Locals.isAssigned(node);
    }
    Typing typing = new Typing(unit);
    TreePath receiver = Syntax.receiver(node);
    boolean isUnresolved = typing.calleesOf(node).isEmpty() && typing.lombokField(node).isEmpty();
    return isCallOf(unit, node, array.dataAccessor)
        || (receiver != null
            && Syntax.arguments(node).isEmpty()
            && (isUnresolved || typing.mayBe(receiver, "array")));
  }

  boolean readsOffset(Unit unit, TreePath node) {
    return node.getLeaf() instanceof MethodInvocationTree
        ? buffer.getters().stream().anyMatch(getter -> isCallOf(unit, node, getter))
        : buffer.isOffset(node) && !Locals.isAssigned(node);
  }

  private boolean refersToViews(Unit unit, TreePath reference) {
    Method method = methods.get(unit.trees().getElement(reference));
    return Syntax.nameOf(reference.getLeaf()).equals(unit.profile().one("data"))
        || (method != null && isInViewConstructor(method.path()));
  }

  private void reach(Use use) {
    if (use.trouble() != null) {
      blockers.add(
          new Remark(use.unit().place(use.node()), "a buffer that may be a view " + use.trouble()));
    } else if (use.passedTo() != null
        && dependsOnOffset(use.passedTo(), new HashSet<>())
        && recipients.add(use.passedTo())) {
      usesOf(use.passedTo()).forEach(this::reach);
    }
  }

  private boolean dependsOnOffset(Slot slot, Set<Slot> seen) {
    return seen.add(slot)
        && usesOf(slot).stream()
            .anyMatch(use -> use.passedTo() == null || dependsOnOffset(use.passedTo(), seen));
  }

  /** The reads of the offset, if they are all that the method does with its object's; else none. */
  List<TreePath> onlyReadsIn(Element method) {
    List<Use> all = new ArrayList<>(usesOf(new Slot(method, THE_OBJECT)));
    all.removeIf(use -> use.passedTo() != null && !recipients.contains(use.passedTo()));
    return all.stream().allMatch(use -> readsOffset(use.unit(), use.node()))
        ? all.stream().map(Use::node).toList()
        : List.of();
  }

  private List<Use> usesOf(Slot slot) {
    if (!uses.containsKey(slot)) {
      uses.put(slot, findUses(methods.get(slot.method()), slot.position()));
    }
    return uses.get(slot);
  }

  private List<Use> findUses(Method method, int position) {
    Unit unit = method.unit();
    if (position == THE_OBJECT) {
      return usesOfObject(method);
    }
    TreePath param = Syntax.child(method.path(), method.tree().getParameters().get(position));
    return Locals.isEverAssigned(param)
        ? List.of(new Use(unit, param, null, "is held by a parameter that is assigned again"))
        : usesOf(unit, Destinations.ofLocal(param));
  }

  private List<Use> usesOfObject(Method method) {
    Unit unit = method.unit();
    List<Use> found = new ArrayList<>();
    if (method.tree().getModifiers().getFlags().contains(Modifier.SYNCHRONIZED)) {
      found.add(new Use(unit, method.path(), null, "is locked"));
    }
    for (TreePath node : Syntax.all(method.path(), ExpressionTree.class)) {
      String name = Syntax.nameOf(node.getLeaf());
      if (Syntax.enclosing(node, MethodTree.class).getLeaf() != method.tree()) {
        continue; // in an inner class, whose creation is a trouble
      }
      if (node.getLeaf() instanceof NewClassTree creation
          && mayCaptureObject(unit, node, creation)) {
        found.add(new Use(unit, node, null, "is the outer object of another"));
      } else if (List.of("this", "super").contains(name)) {
        found.addAll(usesOf(unit, Destinations.of(node)));
      } else if (node.getLeaf() instanceof IdentifierTree && isInstanceMember(unit, node)) {
        found.addAll(useOfMember(unit, node));
      }
    }
    return found;
  }

  private static boolean mayCaptureObject(Unit unit, TreePath node, NewClassTree creation) {
    return creation.getClassBody() != null
        || (unit.trees().getElement(Syntax.child(node, creation.getIdentifier()))
                instanceof TypeElement made
            && made.getNestingKind().isNested()
            && !made.getModifiers().contains(Modifier.STATIC));
  }

  private static boolean isInstanceMember(Unit unit, TreePath name) {
    Element named = unit.trees().getElement(name);
    boolean isMember =
        Locals.isMethodName(name) || (named != null && named.getKind() == ElementKind.FIELD);
    return isMember && (named == null || !named.getModifiers().contains(Modifier.STATIC));
  }

  private List<Use> usesOf(Unit unit, List<TreePath> values) {
    return values.stream().flatMap(value -> useOf(unit, value).stream()).toList();
  }

  /** None if nothing there can tell a view from its parent. */
  private List<Use> useOf(Unit unit, TreePath value) {
    TreePath user = value.getParentPath();
    Tree leaf = user.getLeaf();
    if (leaf instanceof MemberSelectTree) {
      return useOfMember(unit, user);
    }
    int position = Destinations.positionOf(value);
    if (position >= 0) {
      return useAsArgument(unit, value, position);
    }
    if (Destinations.isNullTest(user)
        || leaf instanceof ExpressionStatementTree
        || Syntax.isInside(value, array.dataAccessor.getLeaf())) {
      return List.of();
    }
    boolean isStoredInArray =
        leaf instanceof AssignmentTree assignment
            && isDataField(unit, Syntax.child(user, assignment.getVariable()));
    return List.of(
        new Use(unit, value, null, isStoredInArray ? null : Destinations.describe(value)));
  }

  private List<Use> useOfMember(Unit unit, TreePath name) {
    TreePath node = Locals.isMethodName(name) ? name.getParentPath() : name;
    String text = Syntax.nameOf(name.getLeaf());
    if (readsOffset(unit, node)) {
      return List.of(new Use(unit, node, null, null));
    }
    if (node == name) {
      return buffer.ownFields.contains(text)
          ? List.of(new Use(unit, node, null, "has its own '" + text + "', which is used here"))
          : List.of();
    }
    Element callee = calleeOf(unit, node);
    if (callee != null && callee.getModifiers().contains(Modifier.STATIC)) {
      return List.of();
    }
    return List.of(passing(unit, node, callee, THE_OBJECT, "is asked for '" + text + "'"));
  }

  private List<Use> useAsArgument(Unit unit, TreePath value, int position) {
    TreePath call = value.getParentPath();
    ViewConstructor view = viewMadeBy(unit, call);
    if (view != null) {
      return view.isRelative() ? List.of(new Use(unit, value, null, null)) : List.of();
    }
    Element callee = calleeOf(unit, call);
    boolean isVariable = callee instanceof ExecutableElement method && method.isVarArgs();
    // So the handle's class keeps a buffer reachable.
    if (isVariable
        && callee.getEnclosingElement().toString().endsWith(unit.profile().handle() + ".Scope")) {
      return List.of();
    }
    return List.of(
        passing(unit, value, isVariable ? null : callee, position, Destinations.describe(value)));
  }

  private Use passing(Unit unit, TreePath node, Element callee, int position, String what) {
    if (callee == null || !isWrittenOut(callee) || mayBeOverridden(callee)) {
      return new Use(unit, node, null, what + ", whose body is not known");
    }
    return new Use(unit, node, new Slot(callee, position), null);
  }

  /** The compiler adds to the constructor of a record, and makes that of an anonymous class. */
  private boolean isWrittenOut(Element callee) {
    Method method = methods.get(callee);
    return method.tree().getBody() != null
        && method.unit().end(method.path()) >= 0
        && !(callee.getKind() == ElementKind.CONSTRUCTOR
            && callee.getEnclosingElement().getKind() == ElementKind.RECORD);
  }

  /** An override names the buffer class too, and so was read. */
  private boolean mayBeOverridden(Element callee) {
    Elements elements = buffer.unit.task().getElements();
    return methods.keySet().stream()
        .anyMatch(
            other ->
                other instanceof ExecutableElement method
                    && method.getSimpleName().equals(callee.getSimpleName())
                    && elements.overrides(
                        method,
                        (ExecutableElement) callee,
                        (TypeElement) method.getEnclosingElement()));
  }
}
