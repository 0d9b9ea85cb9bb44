package ndmigrate;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.lang.model.type.TypeMirror;
import ndmigrate.Origins.Origin;
import ndmigrate.Origins.Part;
import ndmigrate.Protocol.Remark;
import ndmigrate.Protocol.Rewrite;
import ndmigrate.Protocol.ViewFactory;
import ndmigrate.Uses.Kind;
import ndmigrate.Uses.Use;

/** Takes the offset from each call of a view factory, and gives it to the handles over the view. */
final class OffsetMove {
  private static final String OVER_BUFFER = "overBuffer";
  private static final String AT_BYTE = "AtByte";

  private final Unit unit;
  private final Edits edits;
  private final Effects effects;
  private final List<Trouble> troubles;
  private final Set<Tree> removed = new HashSet<>();

  private OffsetMove(Unit unit, List<Trouble> troubles) {
    this.unit = unit;
    this.troubles = troubles;
    edits = new Edits(unit);
    effects = new Effects(unit);
  }

  static Rewrite run(Project project, List<ViewFactory> factories, Predicate<Use<?>> isChosen) {
    Uses<ViewFactory> uses = new Uses<>(project, factories);
    List<Trouble> troubles = uses.troubles();
    Map<Unit, OffsetMove> moves = new LinkedHashMap<>();
    Function<Use<?>, OffsetMove> moveIn =
        use -> moves.computeIfAbsent(use.unit(), unit -> new OffsetMove(unit, troubles));
    for (Use<ViewFactory> use : uses.editable(Kind.DECLARATION)) {
      new DeclarationEdits(use.unit(), moveIn.apply(use).edits)
          .convertFactory(use.path(), use.function());
    }
    uses.editable(Kind.CALL).stream()
        .filter(isChosen)
        .forEach(use -> moveIn.apply(use).move(use.path(), use.function()));
    List<Source> changed = new ArrayList<>();
    moves.forEach(
        (unit, move) ->
            changed.add(
                Leftovers.tidy(project, unit, move.edits.result(), Set.of(), move.removed)));
    return new Verification(project, uses.attributed(), Set.of(), factories).of(changed, troubles);
  }

  private void move(TreePath call, ViewFactory factory) {
    TreePath offset = Syntax.arguments(call).get(factory.offset());
    MethodInvocationTree making = (MethodInvocationTree) call.getLeaf();
    if (factory.keepsOffset()) {
      edits.replace(unit.nameStart(making), unit.end(making.getMethodSelect()), factory.newName());
    } else {
      List<? extends Tree> arguments = making.getArguments();
      List<String> texts = new ArrayList<>(arguments.stream().map(edits::textOf).toList());
      texts.set(factory.offset(), null);
      edits.replaceItems(arguments, texts);
    }
    if (Syntax.isZero(offset)) {
      return;
    }
    TreePath view = Syntax.dressed(call);
    TreePath local = view.getParentPath();
    boolean isLocal = Locals.isLocal(local);
    List<TreePath> uses = isLocal ? Locals.usesOf(local) : List.of(view);
    if (isLocal && !factory.keepsOffset() && removeIfOnlyDeleted(local, call, uses)) {
      return;
    }
    if (!effects.isPure(offset) || (isLocal && Locals.isEverAssigned(local))) {
      complain(offset, "the offset of this view has an effect, or its variable is assigned again");
      return;
    }
    for (TreePath use : uses) {
      TreePath user = Syntax.dressed(use).getParentPath();
      if (!isBufferOfHandle(use)) {
        if (!isDeleter(user) && !Destinations.isNullTest(user)) {
          complain(
              use,
              "a view that "
                  + factory.name()
                  + " made at an offset "
                  + Destinations.describe(Syntax.dressed(use))
                  + ", and would lose the offset; make a handle from the whole buffer instead");
        }
      } else if (!Syntax.arguments(user).stream().allMatch(later -> holdsAfter(offset, later))) {
        complain(
            use,
            "the offset of this view may have changed since it was made; put it in a final local");
      } else {
        addOffset(user, call, offset, factory.inBytes());
      }
    }
  }

  /** The offset will be evaluated after the other arguments of the handle. */
  private boolean holdsAfter(TreePath offset, TreePath argument) {
    return Syntax.isInside(offset, argument.getLeaf()) || effects.holdsAfter(offset, argument);
  }

  private void complain(TreePath where, String text) {
    troubles.add(new Trouble(null, new Remark(unit.place(where), text)));
  }

  private boolean isDeleter(TreePath user) {
    return unit.profile().lists("deleters", Syntax.calleeOf(user));
  }

  /** A view that a handle of the whole array has replaced is only made and deleted. */
  private boolean removeIfOnlyDeleted(TreePath local, TreePath call, List<TreePath> uses) {
    List<TreePath> statements = new ArrayList<>(List.of(local));
    for (TreePath use : uses) {
      TreePath statement = use.getParentPath().getParentPath();
      if (!isDeleter(use.getParentPath())
          || !(statement.getLeaf() instanceof ExpressionStatementTree)
          || statement.getParentPath().getLeaf() != local.getParentPath().getLeaf()) {
        return false;
      }
      statements.add(statement);
    }
    if (!Locals.standsAlone(unit, local)
        || !Syntax.arguments(call).stream().allMatch(effects::isPure)) {
      return false;
    }
    statements.forEach(statement -> edits.remove(unit.start(statement), unit.end(statement)));
    removed.add(local.getLeaf());
    return true;
  }

  private boolean isBufferOfHandle(TreePath use) {
    TreePath argument = Syntax.dressed(use);
    TreePath call = argument.getParentPath();
    return List.of(OVER_BUFFER, OVER_BUFFER + AT_BYTE).contains(Syntax.calleeOf(call))
        && Syntax.arguments(call).get(0).getLeaf() == argument.getLeaf()
        && Placement.isCallOnScope(unit, call);
  }

  /** Bytes stay bytes: the size that they were counted in need not be that of the shape's type. */
  private void addOffset(TreePath handle, TreePath making, TreePath offset, boolean inBytes) {
    MethodInvocationTree call = (MethodInvocationTree) handle.getLeaf();
    List<TreePath> arguments = Syntax.arguments(handle);
    TreePath last = arguments.get(arguments.size() - 1);
    boolean ownInBytes = Syntax.nameOf(call).endsWith(AT_BYTE);
    boolean hasOwn = ownInBytes || (arguments.size() > 2 && !isShape(last));
    if (!inBytes && !areOfOneArray(Syntax.arguments(making).get(0), arguments.get(1))) {
      complain(
          handle, "the view counts elements of its buffer, and the shape may have another type");
    } else if (hasOwn && ownInBytes != inBytes) {
      complain(handle, "this handle's offset and its view's are in different units");
    } else if (hasOwn) {
      String widening =
          Typing.simpleName(new Typing(unit).typeOf(last)).equals("long") ? "" : "0L + ";
      edits.replace(
          last.getLeaf(), widening + summand(last.getLeaf()) + " + " + summand(offset.getLeaf()));
    } else {
      edits.replace(
          last.getLeaf(), edits.textOf(last.getLeaf()) + ", " + unit.text(offset.getLeaf()));
      edits.replace(
          unit.nameStart(call),
          unit.end(call.getMethodSelect()),
          OVER_BUFFER + (inBytes ? AT_BYTE : ""));
    }
  }

  private boolean isShape(TreePath argument) {
    TypeMirror type = new Typing(unit).typeOf(argument);
    return Placement.isCallOnScope(unit, argument)
        || Typing.hasName(Typing.lineage(type), List.of("LongPointer"));
  }

  private boolean areOfOneArray(TreePath buffer, TreePath shape) {
    Origins origins = new Origins(unit);
    Origin data = origins.of(buffer, Part.INTEROP).orElse(null);
    Origin info = origins.of(shape, Part.SHAPE_POINTER).orElse(null);
    return Parts.isKnown(data)
        && Parts.isKnown(info)
        && origins.areSame(data.array(), info.array());
  }

  private String summand(Tree value) {
    boolean bindsLoosely =
        value instanceof ConditionalExpressionTree
            || Syntax.targetOf(value) != null
            || (value instanceof BinaryTree && value.getKind() != Tree.Kind.MULTIPLY);
    return bindsLoosely ? "(" + unit.text(value) + ")" : unit.text(value);
  }
}
