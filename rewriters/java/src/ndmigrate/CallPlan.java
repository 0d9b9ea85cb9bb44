package ndmigrate;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import ndmigrate.ArgumentOrder.Delay;
import ndmigrate.Protocol.CallReport;
import ndmigrate.Protocol.Group;
import ndmigrate.Protocol.NativeFunction;
import ndmigrate.Uses.Use;

/**
 * What becomes of one call: a handle for each array and a scope for them, or else a refusal.
 *
 * @param delay null if each handle is made where it stands
 */
record CallPlan(
    Use<NativeFunction> use,
    List<Passing> passings,
    Delay delay,
    Placement placement,
    String refusal) {

  static List<CallPlan> of(List<Use<NativeFunction>> calls, HandleClass handle) {
    List<CallPlan> plans = new ArrayList<>();
    List<TreePath> paths = calls.stream().map(Use::path).toList();
    for (Use<NativeFunction> call : calls) {
      try {
        plans.add(of(call, handle, plans, paths));
      } catch (Refusal refusal) {
        plans.add(new CallPlan(call, List.of(), null, null, refusal.getMessage()));
      }
    }
    return plans;
  }

  private static CallPlan of(
      Use<NativeFunction> call, HandleClass handle, List<CallPlan> earlier, List<TreePath> allCalls)
      throws Refusal {
    if (Syntax.arguments(call.path()).stream()
        .anyMatch(argument -> Syntax.calleeOf(argument).equals(KeptViews.OFFSET_OF))) {
      throw new Refusal("it passes a view's offset beside the view, and a handle would add it too");
    }
    if (!call.function().order().isEmpty()
        && !Syntax.arguments(call.path()).stream().allMatch(new Effects(call.unit())::isPure)) {
      throw new Refusal(
          "its arguments change places, and one may have an effect; put that in a local");
    }
    DeclaredTypes types = new DeclaredTypes(call);
    List<Passing> passings = new ArrayList<>();
    for (Group group : call.function().groups()) {
      Parts parts = Parts.of(call.unit(), call.path(), group);
      passings.add(Passing.choose(parts, types, handle, call.function().isConverted()));
    }
    ArgumentOrder order = new ArgumentOrder(call.unit(), call.path(), passings);
    order.requireUnnoticed();
    Delay delay = order.delay().orElse(null);
    if (delay != null) {
      handle.require("late", "wait for a later argument that may move its pointers");
    }
    if (storedCounts(passings).size() > 1) {
      throw new Refusal(
          "the counts of two lists may change as the arguments run; put one in a local");
    }
    if (usesScopeState(passings, delay)) {
      requireOnlyDelay(call, earlier);
    }
    List<Placement> placements =
        earlier.stream().map(CallPlan::placement).filter(Objects::nonNull).toList();
    Placement placement =
        passings.stream().allMatch(passing -> passing.method().isEmpty())
            ? null
            : Placement.of(call.unit(), call.path(), placements, allCalls);
    return new CallPlan(call, passings, delay, placement, "");
  }

  /** The parameters whose values the scope keeps for a list. */
  static List<Integer> storedCounts(List<Passing> passings) {
    return passings.stream()
        .filter(Passing::asksForCount)
        .map(list -> list.parts().group().count())
        .distinct()
        .toList();
  }

  private static boolean usesScopeState(List<Passing> passings, Delay delay) {
    return delay != null || !storedCounts(passings).isEmpty();
  }

  /** A call among another's arguments would finish that one's handles, or replace its count. */
  private static void requireOnlyDelay(Use<NativeFunction> call, List<CallPlan> earlier)
      throws Refusal {
    TreePath outermost = call.path();
    for (TreePath outer = outermost;
        outer.getLeaf() instanceof ExpressionTree;
        outer = outer.getParentPath()) {
      outermost = outer.getLeaf() instanceof MethodInvocationTree ? outer : outermost;
    }
    if (earlier.stream()
            .anyMatch(
                plan ->
                    usesScopeState(plan.passings, plan.delay)
                        && Syntax.isInside(plan.use.path(), call.path().getLeaf()))
        || Syntax.all(outermost, MethodInvocationTree.class).stream()
            .anyMatch(
                each ->
                    List.of("finish", "count").contains(Syntax.calleeOf(each))
                        && Placement.isCallOnScope(call.unit(), each))) {
      throw new Refusal(
          "two nested calls both have arguments with effects; give each a statement of its own");
    }
  }

  boolean converts() {
    return refusal.isEmpty();
  }

  CallReport report() {
    return new CallReport(
        use.place(),
        refusal,
        handlesWhere(passing -> passing.parts().isGuarded()),
        handlesWhere(passing -> passing.parts().hasLooseOffset()),
        passings.stream()
            .map(passing -> passing.parts().suspect())
            .filter(text -> !text.isEmpty())
            .toList(),
        Placement.isRepeated(use.path()));
  }

  private List<Integer> handlesWhere(Predicate<Passing> test) {
    return IntStream.range(0, passings.size())
        .filter(i -> test.test(passings.get(i)))
        .boxed()
        .toList();
  }
}
