package ndmigrate;

import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import ndmigrate.Protocol.Obstacle;
import ndmigrate.Protocol.Place;
import ndmigrate.Protocol.Remark;
import ndmigrate.Protocol.Signature;

/** Where the Java sources declare, call or otherwise depend on some C functions. */
final class Uses<F extends Signature> {
  enum Kind {
    DECLARATION,
    CALL,
    /** A call of a method with that name and arity, on something of unknown type. */
    DOUBTFUL_CALL,
    REFERENCE,
    IMPLEMENTATION,
    /** A declaration that JavaCPP binds to the function under another name. */
    ALIAS
  }

  record Use<F>(F function, Kind kind, Unit unit, TreePath path) {
    Place place() {
      return unit.place(path);
    }
  }

  private final Project project;
  private final List<F> functions;
  private final List<Use<F>> found = new ArrayList<>();
  private final List<Unit> attributed;
  private final List<Unit> unreadable = new ArrayList<>();

  Uses(Project project, List<F> functions) {
    this.project = project;
    this.functions = functions;
    Set<String> names =
        functions.stream()
            .flatMap(function -> function.javaNames().stream())
            .collect(Collectors.toSet());
    List<Unit> relevant = new ArrayList<>();
    for (Unit unit : Compiler.parse(project, project.mentioning(names))) {
      if (!unit.errors().isEmpty()) {
        unreadable.add(unit);
      } else if (project.isGenerated(unit.source())) {
        collect(unit, this::isDeclaration);
      } else if (Syntax.all(unit.root(), Tree.class).stream().anyMatch(this::mayBeUse)) {
        relevant.add(unit);
      }
    }
    attributed = Compiler.attribute(project, relevant);
    attributed.forEach(unit -> collect(unit, node -> true));
  }

  /** The files that had to be compiled to find the uses. */
  List<Unit> attributed() {
    return attributed;
  }

  void requireReadable() {
    unreadable.forEach(Unit::requireReadable);
  }

  /** File by file, and within one the inner before the outer. */
  List<Use<F>> all() {
    return found;
  }

  List<Use<F>> editable(Kind kind) {
    return found.stream()
        .filter(use -> use.kind() == kind && !use.unit().source().isExcluded())
        .toList();
  }

  /** What stands in the way of changing the function, apart from calls that are plainly of it. */
  List<Obstacle> obstaclesTo(F function) {
    List<Obstacle> obstacles = new ArrayList<>();
    for (Unit unit : unreadable) {
      if (!unit.source().isExcluded()
          && function.javaNames().stream().anyMatch(unit.source()::mentions)) {
        Remark error = unit.describe(unit.errors().get(0));
        String text = "a Java file that mentions it does not parse: " + error.text();
        obstacles.add(new Obstacle(error.where(), text, false));
      }
    }
    for (Use<F> use : found) {
      String text =
          switch (use.kind()) {
            case REFERENCE -> "a Java method reference names it; write a lambda that calls it";
            case IMPLEMENTATION -> "a Java class implements it";
            case DOUBTFUL_CALL ->
                "this may be a call of it, but the receiver's type is unknown; pass"
                    + " --java-classpath";
            case ALIAS -> "Java declares it under another name";
            case DECLARATION, CALL -> "";
          };
      if (use.function() == function && !text.isEmpty() && !use.unit().source().isExcluded()) {
        obstacles.add(new Obstacle(use.place(), text, use.kind() != Kind.IMPLEMENTATION));
      }
    }
    return obstacles;
  }

  /** The obstacles to all of the functions. */
  List<Trouble> troubles() {
    List<Trouble> troubles = new ArrayList<>();
    for (F function : functions) {
      obstaclesTo(function)
          .forEach(each -> troubles.add(Trouble.of(function, each.where(), each.text())));
    }
    return troubles;
  }

  private boolean mayBeUse(TreePath node) {
    return mayBeNamed(node.getLeaf())
        && functions.stream().anyMatch(function -> fits(function, node.getLeaf()));
  }

  private static boolean mayBeNamed(Tree node) {
    return node instanceof MethodTree
        || node instanceof MethodInvocationTree
        || node instanceof MemberReferenceTree;
  }

  private boolean isDeclaration(TreePath node) {
    return node.getLeaf() instanceof MethodTree method
        && method.getModifiers().getFlags().contains(Modifier.NATIVE);
  }

  private boolean fits(F function, Tree node) {
    if (node instanceof MethodTree method) {
      return method.getParameters().size() == function.arity()
          && (function.javaNames().contains(method.getName().toString())
              || isBoundTo(method, function))
          && function.pointers().stream()
              .map(param -> method.getParameters().get(param).getType())
              .allMatch(this::mayBePart);
    }
    if (node instanceof MethodInvocationTree call) {
      return call.getArguments().size() == function.arity()
          && function.javaNames().contains(Syntax.nameOf(call));
    }
    return node instanceof MemberReferenceTree
        && function.javaNames().contains(Syntax.nameOf(node));
  }

  private boolean isBoundTo(MethodTree method, F function) {
    return method.getModifiers().getAnnotations().stream()
        .filter(annotation -> Syntax.nameOf(annotation.getAnnotationType()).equals("Name"))
        .anyMatch(annotation -> annotation.toString().contains('"' + function.name() + '"'));
  }

  private boolean mayBePart(Tree type) {
    return !(type instanceof PrimitiveTypeTree)
        && !List.of("String", project.profile().handle(), project.profile().className("array"))
            .contains(Syntax.nameOf(type).isEmpty() ? type.toString() : Syntax.nameOf(type));
  }

  private void collect(Unit unit, Predicate<TreePath> filter) {
    for (TreePath node : Syntax.all(unit.root(), Tree.class)) {
      for (F function : mayBeNamed(node.getLeaf()) ? functions : List.<F>of()) {
        if (fits(function, node.getLeaf()) && filter.test(node)) {
          kindOf(unit, node, function)
              .ifPresent(kind -> found.add(new Use<>(function, kind, unit, node)));
        }
      }
    }
  }

  /** Empty for a namesake. */
  private Optional<Kind> kindOf(Unit unit, TreePath node, F function) {
    if (node.getLeaf() instanceof MethodTree method) {
      if (!function.javaNames().contains(method.getName().toString())) {
        return Optional.of(Kind.ALIAS);
      }
      if (isDeclaration(node)) {
        return Optional.of(Kind.DECLARATION);
      }
      List<TypeElement> lineage = new Typing(unit).lineageOf(node.getParentPath());
      boolean overridesNative =
          methodsOf(lineage.stream().skip(1).toList(), function).anyMatch(Uses::isNative);
      return Optional.of(method.getBody() == null ? Kind.DECLARATION : Kind.IMPLEMENTATION)
          .filter(kind -> isInterface(lineage) || overridesNative);
    }
    boolean isCall = node.getLeaf() instanceof MethodInvocationTree;
    if (isCall && !mayTakeParts(unit, node, function)) {
      return Optional.empty();
    }
    List<TypeElement> owners = new Typing(unit).ownersOf(node);
    if (isInterface(owners) || methodsOf(owners, function).anyMatch(Uses::isNative)) {
      return Optional.of(isCall ? Kind.CALL : Kind.REFERENCE);
    }
    boolean isKnown =
        !owners.isEmpty() && owners.stream().allMatch(owner -> Typing.isResolved(owner.asType()));
    if (!isCall || isKnown || methodsOf(owners, function).findAny().isPresent()) {
      return Optional.empty();
    }
    if (passesShape(unit, node, function)) {
      return Optional.of(Kind.CALL);
    }
    return Optional.of(Kind.DOUBTFUL_CALL).filter(kind -> owners.isEmpty());
  }

  private boolean isInterface(List<TypeElement> lineage) {
    return Typing.hasName(lineage, project.profile().all("interfaces"));
  }

  private static boolean isNative(ExecutableElement method) {
    return method.getModifiers().contains(Modifier.NATIVE);
  }

  static Stream<ExecutableElement> methodsOf(List<TypeElement> owners, Signature function) {
    return owners.stream()
        .flatMap(owner -> ElementFilter.methodsIn(owner.getEnclosedElements()).stream())
        .filter(method -> function.javaNames().contains(method.getSimpleName().toString()))
        .filter(method -> method.getParameters().size() == function.arity());
  }

  /** False if an argument's type shows that another overload is meant. */
  private boolean mayTakeParts(Unit unit, TreePath call, F function) {
    List<TreePath> arguments = Syntax.arguments(call);
    List<String> others =
        List.of("String", project.profile().handle(), project.profile().className("array"));
    return function.pointers().stream()
        .map(param -> new Typing(unit).typeOf(arguments.get(param)))
        .filter(Objects::nonNull)
        .noneMatch(
            type -> type.getKind().isPrimitive() || others.contains(Typing.simpleName(type)));
  }

  private boolean passesShape(Unit unit, TreePath call, F function) {
    List<TreePath> arguments = Syntax.arguments(call);
    return function.pointers().stream()
        .map(arguments::get)
        .anyMatch(
            argument ->
                new Origins(unit).of(argument, Origins.Part.SHAPE_POINTER).isPresent()
                    || Typing.simpleName(new Typing(unit).typeOf(argument)).equals("LongPointer"));
  }
}
