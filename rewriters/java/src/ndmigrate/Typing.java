package ndmigrate;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;

/** The types of expressions, also where javac has none because Lombok did not run. */
record Typing(Unit unit) {
  private static final List<TypeKind> UNPROMOTED =
      List.of(TypeKind.INT, TypeKind.LONG, TypeKind.FLOAT, TypeKind.DOUBLE);

  /** Null if nothing is known. A class that is named but missing has the kind ERROR. */
  TypeMirror typeOf(TreePath node) {
    Tree leaf = node.getLeaf();
    if (leaf instanceof ParenthesizedTree wrapped) {
      return typeOf(Syntax.child(node, wrapped.getExpression()));
    }
    TreePath local = Locals.declarationOf(node);
    if (local != null && Locals.hasInferredType(unit, (VariableTree) local.getLeaf())) {
      TreePath value = Locals.initializerOf(local);
      if (value != null) {
        return typeOf(value);
      }
    }
    TypeMirror type = unit.trees().getTypeMirror(node);
    if (isResolved(type)) {
      return type;
    }

    if (leaf instanceof MethodInvocationTree) {
      return resultOf(node);
    }
    if (leaf instanceof BinaryTree operation) {
      return resultOf(node, operation);
    }
    if (leaf instanceof NewClassTree creation) {
      return unit.trees().getTypeMirror(Syntax.child(node, creation.getIdentifier()));
    }
    if (leaf instanceof ConditionalExpressionTree choice) {
      TreePath one = Syntax.child(node, choice.getTrueExpression());
      TreePath other = Syntax.child(node, choice.getFalseExpression());
      return Syntax.isNull(one) ? typeOf(other) : Syntax.isNull(other) ? typeOf(one) : null;
    }
    if (leaf instanceof TypeCastTree cast) {
      return unit.trees().getTypeMirror(Syntax.child(node, cast.getType()));
    }
    return unit.trees().getElement(node) instanceof VariableElement variable
        ? variable.asType()
        : null;
  }

  /** Of a test, or of arithmetic on two numbers of one type. */
  private TypeMirror resultOf(TreePath node, BinaryTree operation) {
    TypeMirror left = typeOf(Syntax.child(node, operation.getLeftOperand()));
    TypeMirror right = typeOf(Syntax.child(node, operation.getRightOperand()));
    boolean areAlike =
        left != null
            && right != null
            && left.getKind() == right.getKind()
            && UNPROMOTED.contains(left.getKind());
    return switch (operation.getKind()) {
      case LESS_THAN,
              LESS_THAN_EQUAL,
              GREATER_THAN,
              GREATER_THAN_EQUAL,
              EQUAL_TO,
              NOT_EQUAL_TO,
              CONDITIONAL_AND,
              CONDITIONAL_OR ->
          unit.task().getTypes().getPrimitiveType(TypeKind.BOOLEAN);
      default -> areAlike ? left : null;
    };
  }

  static boolean isResolved(TypeMirror type) {
    return type != null && type.getKind() != TypeKind.ERROR && type.getKind() != TypeKind.NONE;
  }

  /** The result of the method of that name and arity, or else the field of a Lombok getter. */
  private TypeMirror resultOf(TreePath call) {
    String name = Syntax.calleeOf(call);
    int arity = Syntax.arguments(call).size();
    // Once, or a chain of unknown calls would double the work with each link.
    List<TypeElement> owners = ownersOf(call);
    for (TypeElement owner : owners) {
      for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
        if (method.getSimpleName().contentEquals(name) && method.getParameters().size() == arity) {
          return method.getReturnType().getKind() == TypeKind.TYPEVAR
              ? null
              : method.getReturnType();
        }
      }
    }
    return lombokField(call, owners).map(Element::asType).orElse(null);
  }

  Optional<VariableElement> lombokField(TreePath call) {
    return lombokField(call, ownersOf(call));
  }

  private static Optional<VariableElement> lombokField(TreePath call, List<TypeElement> owners) {
    String name = Syntax.calleeOf(call);
    return owners.stream()
        .flatMap(owner -> ElementFilter.fieldsIn(owner.getEnclosedElements()).stream())
        .filter(field -> name.equalsIgnoreCase("get" + field.getSimpleName()))
        .filter(field -> Syntax.arguments(call).isEmpty())
        .findFirst();
  }

  /** The classes whose members a call or a method reference may reach, the nearest first. */
  List<TypeElement> ownersOf(TreePath use) {
    TreePath receiver = Syntax.receiver(use);
    if (receiver != null) {
      return lineage(typeOf(receiver));
    }
    List<TypeElement> owners = new ArrayList<>();
    for (TreePath outer = use; outer != null; outer = outer.getParentPath()) {
      if (outer.getLeaf() instanceof ClassTree) {
        owners.addAll(lineageOf(outer));
      }
    }
    for (ImportTree line : unit.tree().getImports()) {
      if (line.isStatic()
          && line.getQualifiedIdentifier() instanceof MemberSelectTree member
          && List.of("*", Syntax.nameOf(use.getLeaf())).contains(Syntax.nameOf(member))) {
        owners.addAll(
            lineage(
                unit.trees()
                    .getTypeMirror(
                        Syntax.child(Syntax.child(unit.root(), line), member.getExpression()))));
      }
    }
    return owners;
  }

  /** The classes that may declare a field which is selected, or which its own class names. */
  List<TypeElement> ownersOfField(TreePath field) {
    return field.getLeaf() instanceof MemberSelectTree select
        ? lineage(typeOf(Syntax.child(field, select.getExpression())))
        : lineageAround(field);
  }

  /** That of the innermost class. */
  List<TypeElement> lineageAround(TreePath node) {
    TreePath owner = node;
    while (owner != null && !(owner.getLeaf() instanceof ClassTree)) {
      owner = owner.getParentPath();
    }
    return owner == null ? List.of() : lineageOf(owner);
  }

  List<TypeElement> lineageOf(TreePath classDeclaration) {
    Element declared = unit.trees().getElement(classDeclaration);
    return lineage(declared == null ? null : declared.asType());
  }

  /** The type's class and all that it inherits from, missing ones included. */
  static List<TypeElement> lineage(TypeMirror type) {
    if (type instanceof TypeVariable variable) {
      return lineage(variable.getUpperBound());
    }
    List<TypeElement> found = new ArrayList<>();
    if (type instanceof DeclaredType declared && declared.asElement() instanceof TypeElement own) {
      found.add(own);
      if (isResolved(type)) {
        found.addAll(lineage(own.getSuperclass()));
        own.getInterfaces().forEach(parent -> found.addAll(lineage(parent)));
      }
    }
    return found;
  }

  /** What a call or a creation may reach: what javac found, or else all of that name and arity. */
  List<ExecutableElement> calleesOf(TreePath call) {
    List<TreePath> arguments = Syntax.arguments(call);
    if (unit.trees().getElement(call) instanceof ExecutableElement found
        && arguments.stream().allMatch(each -> isResolved(unit.trees().getTypeMirror(each)))) {
      return List.of(found);
    }
    String name = Syntax.calleeOf(call);
    List<TypeElement> owners = ownersOf(call);
    if (call.getLeaf() instanceof NewClassTree || List.of("this", "super").contains(name)) {
      owners = name.isEmpty() ? lineage(typeOf(call)) : lineageAround(call);
      owners = owners.stream().skip(name.equals("super") ? 1 : 0).limit(1).toList();
      name = "<init>";
    }
    List<ExecutableElement> fitting = new ArrayList<>();
    for (TypeElement owner : owners) {
      for (Element member : owner.getEnclosedElements()) {
        if (member instanceof ExecutableElement method
            && method.getSimpleName().contentEquals(name)
            && (method.getParameters().size() == arguments.size() || method.isVarArgs())) {
          fitting.add(method);
        }
      }
    }
    return fitting;
  }

  /** Whether the type is the class under the profile's key, or a subclass. */
  boolean is(TypeMirror type, String key) {
    return hasName(lineage(type), List.of(unit.profile().className(key)));
  }

  static boolean hasName(List<TypeElement> classes, Collection<String> names) {
    return classes.stream().anyMatch(each -> names.contains(each.getSimpleName().toString()));
  }

  /** False only if the expression is known not to be of the class under the profile's key. */
  boolean mayBe(TreePath expression, String key) {
    return typeOf(expression) == null || is(expression, key);
  }

  boolean is(TreePath expression, String key) {
    return is(typeOf(expression), key);
  }

  static String simpleName(TypeMirror type) {
    return type instanceof DeclaredType declared
        ? Syntax.simpleName(declared.asElement().getSimpleName().toString())
        : Objects.toString(type, "");
  }
}
