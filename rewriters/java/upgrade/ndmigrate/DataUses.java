package ndmigrate;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.util.ElementFilter;
import ndmigrate.BufferClass.ViewConstructor;
import ndmigrate.Protocol.Place;
import ndmigrate.Protocol.Remark;
import ndmigrate.ViewFlow.Slot;

/**
 * Where a library's buffers have lost their offset, gives each use of an array's buffer the
 * array's. The library's old sources show what depends on it. A method is moved whole, or else
 * listed.
 */
final class DataUses {
  final List<Source> changed = new ArrayList<>();
  final List<Remark> left = new ArrayList<>();

  /** The uses that add the array's offset themselves, and so need nothing. */
  final List<Remark> settled = new ArrayList<>();

  int moved;

  private final Project project;
  private final Profile profile;

  DataUses(Project project, Jars before, Jars after) {
    this.project = project;
    profile = project.profile();
    if (!hasViews(before) || hasViews(after)) {
      return;
    }
    List<Source> library =
        Stream.of("buffer", "array")
            .flatMap(key -> before.sourceOf(profile.one(key)).stream())
            .toList();
    Project whole = project.with(library);
    List<Source> sources =
        new ArrayList<>(
            project.mentioning(List.of(profile.one("data"), profile.className("buffer"))));
    sources.removeIf(Source::isExcluded);
    sources.addAll(library);
    List<Unit> units = Compiler.attribute(whole, Compiler.parse(whole, sources));
    List<Unit> own = units.stream().filter(unit -> !Jars.holds(unit.source().path())).toList();
    Optional<ViewFlow> flow = library.size() < 2 ? Optional.empty() : flowIn(whole, units);
    if (flow.isPresent()) {
      move(own, flow.get());
    } else {
      own.forEach(
          unit ->
              listAll(
                  unit,
                  library.size() < 2
                      ? "add the library's sources to --java-classpath to have that done"
                      : "its class is not plain enough to have that done"));
    }
  }

  private boolean hasViews(Jars jars) {
    return jars.find(profile.one("buffer")).stream()
        .anyMatch(
            buffer ->
                jars.methodsOf(buffer, profile.one("offset")).stream()
                        .anyMatch(getter -> getter.getParameters().isEmpty())
                    || ElementFilter.constructorsIn(buffer.getEnclosedElements()).stream()
                        .map(ExecutableElement::getParameters)
                        .anyMatch(
                            params ->
                                params.size() > 1
                                    && params.get(0).asType().equals(buffer.asType())));
  }

  private Optional<ViewFlow> flowIn(Project whole, List<Unit> units) {
    Unit ofBuffer = ArrayOffsets.unitOf(whole, "buffer", units);
    Unit ofArray = ArrayOffsets.unitOf(whole, "array", units);
    List<TreePath> fields = StoredOffsets.candidatesIn(ofBuffer);
    if (fields.size() != 1) {
      return Optional.empty();
    }
    BufferClass buffer = new BufferClass(ofBuffer, fields.get(0));
    ArrayClass array = new ArrayClass(ofArray, ArrayOffsets.classIn(ofArray), buffer);
    return buffer.blockers.isEmpty() && array.blockers.isEmpty()
        ? Optional.of(new ViewFlow(units, buffer, array))
        : Optional.empty();
  }

  private void listAll(Unit unit, String why) {
    Typing typing = new Typing(unit);
    for (TreePath node : Syntax.all(unit.root(), ExpressionTree.class)) {
      boolean isReference = node.getLeaf() instanceof MemberReferenceTree;
      if ((isReference || node.getLeaf() instanceof MethodInvocationTree)
          && Syntax.nameOf(node.getLeaf()).equals(profile.one("data"))
          && Syntax.receiver(node) != null
          && (typing.mayBe(Syntax.receiver(node), "array")
              || (!isReference && typing.calleesOf(node).isEmpty()))
          && (isReference || !Destinations.of(node).stream().allMatch(this::needsNoOffset))) {
        left.add(
            new Remark(
                unit.place(node),
                "this is now all of the storage, so add the array's offset; " + why));
      }
    }
  }

  private boolean needsNoOffset(TreePath value) {
    TreePath call = Destinations.callOn(value);
    return call == null
        ? Destinations.isNullTest(value.getParentPath())
        : profile.lists("elementSize", Syntax.calleeOf(call));
  }

  private void move(List<Unit> own, ViewFlow flow) {
    // The project's own signatures stay.
    Set<Slot> ownSlots = new HashSet<>(flow.recipients);
    ownSlots.removeIf(slot -> !own.contains(flow.methods.get(slot.method()).unit()));
    flow.recipients.removeAll(ownSlots);
    Recipients recipients = new Recipients(flow);
    for (Unit unit : own) {
      Set<Tree> skipped = new HashSet<>();
      Set<Place> excused = new HashSet<>();
      for (TreePath call : Syntax.all(unit.root(), ExpressionTree.class)) {
        if (addsOffsetItself(unit, call, flow)) {
          skipped.add(call.getLeaf());
          excused.add(unit.place(call));
          settled.add(new Remark(unit.place(call), Syntax.quoted(call)));
        } else {
          obstacleAt(unit, call, flow, recipients, ownSlots)
              .ifPresent(text -> flow.blockers.add(new Remark(unit.place(call), text)));
        }
      }
      // The first pass only finds the blockers.
      new ArrayOffsetEdits(unit, flow, recipients, node -> !skipped.contains(node.getLeaf()));
      List<Remark> blockers =
          flow.blockers.stream()
              .filter(
                  each ->
                      each.where().file().equals(unit.source().path())
                          && !excused.contains(each.where()))
              .toList();
      ArrayOffsetEdits edits =
          new ArrayOffsetEdits(
              unit,
              flow,
              recipients,
              node ->
                  !skipped.contains(node.getLeaf())
                      && blockers.stream()
                          .noneMatch(each -> isWithinMember(each.where(), unit, node)));
      Source result = edits.result(project);
      changed.add(result);
      moved += edits.usesMoved();
      int addedImports =
          (int) (result.text().lines().count() - unit.source().text().lines().count());
      for (Remark each : blockers) {
        Place at = each.where();
        left.add(
            new Remark(
                new Place(at.file(), at.offset(), at.line() + addedImports, at.column()),
                each.text() + "; no use of a buffer in this method was given its offset"));
      }
    }
  }

  /** Views pass between the statements of a member, also into the classes that it declares. */
  private static boolean isWithinMember(Place where, Unit unit, TreePath node) {
    Tree member = null;
    for (TreePath outer = node; outer.getParentPath() != null; outer = outer.getParentPath()) {
      if (outer.getParentPath().getLeaf() instanceof ClassTree
          && !(outer.getLeaf() instanceof ClassTree)) {
        member = outer.getLeaf();
      }
    }
    int at = unit.source().indexOf(where);
    return member != null && unit.start(member) <= at && at < unit.end(member);
  }

  private Optional<String> obstacleAt(
      Unit unit, TreePath call, ViewFlow flow, Recipients recipients, Set<Slot> ownSlots) {
    Element callee = flow.calleeOf(unit, call);
    if (callee == null) {
      return Optional.empty();
    }
    List<TreePath> arguments = Syntax.arguments(call);
    for (int position = 0; position < arguments.size(); position++) {
      if (ownSlots.contains(new Slot(callee, position))
          && mayBeView(unit, arguments.get(position), flow)) {
        return Optional.of(
            "a buffer that may be a view is given to a method of yours that needs its offset");
      }
    }
    List<Slot> slots = recipients.slotsOf(callee);
    ViewFlow.Method declared = flow.methods.get(callee);
    if (!slots.isEmpty()
        && flow.blockers.stream()
            .anyMatch(each -> each.where().equals(declared.unit().place(declared.path())))) {
      return Optional.of("this needs the offset, and would reach another overload with it");
    }
    List<TreePath> buffers = new ArrayList<>();
    slots.forEach(
        slot ->
            buffers.add(
                slot.position() == ViewFlow.THE_OBJECT
                    ? Syntax.receiver(call)
                    : arguments.get(slot.position())));
    if (flow.readsOffset(unit, call)) {
      buffers.add(Syntax.receiver(call));
    }
    ViewConstructor view = flow.viewMadeBy(unit, call);
    if (view != null) {
      buffers.add(arguments.get(view.parent()));
    }
    return buffers.stream().allMatch(buffer -> buffer != null && isTraced(unit, buffer, flow))
        ? Optional.empty()
        : Optional.of("this needs the offset of a buffer that comes from elsewhere");
  }

  private static List<TreePath> sourcesOf(TreePath buffer) {
    TreePath value = Origins.valueOf(buffer);
    return value.getLeaf() instanceof ConditionalExpressionTree choice
        ? Stream.of(choice.getTrueExpression(), choice.getFalseExpression())
            .flatMap(branch -> sourcesOf(Syntax.child(value, branch)).stream())
            .toList()
        : List.of(value);
  }

  private static boolean mayBeView(Unit unit, TreePath buffer, ViewFlow flow) {
    return sourcesOf(buffer).stream()
        .anyMatch(each -> flow.isDataOfArray(unit, each) || flow.viewMadeBy(unit, each) != null);
  }

  private static boolean isTraced(Unit unit, TreePath buffer, ViewFlow flow) {
    return sourcesOf(buffer).stream()
        .allMatch(
            each ->
                flow.isDataOfArray(unit, each)
                    || Syntax.isNull(each)
                    || each.getLeaf() instanceof NewClassTree);
  }

  /**
   * As after an earlier run: a call on an array's buffer, or with it, that is also given its
   * offset.
   */
  private boolean addsOffsetItself(Unit unit, TreePath call, ViewFlow flow) {
    if (!(call.getLeaf() instanceof MethodInvocationTree
        || call.getLeaf() instanceof NewClassTree)) {
      return false;
    }
    TreePath owner = Syntax.receiver(call);
    // Beside the buffer's own methods, only a form that the old jars lack shows that.
    List<TreePath> buffers =
        new ArrayList<>(
            flow.calleeOf(unit, call) == null && !Placement.isCallOnScope(unit, call)
                ? Syntax.arguments(call)
                : List.of());
    Optional.ofNullable(owner).ifPresent(buffers::add);
    return buffers.stream()
        .flatMap(buffer -> sourcesOf(buffer).stream())
        .filter(data -> flow.isDataOfArray(unit, data) && Syntax.receiver(data) != null)
        .anyMatch(
            data ->
                Syntax.arguments(call).stream()
                    .anyMatch(argument -> addsOffsetOf(Syntax.receiver(data), argument)));
  }

  private boolean addsOffsetOf(TreePath array, TreePath number) {
    TreePath value = Origins.valueOf(number);
    if (value.getLeaf() instanceof ConditionalExpressionTree) {
      return sourcesOf(value).stream().anyMatch(branch -> addsOffsetOf(array, branch));
    }
    if (value.getLeaf() instanceof BinaryTree sum) {
      return (sum.getKind() == Tree.Kind.PLUS
              && addsOffsetOf(array, Syntax.child(value, sum.getRightOperand())))
          || (List.of(Tree.Kind.PLUS, Tree.Kind.MINUS).contains(sum.getKind())
              && addsOffsetOf(array, Syntax.child(value, sum.getLeftOperand())));
    }
    return profile.lists("offset", Syntax.calleeOf(value))
        && Syntax.receiver(value) != null
        && Syntax.receiver(value).getLeaf().toString().equals(array.getLeaf().toString());
  }
}
