package ndmigrate;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import ndmigrate.Protocol.Remark;
import ndmigrate.ViewFlow.Method;
import ndmigrate.ViewFlow.Slot;

/** How each method that depends on the offset of a view is to be given it. */
final class Recipients {
  /** The names of the parameters that methods gain. */
  final Map<Slot, String> parameters = new LinkedHashMap<>();

  /** The buffer's methods that only add the offset to one parameter, with its position. */
  final Map<Element, Integer> indexed = new HashMap<>();

  private final ViewFlow flow;

  Recipients(ViewFlow flow) {
    this.flow = flow;
    for (Slot slot : flow.recipients) {
      Method method = flow.methods.get(slot.method());
      int index = slot.position() == ViewFlow.THE_OBJECT ? indexOf(method, slot.method()) : -1;
      if (index >= 0) {
        indexed.put(slot.method(), index);
      } else {
        parameters.put(slot, nameFor(slot, method));
      }
    }
    parameters.keySet().stream().map(Slot::method).distinct().forEach(this::requireOwnArity);
  }

  /** The slots of the method that gain a parameter, its object last. */
  List<Slot> slotsOf(Element method) {
    return parameters.keySet().stream()
        .filter(slot -> slot.method().equals(method))
        .sorted(Comparator.comparing(slot -> Integer.toUnsignedLong(slot.position())))
        .toList();
  }

  private int indexOf(Method method, Element element) {
    List<TreePath> reads = flow.onlyReadsIn(element);
    List<? extends VariableTree> params = method.tree().getParameters();
    for (int i = 0; i < params.size() && !reads.isEmpty(); i++) {
      List<TreePath> uses = Locals.usesOf(Syntax.child(method.path(), params.get(i)));
      if (params.get(i).getType().toString().equals(flow.buffer.offsetType())
          && sumsOf(uses).size() == uses.size()
          && sumsOf(uses).equals(sumsOf(reads))
          && uses.size() == reads.size()) {
        return i;
      }
    }
    return -1;
  }

  private static Set<Tree> sumsOf(List<TreePath> terms) {
    return terms.stream()
        .map(term -> term.getParentPath().getLeaf())
        .filter(parent -> parent.getKind() == Tree.Kind.PLUS)
        .collect(Collectors.toSet());
  }

  /** The field's own name where that hides nothing which the method uses. */
  private String nameFor(Slot slot, Method method) {
    Set<String> taken = Locals.namesIn(method.path());
    slotsOf(slot.method()).forEach(other -> taken.add(parameters.get(other)));
    String name = flow.buffer.offsetName();
    if (slot.position() != ViewFlow.THE_OBJECT) {
      Syntax.all(method.path(), IdentifierTree.class)
          .forEach(word -> taken.add(Syntax.nameOf(word.getLeaf())));
      name = method.tree().getParameters().get(slot.position()).getName() + "Offset";
    }
    String free = name;
    for (int number = 2; taken.contains(free); number++) {
      free = name + number;
    }
    return free;
  }

  /** Else a call might reach another overload, or a method become an override. */
  private void requireOwnArity(Element method) {
    int arity = arityAfter(method);
    Element owner = method.getEnclosingElement();
    List<Element> relatives = new ArrayList<>();
    Typing.lineage(owner.asType()).forEach(type -> relatives.addAll(type.getEnclosedElements()));
    flow.methods.keySet().stream()
        .filter(other -> Typing.lineage(other.getEnclosingElement().asType()).contains(owner))
        .forEach(relatives::add);
    for (Element other : relatives) {
      if (other != method
          && other instanceof ExecutableElement
          && other.getSimpleName().equals(method.getSimpleName())
          && (method.getKind() == ElementKind.METHOD || other.getEnclosingElement() == owner)
          && arityAfter(other) == arity
          && ((ExecutableElement) other).getParameters().size()
              != ((ExecutableElement) method).getParameters().size()) {
        Method declared = flow.methods.get(method);
        flow.blockers.add(
            new Remark(
                declared.unit().place(declared.path()),
                "this must be given an offset, and would have as many parameters as an overload"));
      }
    }
  }

  private int arityAfter(Element method) {
    return ((ExecutableElement) method).getParameters().size() + slotsOf(method).size();
  }
}
