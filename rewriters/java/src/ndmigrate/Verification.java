package ndmigrate;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import ndmigrate.Protocol.Remark;
import ndmigrate.Protocol.Rewrite;
import ndmigrate.Protocol.Signature;

/**
 * Compiles the changed files before and after, in memory, and keeps the errors that are new.
 *
 * @param compiled files of the project that are compiled already
 * @param added the classes that the new text may name for the first time
 * @param functions those that the edits are for
 */
record Verification(
    Project project, List<Unit> compiled, Set<String> added, List<? extends Signature> functions) {
  /**
   * @param node the expression that it is about, or null
   */
  private record CompileError(Unit unit, Diagnostic<?> said, TreePath node) {
    /** Messages name the types of arguments, so the same error may be worded anew. */
    String key() {
      String name = node == null ? "" : Syntax.nameOf(node.getLeaf());
      return unit.source().path() + " " + said.getCode() + " " + name;
    }
  }

  Rewrite of(Collection<Source> edited, List<Trouble> known) {
    return of(edited, Set.of(), known);
  }

  /**
   * Generated sources change in memory only, to stand for what will be generated.
   *
   * @param dependants the paths of files that are not edited, and may break all the same
   */
  Rewrite of(Collection<Source> edited, Set<String> dependants, List<Trouble> known) {
    List<Source> changed = new ArrayList<>(edited);
    changed.removeIf(source -> source.equals(project.sources().get(source.path())));
    Set<String> toRegenerate = new TreeSet<>();
    Map<String, String> texts = new TreeMap<>();
    for (Source source : changed) {
      if (project.isGenerated(source)) {
        toRegenerate.add(source.path());
      } else {
        texts.put(source.path(), source.encode(source.text()));
      }
    }
    Set<String> paths = new TreeSet<>(dependants);
    paths.addAll(texts.keySet());
    List<Trouble> troubles = known.isEmpty() ? newErrors(project.with(changed), paths) : known;
    return new Rewrite(
        texts,
        toRegenerate,
        troubles.stream().map(Trouble::remark).toList(),
        functions.stream().map(function -> firstOf(troubles, function)).toList());
  }

  private static Remark firstOf(List<Trouble> troubles, Signature function) {
    return troubles.stream()
        .filter(trouble -> trouble.culprit() == function)
        .findFirst()
        .map(Trouble::remark)
        .orElse(null);
  }

  /** The function whose call or declaration holds the error, or the only one in its statement. */
  private Signature culpritOf(CompileError error) {
    Unit unit = error.unit();
    long at = error.said().getPosition();
    for (TreePath node : Syntax.all(unit.root(), Tree.class)) {
      if (unit.start(node) > at || at >= unit.end(node)) {
        continue;
      }
      Tree leaf = node.getLeaf();
      boolean isLast =
          leaf instanceof MethodTree
              || (leaf instanceof StatementTree
                  && !(node.getParentPath().getLeaf() instanceof MethodTree));
      List<Signature> named =
          (isLast ? Syntax.all(node, Tree.class) : List.of(node))
              .stream().flatMap(each -> functionsNamedBy(each.getLeaf())).distinct().toList();
      if (isLast || !named.isEmpty()) {
        return named.size() == 1 ? named.get(0) : null;
      }
    }
    return null;
  }

  private Stream<Signature> functionsNamedBy(Tree node) {
    String name =
        node instanceof MethodTree method
            ? method.getName().toString()
            : node instanceof MethodInvocationTree ? Syntax.nameOf(node) : "";
    return functions.stream()
        .filter(function -> function.javaNames().contains(name) || function.newName().equals(name))
        .map(Signature.class::cast);
  }

  List<Trouble> newErrors(Project after, Set<String> paths) {
    List<CompileError> errors = new ArrayList<>(errorsIn(compile(after, paths)));
    errors.removeIf(this::comesFromClassPath);
    Set<String> unknown = new TreeSet<>();
    errors.forEach(error -> unknown.add(error.unit().source().path()));
    compiled.forEach(unit -> unknown.remove(unit.source().path()));
    Map<String, Integer> known = new HashMap<>();
    for (List<Unit> units : List.of(compiled, compile(project, unknown))) {
      errorsIn(units).forEach(error -> known.merge(error.key(), 1, Integer::sum));
    }
    Set<String> knownKeys = Set.copyOf(known.keySet());
    List<Trouble> found = new ArrayList<>();
    for (CompileError error : errors) {
      boolean wasMissing =
          knownKeys.contains(error.key()) && error.said().getCode().contains("cant.resolve");
      if (!wasMissing && known.merge(error.key(), -1, Integer::sum) < 0) {
        Remark remark = error.unit().describe(error.said());
        found.add(
            new Trouble(culpritOf(error), new Remark(remark.where(), "javac: " + remark.text())));
      }
    }
    return found;
  }

  private static List<Unit> compile(Project state, Set<String> paths) {
    List<Source> sources =
        paths.stream().map(state.sources()::get).filter(Objects::nonNull).toList();
    return Compiler.attribute(state, Compiler.parse(state, sources));
  }

  private static List<CompileError> errorsIn(List<Unit> units) {
    List<CompileError> errors = new ArrayList<>();
    for (Unit unit : units) {
      Map<List<Long>, TreePath> byRange = new HashMap<>();
      for (TreePath node : Syntax.all(unit.root(), ExpressionTree.class)) {
        byRange.putIfAbsent(List.of((long) unit.start(node), (long) unit.end(node)), node);
      }
      for (Diagnostic<?> said : unit.errors()) {
        errors.add(
            new CompileError(
                unit, said, byRange.get(List.of(said.getStartPosition(), said.getEndPosition()))));
      }
    }
    return errors;
  }

  /**
   * Whether the error shows only that a library is not on the class path, or Lombok did not run.
   */
  private boolean comesFromClassPath(CompileError error) {
    TreePath node = error.node();
    if (node == null) {
      return false;
    }
    Typing typing = new Typing(error.unit());
    if (Locals.isMethodName(node)) {
      TreePath call = node.getParentPath();
      return error.said().getCode().contains("cant.resolve")
          && (typing.lombokField(call).isPresent()
              || !typing.ownersOf(call).stream()
                  .allMatch(owner -> Typing.isResolved(owner.asType())));
    }
    if (error.said().getCode().contains("cant.resolve")
        && !project.sources().containsKey(error.unit().source().path())
        && !typing.ownersOfField(node).stream()
            .allMatch(owner -> Typing.isResolved(owner.asType()))) {
      return true;
    }
    Tree named =
        node.getLeaf() instanceof MemberSelectTree select && Syntax.nameOf(select).equals("Scope")
            ? select.getExpression()
            : node.getLeaf();
    return added.stream()
        .filter(name -> Syntax.simpleName(name).equals(Syntax.nameOf(named)))
        .anyMatch(name -> error.unit().task().getElements().getTypeElement(name) == null);
  }
}
