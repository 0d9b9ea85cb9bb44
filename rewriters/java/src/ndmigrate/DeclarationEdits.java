package ndmigrate;

import com.sun.source.doctree.DocCommentTree;
import com.sun.source.doctree.DocTree;
import com.sun.source.doctree.ParamTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.DocSourcePositions;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import ndmigrate.Protocol.Group;
import ndmigrate.Protocol.NativeFunction;
import ndmigrate.Protocol.ViewFactory;
import ndmigrate.Uses.Use;

/** Changes or removes the Java declarations of C functions in one file, with their comments. */
record DeclarationEdits(Unit unit, Edits edits) {

  /** Overloads that differed only in the parts' types become one. */
  void convert(List<Use<NativeFunction>> declarations, boolean marksOldForms) {
    Set<String> signatures = new HashSet<>();
    for (TreePath path : Syntax.all(unit.root(), MethodTree.class)) {
      MethodTree method = (MethodTree) path.getLeaf();
      signatures.add(signature(path, method.getName(), typesOf(method)));
    }
    for (Use<NativeFunction> use : declarations) {
      MethodTree method = (MethodTree) use.path().getLeaf();
      NativeFunction function = use.function();
      List<String> types = typesOf(method);
      for (Group group : function.groups()) {
        types.set(group.data(), group.isList() ? Lists.TYPE : unit.profile().handle());
        group.otherParts().forEach(param -> types.set(param, null));
      }
      types.removeIf(Objects::isNull);
      boolean isNew =
          signatures.add(signature(use.path(), function.renamed(method.getName()), types));
      if (function.keepsOldForm()) {
        if (marksOldForms) {
          deprecate(method);
        }
        if (isNew) {
          addAfter(use.path(), newForm(use));
        }
      } else if (isNew) {
        edits.replace(startOf(use.path()), unit.end(method), newForm(use));
      } else {
        remove(use.path());
      }
    }
  }

  void remove(TreePath declaration) {
    Source source = unit.source();
    int end = unit.end(declaration);
    String rest = source.text().substring(end, source.nextLine(end)).stripTrailing();
    edits.remove(startOf(declaration), rest.strip().startsWith("//") ? end + rest.length() : end);
  }

  void convertFactory(TreePath declaration, ViewFactory factory) {
    MethodTree method = (MethodTree) declaration.getLeaf();
    if (factory.keepsOffset()) {
      int name = unit.nameStart(method);
      edits.replace(name, name + method.getName().length(), factory.newName());
      return;
    }
    int param = factory.offset();
    List<String> texts = new ArrayList<>(method.getParameters().stream().map(unit::text).toList());
    texts.set(param, null);
    edits.replaceItems(method.getParameters(), texts);
    editDoc(declaration, Map.of(nameOf(method, param), ""), edits);
  }

  /**
   * Makes the declaration a method whose one statement is the expression, and puts another after
   * it. The doc comment stays with the first.
   */
  void forward(TreePath declaration, String expression, String target) {
    MethodTree method = (MethodTree) declaration.getLeaf();
    Set<Modifier> flags = new TreeSet<>(method.getModifiers().getFlags());
    flags.removeAll(List.of(Modifier.NATIVE, Modifier.ABSTRACT));
    if (declaration.getParentPath().getLeaf().getKind() == Tree.Kind.INTERFACE
        && method.getBody() == null) {
      flags.add(Modifier.DEFAULT);
    }
    String result = unit.text(method.getReturnType());
    String lineBreak = lineBreakAt(unit.start(method));
    String head =
        "%s%s %s(%s)%s"
            .formatted(
                flags.stream().map(flag -> flag + " ").collect(Collectors.joining()),
                result,
                method.getName(),
                method.getParameters().stream()
                    .map(param -> unit.text(param.getType()) + " " + param.getName())
                    .collect(Collectors.joining(", ")),
                method.getThrows().isEmpty() ? "" : " throws " + method.getThrows());
    String statement =
        unit.indentStep(declaration) + (result.equals("void") ? "" : "return ") + expression + ";";
    String gap = method.getBody() == null ? "" : unit.source().newline();
    edits.replace(method, String.join(lineBreak, head + " {", statement, "}" + gap, target));
  }

  private static List<String> typesOf(MethodTree method) {
    return new ArrayList<>(
        method.getParameters().stream()
            .map(param -> Syntax.simpleName(param.getType().toString()))
            .toList());
  }

  private String signature(TreePath method, CharSequence name, List<String> types) {
    return unit.start(method.getParentPath()) + " " + name + types;
  }

  static List<String> parameterNamesOf(MethodTree method) {
    return method.getParameters().stream().map(param -> param.getName().toString()).toList();
  }

  private static String nameOf(MethodTree method, int param) {
    return method.getParameters().get(param).getName().toString();
  }

  /** Where the declaration starts, with its doc comment. */
  private int startOf(TreePath declaration) {
    int start = unit.start(declaration);
    String before = unit.source().text().substring(0, start).stripTrailing();
    return unit.trees().getDocComment(declaration) != null && before.endsWith("*/")
        ? before.lastIndexOf("/**")
        : start;
  }

  private String newForm(Use<NativeFunction> use) {
    MethodTree method = (MethodTree) use.path().getLeaf();
    NativeFunction function = use.function();
    List<String> texts = new ArrayList<>(method.getParameters().stream().map(unit::text).toList());
    Map<String, String> renamed = new HashMap<>();
    for (Group group : function.groups()) {
      for (int param : group.otherParts()) {
        texts.set(param, null);
        renamed.put(nameOf(method, param), "");
      }
    }
    Set<String> taken = new HashSet<>();
    method.getParameters().forEach(param -> taken.add(param.getName().toString()));
    taken.removeAll(renamed.keySet());
    for (int i = 0; i < function.groups().size(); i++) {
      int data = function.groups().get(i).data();
      String wanted = i < function.handleNames().size() ? function.handleNames().get(i) : "";
      String name =
          SourceVersion.isName(wanted) && taken.add(wanted) ? wanted : nameOf(method, data);
      texts.set(data, typeOf(function.groups().get(i)) + " " + name);
      renamed.put(nameOf(method, data), name);
    }
    dropStaleNames(use.path(), renamed);
    Edits own = new Edits(unit);
    own.replaceItems(method.getParameters(), texts);
    int name = unit.nameStart(method);
    own.replace(name, name + method.getName().length(), function.renamed(method.getName()));
    editDoc(use.path(), renamed, own);
    return own.textOf(startOf(use.path()), unit.end(method));
  }

  private String typeOf(Group group) {
    String handle = unit.profile().handle();
    return group.isList() ? "@Cast(\"%sArr\") %s".formatted(handle, Lists.TYPE) : handle;
  }

  /** A tag that named no parameter goes too, unless it is the only one for a handle's new name. */
  private void dropStaleNames(TreePath declaration, Map<String, String> renamed) {
    DocCommentTree doc = unit.trees().getDocCommentTree(declaration);
    Set<String> documented = new HashSet<>();
    for (DocTree tag : doc == null ? List.<DocTree>of() : doc.getBlockTags()) {
      if (tag instanceof ParamTree param && !param.isTypeParameter()) {
        documented.add(param.getName().toString());
      }
    }
    Set<String> stale = new HashSet<>(documented);
    ((MethodTree) declaration.getLeaf())
        .getParameters()
        .forEach(param -> stale.remove(param.getName().toString()));
    renamed.forEach(
        (old, name) -> {
          if (!documented.contains(old)) {
            stale.remove(name);
          }
        });
    stale.forEach(name -> renamed.put(name, ""));
  }

  /** Renames parameters in the doc comment. One whose new name is empty goes. */
  private void editDoc(TreePath declaration, Map<String, String> renamed, Edits into) {
    DocCommentTree doc = unit.trees().getDocCommentTree(declaration);
    if (doc == null) {
      return;
    }
    Source source = unit.source();
    DocSourcePositions positions = unit.trees().getSourcePositions();
    for (DocTree tag : doc.getBlockTags()) {
      if (!(tag instanceof ParamTree param) || !renamed.containsKey(param.getName().toString())) {
        continue;
      }
      String old = param.getName().toString();
      int start = (int) positions.getStartPosition(unit.tree(), doc, tag);
      int name = source.find(old, start + "@param".length());
      int end =
          Math.max(name + old.length(), (int) positions.getEndPosition(unit.tree(), doc, tag));
      if (!renamed.get(old).isEmpty()) {
        into.replace(name, name + old.length(), renamed.get(old));
      } else if (source.endsLine(end)
          && !source.text().substring(source.lineStart(start), start).contains("/")) {
        into.replace(source.lineStart(start), source.nextLine(end), "");
      } else {
        into.replace(start, end, "");
      }
    }
  }

  private void deprecate(MethodTree method) {
    if (!Syntax.hasAnnotation(method.getModifiers(), "Deprecated")) {
      int start = unit.start(method);
      edits.insert(
          start, "@Deprecated" + (unit.source().startsLine(start) ? lineBreakAt(start) : " "));
    }
  }

  /** It is set apart by a blank line if the old one is. */
  private void addAfter(TreePath old, String declaration) {
    Source source = unit.source();
    int start = startOf(old);
    int line = source.lineStart(start);
    String previous = source.text().substring(source.lineStart(line - 1), line).strip();
    String blank = previous.isEmpty() || previous.endsWith("{") ? source.newline() : "";
    edits.insert(unit.end(old), blank + lineBreakAt(start) + declaration);
  }

  private String lineBreakAt(int position) {
    return unit.source().newline() + unit.source().indentAt(position);
  }

  /** Adds those of the declarations that the class lacks to its end. */
  void addMissing(TreePath sibling, List<String> declarations) {
    ClassTree owner = (ClassTree) sibling.getParentPath().getLeaf();
    Set<Modifier> flags = new TreeSet<>(((MethodTree) sibling.getLeaf()).getModifiers().getFlags());
    String modifiers = flags.stream().map(flag -> flag + " ").collect(Collectors.joining());
    Source source = unit.source();
    String indent = source.indentAt(unit.start(sibling));
    StringBuilder added = new StringBuilder();
    for (String declaration : declarations) {
      if (owner.getMembers().stream()
          .noneMatch(
              member ->
                  member instanceof MethodTree method
                      && declaration.contains(" " + method.getName() + "("))) {
        added.append(indent).append(modifiers).append(declaration).append(source.newline());
      }
    }
    if (added.isEmpty()) {
      return;
    }
    int brace = unit.end(owner) - 1;
    int at = source.startsLine(brace) ? source.lineStart(brace) : brace;
    boolean followsBlankLine = source.endsLine(source.lineStart(at - 1));
    edits.insert(at, (followsBlankLine ? "" : source.newline()) + added);
  }
}
