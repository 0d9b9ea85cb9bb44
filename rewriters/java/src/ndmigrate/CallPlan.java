package ndmigrate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import ndmigrate.Protocol.CallReport;
import ndmigrate.Protocol.Group;
import ndmigrate.Protocol.NativeFunction;
import ndmigrate.Uses.Use;

/** What becomes of one call: a handle for each array and a scope for them, or else a refusal. */
record CallPlan(
    Use<NativeFunction> use, List<Passing> passings, Placement placement, String refusal) {

  static List<CallPlan> of(List<Use<NativeFunction>> calls) {
    List<CallPlan> plans = new ArrayList<>();
    List<Placement> placements = new ArrayList<>();
    for (Use<NativeFunction> call : calls) {
      try {
        List<Passing> passings = new ArrayList<>();
        for (Group group : call.function().groups()) {
          passings.add(Passing.choose(call.unit(), call.path(), group));
        }
        Placement placement = null;
        if (passings.stream().anyMatch(passing -> !passing.method().isEmpty())) {
          placement = Placement.of(call.unit(), call.path(), placements);
          placements.add(placement);
        }
        plans.add(new CallPlan(call, passings, placement, ""));
      } catch (Refusal refusal) {
        plans.add(new CallPlan(call, List.of(), null, refusal.getMessage()));
      }
    }
    return plans;
  }

  boolean converts() {
    return refusal.isEmpty();
  }

  CallReport report() {
    return new CallReport(
        use.place(),
        refusal,
        IntStream.range(0, passings.size())
            .filter(i -> passings.get(i).mayBeNull())
            .boxed()
            .toList(),
        IntStream.range(0, use.function().groups().size())
            .filter(
                i -> Passing.hasLooseOffset(use.unit(), use.path(), use.function().groups().get(i)))
            .boxed()
            .toList(),
        passings.stream().map(Passing::suspect).filter(text -> !text.isEmpty()).toList(),
        Placement.isRepeated(use.path()));
  }
}
