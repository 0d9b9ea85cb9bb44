package ndmigrate;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ndmigrate.Origins.Part;
import ndmigrate.Passing.Operand;
import ndmigrate.Protocol.Group;

/** When a call's old arguments are evaluated, once each array's parts stand where its data did. */
final class ArgumentOrder {
  /**
   * @param place the old parameter in whose place it now stands
   * @param passing the handle that it is a part of, or null
   */
  private record Step(int param, int place, Passing passing) {
    boolean isReadByScope() {
      return passing != null
          && passing.readsArray()
          && param != passing.parts().group().deviceShape();
    }
  }

  /**
   * The handles that are made only when the last argument with an effect has run.
   *
   * @param handles their places
   * @param after the place of that argument
   */
  record Delay(List<Integer> handles, int after) {}

  private final Effects effects;
  private final Origins origins;
  private final List<TreePath> arguments;
  private final List<Passing> passings;
  private final List<Step> steps = new ArrayList<>();

  ArgumentOrder(Unit unit, TreePath call, List<Passing> passings) {
    effects = new Effects(unit);
    origins = new Origins(unit);
    arguments = Syntax.arguments(call);
    this.passings = passings;
    for (int place = 0; place < arguments.size(); place++) {
      addStepsAt(place);
    }
  }

  private void addStepsAt(int place) {
    for (Passing passing : passings) {
      Group group = passing.parts().group();
      if (group.parts().contains(place)) {
        if (place == group.data()) {
          List<Integer> params =
              passing.readsArray()
                  ? group.parts()
                  : passing.operands().stream().map(Operand::param).toList();
          params.stream()
              .filter(param -> !passing.parts().isAbsent(param))
              .forEach(param -> steps.add(new Step(param, place, passing)));
        }
        return;
      }
    }
    steps.add(new Step(place, place, null));
  }

  void requireUnnoticed() throws Refusal {
    for (int i = 0; i < steps.size(); i++) {
      Step first = steps.get(i);
      for (Step passed : steps.subList(i + 1, steps.size())) {
        boolean isProven = first.passing == passed.passing && first.isReadByScope();
        if (passed.param < first.param && !isProven && !mayOvertake(first, passed)) {
          Step actor = effects.isPure(textOf(first)) ? passed : first;
          throw new Refusal(
              "a handle would change the order of arguments that have effects; put "
                  + Syntax.quoted(textOf(actor))
                  + " in a local");
        }
      }
    }
  }

  private TreePath textOf(Step step) {
    return arguments.get(step.param);
  }

  private boolean mayOvertake(Step first, Step passed) {
    if (isConstantFor(first, passed) || isConstantFor(passed, first)) {
      return true;
    }
    boolean isUndisturbed =
        effects.isPure(textOf(first))
            ? changesNothing(passed)
            : effects.isPure(textOf(passed)) && changesNothing(first);
    // To read a shape sooner than before only keeps compressed data from being passed.
    return isUndisturbed
        && !(readsShape(first) && callsOtherThan(passed, Part.values()))
        && !(readsShape(passed)
            && callsOtherThan(first, Part.SHAPE_POINTER, Part.DEVICE_SHAPE_POINTER));
  }

  private boolean isConstantFor(Step read, Step other) {
    TreePath value = Syntax.bare(textOf(read));
    TreePath local = Locals.declarationOf(value);
    return value.getLeaf() instanceof LiteralTree
        || (local != null
            && !read.isReadByScope()
            && !Effects.isAssignedBy(local, Syntax.all(textOf(other), Tree.class)));
  }

  private boolean changesNothing(Step actor) {
    List<TreePath> acts = Syntax.all(textOf(actor), Tree.class);
    return !effects.mayChangeObjects(textOf(actor))
        && acts.stream().allMatch(node -> Syntax.targetOf(node.getLeaf()) == null);
  }

  private boolean readsShape(Step step) {
    return step.isReadByScope() || effects.readsShape(textOf(step));
  }

  private boolean callsOtherThan(Step step, Part... parts) {
    return !step.isReadByScope()
        && !Syntax.all(textOf(step), MethodInvocationTree.class).isEmpty()
        && origins.of(textOf(step), parts).isEmpty();
  }

  /**
   * A native call reads a pointer's address and position, and a shape, after all its arguments have
   * run. A handle that was made before an argument changes them would keep the old ones.
   */
  Optional<Delay> delay() {
    List<Step> acting =
        steps.stream()
            .filter(step -> effects.mayChangeObjects(textOf(step)) || isAwaitedCount(step))
            .toList();
    if (acting.isEmpty()) {
      return Optional.empty();
    }
    Step last = acting.get(acting.size() - 1);
    List<Integer> early =
        steps.subList(0, steps.indexOf(last)).stream()
            .filter(step -> step.passing != null && (step.place < last.place || isMadeEarly(step)))
            .map(Step::place)
            .distinct()
            .toList();
    return early.isEmpty() ? Optional.empty() : Optional.of(new Delay(early, last.place));
  }

  private boolean isAwaitedCount(Step step) {
    return passings.stream()
        .anyMatch(
            list ->
                list.asksForCount()
                    && list.parts().group().count() == step.param
                    && list.parts().group().data() < step.param);
  }

  /** Whether the part is read before the other operands of its handle have run. */
  private static boolean isMadeEarly(Step step) {
    Group group = step.passing.parts().group();
    return (!group.isList() && !group.unusedParts().isEmpty())
        || step.passing.operands().stream()
            .anyMatch(operand -> operand.param() == step.param && !operand.adapter().isEmpty());
  }
}
