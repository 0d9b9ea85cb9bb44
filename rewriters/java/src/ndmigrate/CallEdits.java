package ndmigrate;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ndmigrate.Protocol.Group;
import ndmigrate.Protocol.NativeFunction;

/** Writes the planned calls of one file, and the scopes around them. */
record CallEdits(Unit unit, Edits edits) {
  private static final int LONGEST_ON_ONE_LINE = 80;

  void apply(List<CallPlan> plans) {
    Map<Tree, CallPlan> calls = new HashMap<>();
    Map<Tree, Placement> scopes = new HashMap<>();
    for (CallPlan plan : plans) {
      calls.put(plan.use().path().getLeaf(), plan);
      if (plan.placement() != null && plan.placement().form() != Placement.Form.SHARED) {
        scopes.put(plan.placement().node().getLeaf(), plan.placement());
      }
    }
    for (TreePath node : Syntax.all(unit.root(), Tree.class)) {
      Optional.ofNullable(calls.get(node.getLeaf())).ifPresent(this::rewrite);
      Optional.ofNullable(scopes.get(node.getLeaf())).ifPresent(this::enclose);
    }
  }

  private void rewrite(CallPlan plan) {
    MethodInvocationTree call = (MethodInvocationTree) plan.use().path().getLeaf();
    NativeFunction function = plan.use().function();
    List<String> texts = new ArrayList<>(call.getArguments().stream().map(edits::textOf).toList());
    for (Passing passing : plan.passings()) {
      Group group = passing.parts().group();
      texts.set(group.data(), passing.method().isEmpty() ? "null" : handle(passing, plan));
      group.otherParts().forEach(param -> texts.set(param, null));
    }
    for (int count : CallPlan.storedCounts(plan.passings())) {
      texts.set(count, "%s.count(%s)".formatted(plan.placement().name(), texts.get(count)));
    }
    if (plan.delay() != null) {
      int last = plan.delay().after();
      texts.set(last, "%s.finish(%s)".formatted(plan.placement().name(), texts.get(last)));
    }
    if (!function.order().isEmpty()) {
      List<String> ordered = function.order().stream().map(texts::get).toList();
      for (int place = 0; place < texts.size(); place++) {
        texts.set(place, place < ordered.size() ? ordered.get(place) : null);
      }
    }
    edits.replaceItems(call.getArguments(), texts);
    edits.replace(
        unit.nameStart(call),
        unit.end(call.getMethodSelect()),
        function.renamed(Syntax.nameOf(call)));
  }

  private String handle(Passing passing, CallPlan plan) {
    String scope = plan.placement().name();
    List<String> operands = new ArrayList<>();
    for (Passing.Operand operand : passing.operands()) {
      String text = operand.node() == null ? "null" : edits.textOf(operand.node().getLeaf());
      operands.add(
          operand.adapter().isEmpty() ? text : scope + "." + operand.adapter().formatted(text));
    }
    boolean isLate =
        plan.delay() != null && plan.delay().handles().contains(passing.parts().group().data());
    Group group = passing.parts().group();
    boolean endsUnused =
        !group.isList()
            && group.unusedParts().contains(passing.operands().get(operands.size() - 1).param());
    String unused = endsUnused ? operands.remove(operands.size() - 1) : "";
    String made =
        "%s%s%s.%s(%s)"
            .formatted(
                scope,
                isLate ? ".late()" : "",
                passing.variant(),
                passing.method(),
                join(passing, operands));
    return endsUnused ? "%s.ignoring(%s, %s)".formatted(scope, made, unused) : made;
  }

  /** Long operands that had a line of their own keep it. */
  private String join(Passing passing, List<String> operands) {
    boolean isLong = String.join(", ", operands).length() > LONGEST_ON_ONE_LINE;
    StringBuilder list = new StringBuilder(operands.get(0));
    for (int i = 1; i < operands.size(); i++) {
      TreePath node = passing.operands().get(i).node();
      Source source = unit.source();
      boolean breaks = isLong && node != null && source.startsLine(unit.start(node));
      list.append(',')
          .append(breaks ? source.newline() + source.indentAt(unit.start(node)) + "    " : " ");
      list.append(operands.get(i));
    }
    return list.toString();
  }

  private void enclose(Placement scope) {
    Tree node = scope.node().getLeaf();
    if (scope.form() == Placement.Form.RESOURCE) {
      addResource(scope, (TryTree) scope.node().getParentPath().getLeaf());
    } else {
      String text =
          switch (scope.form()) {
            case DECLARATION -> declarationAndScope(scope, (VariableTree) node);
            case LAMBDA_BODY -> braced(scope, attempt(scope, edits.textOf(node) + ";"));
            case EXPRESSION -> expression(scope);
            default -> statement(scope);
          };
      edits.replace(node, text);
    }
  }

  /** It comes last, and so is closed first. */
  private void addResource(Placement scope, TryTree attempt) {
    if (attempt.getResources().isEmpty()) {
      edits.insert(unit.start(attempt) + "try".length(), " (" + resource(scope) + ")");
      return;
    }
    Tree last = attempt.getResources().get(attempt.getResources().size() - 1);
    Source source = unit.source();
    String indent = source.indentAt(unit.start(last));
    if (!source.startsLine(unit.start(last))) {
      indent += unit.indentStep(scope.node()).repeat(2);
    }
    String separator = unit.text(last).endsWith(";") ? "" : ";";
    edits.insert(unit.end(last), separator + source.newline() + indent + resource(scope));
  }

  private String resource(Placement scope) {
    String type = unit.profile().handle() + ".Scope";
    return "%s %s = new %s()".formatted(type, scope.name(), type);
  }

  private String statement(Placement scope) {
    Tree node = scope.node().getLeaf();
    String text = edits.textOf(node);
    boolean isRule =
        scope.node().getParentPath().getLeaf() instanceof CaseTree branch
            && branch.getCaseKind() == CaseTree.CaseKind.RULE;
    if (!isRule) {
      return attempt(scope, text);
    }
    return braced(scope, attempt(scope, text));
  }

  private String declarationAndScope(Placement scope, VariableTree local) {
    int name = unit.nameStart(local);
    int value = unit.start(local.getInitializer());
    int equals = unit.source().text().lastIndexOf('=', value);
    String declared = edits.textOf(unit.start(local), equals).stripTrailing();
    if (!scope.type().isEmpty()) {
      boolean isFinal = !Locals.isEverAssigned(scope.node());
      declared =
          (isFinal ? "final " : "")
              + scope.type()
              + " "
              + edits.textOf(name, equals).stripTrailing();
    }
    String assignment = local.getName() + " " + edits.textOf(equals, unit.end(local));
    return declared + ";" + lineBreak(scope) + attempt(scope, assignment);
  }

  /** The cast keeps the result from being boxed, which would change overloads and comparisons. */
  private String expression(Placement scope) {
    String cast = scope.type().isEmpty() ? "" : "(" + scope.type() + ") ";
    return "%s%s.inScope(%s -> %s)"
        .formatted(
            cast, unit.profile().handle(), scope.name(), edits.textOf(scope.node().getLeaf()));
  }

  private String attempt(Placement scope, String statement) {
    return "try (" + resource(scope) + ") " + braced(scope, statement);
  }

  private String braced(Placement scope, String statement) {
    String step = unit.indentStep(scope.node());
    StringBuilder block = new StringBuilder("{" + lineBreak(scope));
    for (String line : statement.split("(?<=\n)")) {
      block.append(line.isBlank() ? "" : step).append(line);
    }
    return block + lineBreak(scope) + "}";
  }

  private String lineBreak(Placement scope) {
    return unit.source().newline() + unit.source().indentAt(unit.start(scope.node()));
  }
}
