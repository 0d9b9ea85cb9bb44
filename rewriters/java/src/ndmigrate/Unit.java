package ndmigrate;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.tools.Diagnostic;
import ndmigrate.Protocol.Place;
import ndmigrate.Protocol.Remark;

/** One parsed file. Positions count the characters of its text. */
final class Unit {
  private final Profile profile;
  private final Source source;
  private final CompilationUnitTree tree;
  private final JavacTask task;
  private final List<Diagnostic<?>> errors;
  private final DocTrees trees;

  Unit(
      Profile profile,
      Source source,
      CompilationUnitTree tree,
      JavacTask task,
      List<Diagnostic<?>> errors) {
    this.profile = profile;
    this.source = source;
    this.tree = tree;
    this.task = task;
    this.errors = errors;
    trees = DocTrees.instance(task);
  }

  Profile profile() {
    return profile;
  }

  Source source() {
    return source;
  }

  CompilationUnitTree tree() {
    return tree;
  }

  JavacTask task() {
    return task;
  }

  List<Diagnostic<?>> errors() {
    return errors;
  }

  DocTrees trees() {
    return trees;
  }

  TreePath root() {
    return new TreePath(tree);
  }

  String packageName() {
    return Objects.toString(tree.getPackageName(), "");
  }

  String className() {
    return Syntax.qualify(packageName(), source.className());
  }

  int start(Tree node) {
    return (int) trees.getSourcePositions().getStartPosition(tree, node);
  }

  int end(Tree node) {
    return (int) trees.getSourcePositions().getEndPosition(tree, node);
  }

  int start(TreePath node) {
    return start(node.getLeaf());
  }

  int end(TreePath node) {
    return end(node.getLeaf());
  }

  String text(Tree node) {
    return source.text().substring(start(node), end(node));
  }

  /** Where the name of a call, a reference or a declaration starts. */
  int nameStart(Tree node) {
    if (node instanceof MethodInvocationTree call) {
      return end(call.getMethodSelect()) - Syntax.nameOf(call).length();
    }
    if (node instanceof MemberReferenceTree reference) {
      return end(reference) - reference.getName().length();
    }
    if (node instanceof MethodTree method && method.getReturnType() != null) {
      return source.find(method.getName().toString(), end(method.getReturnType()));
    }
    if (node instanceof VariableTree variable && variable.getType() != null) {
      int from = Math.max(start(node), start(variable.getType()) + 1);
      return source.find(variable.getName().toString(), from);
    }
    return start(node);
  }

  Place place(TreePath node) {
    return source.place(nameStart(node.getLeaf()));
  }

  /** One level of indentation, as the code around the node has it. */
  String indentStep(TreePath node) {
    String inner = source.indentAt(start(node));
    for (Tree outer : node.getParentPath()) {
      String indent = source.indentAt(Math.max(0, start(outer)));
      if (inner.length() > indent.length() && inner.startsWith(indent)) {
        return inner.substring(indent.length());
      }
    }
    return "    ";
  }

  /** A file that does not parse is never counted as clean. */
  void requireReadable() {
    if (!errors.isEmpty() && !source.isExcluded()) {
      Remark error = describe(errors.get(0));
      Place at = error.where();
      throw new BadInput("%s:%d:%d: %s".formatted(at.file(), at.line(), at.column(), error.text()));
    }
  }

  Remark describe(Diagnostic<?> error) {
    String message = error.getMessage(Locale.ROOT).replaceAll("\\s*\\n\\s*", "; ");
    return new Remark(
        source.place((int) Math.max(0, error.getPosition())), message.replaceAll(" +", " "));
  }
}
