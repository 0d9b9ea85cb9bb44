package ndmigrate;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import ndmigrate.Protocol.BufferTaker;
import ndmigrate.Protocol.Remark;
import ndmigrate.Protocol.Signature;

/**
 * Finds where an interop buffer may reach native code as a bare pointer or an address. The offset
 * that its Java object holds would be left behind there.
 */
final class ViewEscapes {
  private final Unit unit;
  private final Typing typing;
  private final List<Signature> natives;

  private ViewEscapes(Unit unit, List<Signature> natives) {
    this.unit = unit;
    this.natives = natives;
    typing = new Typing(unit);
  }

  /** Natives are the C functions that are known to get any offset that they need. */
  static Collection<Remark> in(Project project, List<Signature> natives) {
    String interop = project.profile().className("interop");
    Set<String> givers = new HashSet<>(project.profile().all("interopOf"));
    readable(project, Set.of(interop)).forEach(unit -> addGivers(unit, interop, givers));
    Set<String> words = new HashSet<>(givers);
    words.add(interop);
    Set<Remark> found = new LinkedHashSet<>();
    List<Unit> units = readable(project, words);
    units.forEach(Unit::requireReadable);
    for (Unit unit : Compiler.attribute(project, units)) {
      // The handle's class only keeps its buffers reachable as pointers.
      if (!unit.source().className().equals(project.profile().handle())) {
        new ViewEscapes(unit, natives).collect(givers, found);
      }
    }
    return found;
  }

  private static List<Unit> readable(Project project, Set<String> words) {
    return Compiler.parse(
        project,
        project.mentioning(words).stream()
            .filter(source -> !source.isExcluded() && !project.isGenerated(source))
            .toList());
  }

  /** The names by which a file can get a buffer without naming its class. Lombok adds getters. */
  private static void addGivers(Unit unit, String interop, Set<String> givers) {
    for (TreePath node : Syntax.all(unit.root(), Tree.class)) {
      if (node.getLeaf() instanceof MethodTree method
          && method.getReturnType() != null
          && Syntax.typeName(method.getReturnType()).equals(interop)) {
        givers.add(method.getName().toString());
      } else if (node.getLeaf() instanceof VariableTree field
          && !Locals.isLocal(node)
          && Syntax.typeName(field.getType()).equals(interop)) {
        String name = field.getName().toString();
        givers.add("get" + Character.toUpperCase(name.charAt(0)) + name.substring(1));
        if (!field.getModifiers().getFlags().contains(Modifier.PRIVATE)) {
          givers.add(name);
        }
      }
    }
  }

  private void collect(Set<String> givers, Set<Remark> found) {
    for (TreePath node : Syntax.all(unit.root(), ExpressionTree.class)) {
      String name = Syntax.nameOf(node.getLeaf());
      if (node.getLeaf() instanceof MemberReferenceTree
          ? givers.contains(name)
              || (typing.is(Syntax.receiver(node), "interop") && !isOwnMethod(node))
          : isOwnAddress(node)) {
        found.add(remarkAt(node, "goes through '" + name + "'"));
      } else if (mayBeView(node, givers)) {
        Destinations.of(node).stream()
            .filter(value -> !staysBuffer(value))
            .forEach(value -> found.add(remarkAt(value, Destinations.describe(value))));
      }
    }
  }

  private Remark remarkAt(TreePath node, String what) {
    return new Remark(
        unit.place(node),
        "a native buffer that may be a view %s, and would leave its offset behind".formatted(what));
  }

  private boolean mayBeView(TreePath node, Set<String> givers) {
    Tree leaf = node.getLeaf();
    boolean isValue =
        (leaf instanceof MethodInvocationTree
                || leaf instanceof IdentifierTree
                || leaf instanceof MemberSelectTree
                || leaf instanceof ArrayAccessTree)
            && !Locals.isMethodName(node)
            && !Locals.isAssigned(node)
            && Syntax.enclosing(node, ImportTree.class) == null
            && !(unit.trees().getElement(node) instanceof TypeElement named
                && Typing.isResolved(named.asType()));
    TypeMirror type = isValue ? typing.typeOf(node) : null;
    return isValue
        && (typing.is(type, "interop") || (type == null && givers.contains(Syntax.nameOf(leaf))));
  }

  /** In the interop class, the field or the method that it inherits from JavaCPP's pointer. */
  private boolean isOwnAddress(TreePath node) {
    return node.getLeaf() instanceof IdentifierTree name
        && name.getName().contentEquals("address")
        && Locals.declarationOf(node) == null
        && Typing.hasName(typing.lineageAround(node), List.of(unit.profile().className("interop")));
  }

  private boolean staysBuffer(TreePath value) {
    TreePath user = value.getParentPath();
    TreePath call = Destinations.callOn(value);
    if (call != null) {
      return isOwnMethod(call) || onlyIdentifies(call);
    }
    if (Destinations.positionOf(value) >= 0) {
      return takesBuffer(user, Destinations.positionOf(value));
    }
    return switch (user.getLeaf().getKind()) {
      case EXPRESSION_STATEMENT, EQUAL_TO, NOT_EQUAL_TO, INSTANCE_OF, PLUS -> true;
      case VARIABLE -> isInterop(((VariableTree) user.getLeaf()).getType());
      case ASSIGNMENT -> {
        TreePath target = Syntax.child(user, Syntax.targetOf(user.getLeaf()));
        yield typing.is(target, "interop")
            && !(target.getLeaf() instanceof ArrayAccessTree)
            && Destinations.of(user).stream().allMatch(this::staysBuffer);
      }
      case RETURN ->
          Syntax.enclosing(user, LambdaExpressionTree.class) == null
              && isInterop(
                  ((MethodTree) Syntax.enclosing(user, MethodTree.class).getLeaf())
                      .getReturnType());
      case MEMBER_SELECT -> isDeclaredInInterop(Syntax.nameOf(user.getLeaf()), user);
      default -> false;
    };
  }

  private boolean isInterop(Tree type) {
    return Syntax.typeName(type).equals(unit.profile().className("interop"));
  }

  private boolean isOwnMethod(TreePath call) {
    return isDeclaredInInterop(Syntax.nameOf(call.getLeaf()), call);
  }

  private boolean isDeclaredInInterop(String name, TreePath use) {
    List<TypeElement> owners =
        use.getLeaf() instanceof MemberSelectTree
            ? typing.ownersOfField(use)
            : typing.ownersOf(use);
    return owners.stream()
        .filter(owner -> typing.is(owner.asType(), "interop"))
        .flatMap(owner -> owner.getEnclosedElements().stream())
        .anyMatch(
            member ->
                member.getSimpleName().contentEquals(name)
                    && !member.getModifiers().contains(Modifier.NATIVE));
  }

  private static boolean onlyIdentifies(TreePath call) {
    String name = Syntax.calleeOf(call);
    return List.of("isNull", "equals", "hashCode", "toString").contains(name)
        || (name.equals("address")
            && Destinations.of(call).stream()
                .allMatch(address -> Destinations.isComparison(address.getParentPath())));
  }

  private boolean takesBuffer(TreePath call, int position) {
    boolean isKnownNative =
        natives.stream()
            .anyMatch(
                each ->
                    each.javaNames().contains(Syntax.calleeOf(call))
                        && each.arity() == Syntax.arguments(call).size()
                        && (!(each instanceof BufferTaker taker)
                            || taker.buffers().contains(position)));
    List<ExecutableElement> callees = typing.calleesOf(call);
    if (callees.isEmpty()) {
      return isKnownNative || Placement.isCallOnScope(unit, call);
    }
    boolean fits = false;
    for (ExecutableElement callee : callees) {
      List<? extends VariableElement> params = callee.getParameters();
      TypeMirror type = params.get(Math.min(position, params.size() - 1)).asType();
      if (typing.is(type, "interop") && (isKnownNative || !isNative(callee))) {
        fits = true;
      } else if (typing.is(type, "interop") || mayTakeAnyPointer(type)) {
        return Placement.isCallOnScope(unit, call);
      }
    }
    return fits;
  }

  private boolean isNative(ExecutableElement method) {
    return method.getModifiers().contains(Modifier.NATIVE)
        || unit.profile().lists("interfaces", method.getEnclosingElement().getSimpleName());
  }

  private static boolean mayTakeAnyPointer(TypeMirror type) {
    return type.getKind() == TypeKind.TYPEVAR
        || type.getKind() == TypeKind.ARRAY
        || List.of("Object", "Pointer", "AutoCloseable").contains(Typing.simpleName(type));
  }
}
