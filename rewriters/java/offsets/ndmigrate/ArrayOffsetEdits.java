package ndmigrate;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import ndmigrate.BufferClass.ViewConstructor;
import ndmigrate.Protocol.Remark;
import ndmigrate.ViewFlow.Slot;
import ndmigrate.ViewOffsets.Offset;

/** The edits of one file that make each view its parent, and carry its offset beside it. */
final class ArrayOffsetEdits {
  private final Unit unit;
  private final Edits edits;
  private final ViewFlow flow;
  private final BufferClass buffer;
  private final Recipients recipients;
  private final ViewOffsets offsets;
  private final Set<Tree> usesMoved = new HashSet<>();
  private int viewsMoved;

  ArrayOffsetEdits(Unit unit, ViewFlow flow, Recipients recipients, Predicate<TreePath> mayEdit) {
    this.unit = unit;
    this.flow = flow;
    this.recipients = recipients;
    buffer = flow.buffer;
    edits = new Edits(unit);
    offsets = new ViewOffsets(unit, edits, flow, recipients.parameters);
    for (TreePath node : Syntax.all(unit.root(), Tree.class)) {
      if (unit.end(node) >= 0 && !flow.isInViewConstructor(node) && mayEdit.test(node)) {
        edit(node);
      }
    }
    if (unit == buffer.unit) {
      editBufferClass();
    }
    if (unit == flow.array.unit) {
      editArrayClass();
    }
  }

  Source result(Project project) {
    Source edited = edits.result();
    return viewsMoved == 0
        ? edited
        : Leftovers.tidy(project, unit, edited, Set.of("java.util.Objects"));
  }

  int viewsMoved() {
    return viewsMoved;
  }

  int usesMoved() {
    return usesMoved.size();
  }

  private void block(TreePath where, String text) {
    flow.blockers.add(new Remark(unit.place(where), text));
  }

  private void edit(TreePath node) {
    Tree leaf = node.getLeaf();
    ViewConstructor view = flow.viewMadeBy(unit, node);
    if (view != null) {
      replaceView(node, view);
    } else if (leaf instanceof MethodTree method) {
      addParameters(node, method);
    } else if (leaf instanceof MemberReferenceTree) {
      requireUnchanged(node);
    } else if (leaf instanceof AssignmentTree assignment) {
      storeOffset(node, assignment);
    } else if (leaf instanceof ExpressionTree && flow.readsOffset(unit, node)) {
      replaceRead(node);
    } else if (leaf instanceof MethodInvocationTree || leaf instanceof NewClassTree) {
      passOffsets(node);
    }
  }

  private Offset checked(Offset offset, TreePath user) {
    if (offset != Offset.ZERO) {
      usesMoved.add(user.getLeaf());
    }
    if (!offsets.holdsIn(offset, user)) {
      block(
          user,
          "the view's offset cannot be asked for again here; put its array or its offset in a final"
              + " local");
    }
    return offset;
  }

  private void replaceView(TreePath creation, ViewConstructor view) {
    List<TreePath> arguments = new ArrayList<>(Syntax.arguments(creation));
    TreePath parent = arguments.remove(view.parent());
    if (!(creation.getLeaf() instanceof NewClassTree made) || made.getClassBody() != null) {
      block(creation, "another constructor makes a view through this one");
    } else if (!arguments.stream()
        .allMatch(each -> new Effects(unit).isPure(each) && !mayThrow(each))) {
      block(creation, "an argument of this view has an effect, or may throw; put it in a local");
    }
    offsets.noteCreation(creation, view);
    // The constructor threw for a null parent.
    String text = edits.textOf(parent.getLeaf());
    boolean isNew = parent.getLeaf() instanceof NewClassTree || text.equals("this");
    edits.replace(creation.getLeaf(), isNew ? text : "Objects.requireNonNull(" + text + ")");
    viewsMoved++;
  }

  private static boolean mayThrow(TreePath number) {
    return Syntax.all(number, ExpressionTree.class).stream()
        .map(TreePath::getLeaf)
        .anyMatch(
            node ->
                node instanceof ArrayAccessTree
                    || (node instanceof BinaryTree operation
                        && List.of(Tree.Kind.DIVIDE, Tree.Kind.REMAINDER).contains(node.getKind())
                        && !(operation.getRightOperand() instanceof LiteralTree)));
  }

  private void replaceRead(TreePath read) {
    TreePath owner = ViewOffsets.ownerOf(read);
    Offset offset = checked(offsets.ofOwner(read), read);
    if (owner != null && offset.reads().isEmpty() && !new Effects(unit).isPure(owner)) {
      block(read, "finding the buffer whose offset is read has an effect; use a local");
    }
    if (offset != Offset.ZERO) {
      edits.replace(read.getLeaf(), offset.operand());
      return;
    }
    edits.replace(read.getLeaf(), buffer.offsetType().equals("long") ? "0L" : "0");
    if (read.getParentPath().getLeaf() instanceof BinaryTree sum
        && sum.getKind() == Tree.Kind.PLUS) {
      boolean isFirst = sum.getLeftOperand() == read.getLeaf();
      TreePath other =
          Syntax.child(
              read.getParentPath(), isFirst ? sum.getRightOperand() : sum.getLeftOperand());
      if (Typing.simpleName(new Typing(unit).typeOf(other)).equals(buffer.offsetType())
          && !flow.readsOffset(unit, other)) {
        edits.replace(
            isFirst ? unit.start(sum) : unit.end(other),
            isFirst ? unit.start(other) : unit.end(sum),
            "");
        dropParentheses(read.getParentPath(), other);
      }
    }
  }

  private void dropParentheses(TreePath sum, TreePath left) {
    TreePath around = sum.getParentPath();
    if (around.getLeaf() instanceof ParenthesizedTree
        && left.getLeaf() instanceof IdentifierTree
        && (around.getParentPath().getLeaf() instanceof TypeCastTree
            || around.getParentPath().getLeaf() instanceof BinaryTree)) {
      edits.replace(around.getLeaf(), Syntax.nameOf(left.getLeaf()));
    }
  }

  private void storeOffset(TreePath write, AssignmentTree assignment) {
    if (!flow.isDataField(unit, Syntax.child(write, assignment.getVariable()))) {
      return;
    }
    TreePath statement = write.getParentPath();
    if (!(statement.getParentPath().getLeaf() instanceof BlockTree)) {
      block(write, "the array's offset needs a statement beside this; put it in a block");
    }
    Offset offset = checked(offsets.of(Syntax.child(write, assignment.getExpression())), write);
    addLineAfter(statement, "this." + buffer.offsetName() + " = " + offset.text() + ";");
  }

  private void addLineAfter(TreePath node, String text) {
    Source source = unit.source();
    int start = unit.start(node);
    String rest = source.text().substring(unit.end(node), source.nextLine(unit.end(node))).strip();
    if (source.startsLine(start) && (rest.isEmpty() || rest.startsWith("//"))) {
      edits.insert(
          source.nextLine(unit.end(node)), source.indentAt(start) + text + source.newline());
    } else {
      edits.insert(unit.end(node), " " + text);
    }
  }

  private void passOffsets(TreePath call) {
    Element callee = flow.calleeOf(unit, call);
    List<TreePath> arguments = Syntax.arguments(call);
    if (recipients.indexed.containsKey(callee)) {
      Offset offset = checked(offsets.ofOwner(call), call);
      TreePath index = arguments.get(recipients.indexed.get(callee));
      if (offset != Offset.ZERO) {
        edits.replace(index.getLeaf(), offset.plus(offsets.asGiven(index)).text());
      }
    }
    for (Slot slot : recipients.slotsOf(callee)) {
      if (slot.position() != ViewFlow.THE_OBJECT) {
        TreePath argument = arguments.get(slot.position());
        edits.insert(unit.end(argument), ", " + checked(offsets.of(argument), call).text());
      } else if (offsets.ofOwner(call) != Offset.ZERO || !keepsOldForm(callee)) {
        String text = checked(offsets.ofOwner(call), call).text();
        edits.insert(unit.end(call) - 1, arguments.isEmpty() ? text : ", " + text);
      }
    }
  }

  /** The profile's accessors stay, since the handle's class and later runs know them so. */
  private boolean keepsOldForm(Element method) {
    List<Slot> slots = recipients.slotsOf(method);
    return slots.size() == 1
        && slots.get(0).position() == ViewFlow.THE_OBJECT
        && Accessors.KEYS.get("buffer").stream()
            .anyMatch(key -> unit.profile().lists(key, method.getSimpleName()));
  }

  private void addParameters(TreePath declaration, MethodTree method) {
    Element element = unit.trees().getElement(declaration);
    List<? extends VariableTree> params = method.getParameters();
    for (Slot slot : recipients.slotsOf(element)) {
      String added = buffer.offsetType() + " " + recipients.parameters.get(slot);
      if (slot.position() != ViewFlow.THE_OBJECT) {
        edits.insert(unit.end(params.get(slot.position())), ", " + added);
      } else if (params.isEmpty()) {
        edits.insert(unit.source().text().indexOf('(', unit.nameStart(method)) + 1, added);
      } else {
        edits.insert(unit.end(params.get(params.size() - 1)), ", " + added);
      }
    }
    if (keepsOldForm(element)) {
      List<String> arguments = new ArrayList<>(DeclarationEdits.parameterNamesOf(method));
      arguments.add("0");
      String call = method.getName() + "(" + String.join(", ", arguments) + ")";
      new DeclarationEdits(unit, edits).forward(declaration, call, edits.textOf(method));
    }
  }

  private void requireUnchanged(TreePath reference) {
    Element method = unit.trees().getElement(reference);
    if (!recipients.slotsOf(method).isEmpty() && !keepsOldForm(method)) {
      block(reference, "this method must be given an offset; write a lambda that calls it");
    }
  }

  private void editBufferClass() {
    DeclarationEdits declarations = new DeclarationEdits(unit, edits);
    buffer.zeroings.forEach(statement -> edits.remove(unit.start(statement), unit.end(statement)));
    buffer.views.forEach(view -> declarations.remove(view.declaration()));
    buffer.getters().forEach(declarations::remove);
    declarations.remove(buffer.field);
  }

  private void editArrayClass() {
    ArrayClass array = flow.array;
    String modifiers =
        ((VariableTree) array.dataField.getLeaf())
            .getModifiers().getFlags().stream()
                .map(flag -> flag + " ")
                .collect(Collectors.joining());
    addLineAfter(
        array.dataField, modifiers + buffer.offsetType() + " " + buffer.offsetName() + ";");
    edits.replace(Syntax.soleResultOf(array.offsetAccessor).getLeaf(), buffer.offsetName());
  }
}
