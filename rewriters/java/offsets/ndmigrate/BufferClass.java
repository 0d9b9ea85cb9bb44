package ndmigrate;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import ndmigrate.Protocol.Remark;

/**
 * A buffer class with an offset, as far as its own text shows that a view is nothing but its parent
 * at an offset.
 */
final class BufferClass {
  /**
   * A constructor that makes a view, by the positions of its parameters.
   *
   * @param isRelative whether it adds the parent's offset
   */
  record ViewConstructor(TreePath declaration, int parent, int offset, boolean isRelative) {}

  final Unit unit;
  final TreePath field;
  final TreePath type;
  final List<Remark> blockers = new ArrayList<>();
  final List<ViewConstructor> views = new ArrayList<>();

  /** The fields in which a view may differ from its parent, beside the offset. */
  final Set<String> ownFields = new TreeSet<>();

  /** The statements that set the offset to zero. */
  final List<TreePath> zeroings = new ArrayList<>();

  BufferClass(Unit unit, TreePath field) {
    this.unit = unit;
    this.field = field;
    type = field.getParentPath();
    TreePath start = Locals.initializerOf(field);
    if (start != null && !Syntax.isZero(start)) {
      block(field, "its initial value is not zero");
    }
    Syntax.all(type, ExpressionTree.class).stream()
        .filter(use -> isOffset(use) && Locals.isAssigned(use))
        .forEach(this::readWrite);
    for (TreePath member : Syntax.members(type, Tree.class)) {
      if (runsForEachObject(member)) {
        block(member, "this runs for each view, and would no longer");
      }
    }
  }

  String name() {
    return ((ClassTree) type.getLeaf()).getSimpleName().toString();
  }

  String offsetName() {
    return ((VariableTree) field.getLeaf()).getName().toString();
  }

  String offsetType() {
    return ((VariableTree) field.getLeaf()).getType().toString();
  }

  boolean isOffset(TreePath node) {
    return Syntax.nameOf(node.getLeaf()).equals(offsetName())
        && unit.trees().getElement(field).equals(unit.trees().getElement(node));
  }

  /** The methods that only return the offset. */
  List<TreePath> getters() {
    return Syntax.members(type, MethodTree.class).stream()
        .filter(method -> ((MethodTree) method.getLeaf()).getParameters().isEmpty())
        .filter(method -> Syntax.soleResultOf(method) != null)
        .filter(method -> isOwn(Syntax.soleResultOf(method), offsetName()))
        .filter(
            method ->
                ((MethodTree) method.getLeaf()).getReturnType().toString().equals(offsetType()))
        .toList();
  }

  private void block(TreePath where, String text) {
    blockers.add(new Remark(unit.place(where), text));
  }

  private boolean runsForEachObject(TreePath member) {
    if (member.getLeaf() instanceof VariableTree variable) {
      TreePath value = Locals.initializerOf(member);
      return !variable.getModifiers().getFlags().contains(Modifier.STATIC)
          && value != null
          && !(value.getLeaf() instanceof NewClassTree && Syntax.arguments(value).isEmpty())
          && !new Effects(unit).isPure(value);
    }
    return (member.getLeaf() instanceof BlockTree block && !block.isStatic())
        || (member.getLeaf() instanceof MethodTree method
            && method.getName().contentEquals("finalize"));
  }

  private void readWrite(TreePath target) {
    TreePath write = target.getParentPath();
    TreePath statement = write.getParentPath();
    TreePath method = Syntax.enclosing(write, MethodTree.class);
    if (!(write.getLeaf() instanceof AssignmentTree assignment)
        || method == null
        || ((MethodTree) method.getLeaf()).getReturnType() != null
        || statement.getParentPath().getParentPath().getLeaf() != method.getLeaf()
        || !isOwn(target, offsetName())) {
      block(target, "the offset is set here, and not by a plain statement of a constructor");
    } else if (Syntax.isZero(Syntax.child(write, assignment.getExpression()))) {
      zeroings.add(statement);
    } else {
      readView(method, Syntax.bare(Syntax.child(write, assignment.getExpression())));
    }
  }

  private void readView(TreePath constructor, TreePath offset) {
    List<? extends VariableTree> params = ((MethodTree) constructor.getLeaf()).getParameters();
    List<String> names = DeclarationEdits.parameterNamesOf((MethodTree) constructor.getLeaf());
    List<String> parents =
        params.stream()
            .filter(param -> new Typing(unit).is(Syntax.child(constructor, param), "buffer"))
            .map(param -> param.getName().toString())
            .toList();
    if (parents.size() != 1) {
      block(offset, "this constructor sets an offset, and has no parent that an array could share");
      return;
    }
    String parent = parents.get(0);
    Tree own = offset.getLeaf();
    if (own instanceof BinaryTree sum && sum.getKind() == Tree.Kind.PLUS) {
      own =
          isOffsetOf(sum.getLeftOperand(), parent)
              ? sum.getRightOperand()
              : isOffsetOf(sum.getRightOperand(), parent) ? sum.getLeftOperand() : own;
    }
    int position = names.indexOf(own.toString());
    if (position < 0
        || !params.get(position).getType().toString().equals(offsetType())
        || views.stream().anyMatch(view -> view.declaration.getLeaf() == constructor.getLeaf())) {
      block(offset, "the offset is not a parameter of its own type, alone or plus the parent's");
      return;
    }
    views.add(
        new ViewConstructor(constructor, names.indexOf(parent), position, own != offset.getLeaf()));
    readSharing(constructor, parent);
  }

  private boolean isOffsetOf(Tree term, String parent) {
    return term.toString().equals(parent + "." + offsetName())
        || getters().stream()
            .map(getter -> parent + "." + ((MethodTree) getter.getLeaf()).getName() + "()")
            .anyMatch(term.toString()::equals);
  }

  /** The constructor will not run, so it may only set fields. */
  private void readSharing(TreePath constructor, String parent) {
    Set<String> shared = new HashSet<>(Set.of(offsetName()));
    List<TreePath> others = new ArrayList<>();
    BlockTree body = ((MethodTree) constructor.getLeaf()).getBody();
    for (StatementTree each : body.getStatements()) {
      TreePath statement = Syntax.child(Syntax.child(constructor, body), each);
      if (unit.end(each) < 0 || each.toString().equals("super();")) {
        continue;
      }
      if (!(each instanceof ExpressionStatementTree plain)
          || !(plain.getExpression() instanceof AssignmentTree assignment)) {
        others.add(statement);
        continue;
      }
      TreePath write = Syntax.child(statement, assignment);
      String name = Syntax.nameOf(assignment.getVariable());
      TreePath value = Syntax.child(write, assignment.getExpression());
      if (!isOwn(Syntax.child(write, assignment.getVariable()), name)
          || !(name.equals(offsetName()) || new Effects(unit).isPure(value))) {
        others.add(statement);
      } else if (value.getLeaf().toString().equals(parent + "." + name)) {
        shared.add(name);
      }
    }
    if (!others.isEmpty()) {
      block(others.get(0), "the constructor of a view does more than to share its parent's fields");
    }
    for (TreePath member : Syntax.members(type, VariableTree.class)) {
      VariableTree variable = (VariableTree) member.getLeaf();
      Set<Modifier> flags = variable.getModifiers().getFlags();
      if (!flags.contains(Modifier.STATIC)
          && member.getLeaf() != field.getLeaf()
          && !(flags.contains(Modifier.FINAL) && shared.contains(variable.getName().toString()))) {
        ownFields.add(variable.getName().toString());
      }
    }
  }

  /** Whether the node names an instance field of this very object. */
  private boolean isOwn(TreePath node, String name) {
    String text = node.getLeaf().toString();
    return (text.equals(name) || text.equals("this." + name))
        && unit.trees().getElement(node) instanceof VariableElement variable
        && variable.getKind() == ElementKind.FIELD
        && !variable.getModifiers().contains(Modifier.STATIC);
  }
}
