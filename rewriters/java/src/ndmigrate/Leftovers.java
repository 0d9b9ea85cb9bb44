package ndmigrate;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Tidies an edited file: the locals and imports that only the old text used, and new imports. */
final class Leftovers {
  private Leftovers() {}

  /** Of the wanted classes, those that the new text names are imported. */
  static Source tidy(Project project, Unit before, Source edited, Collection<String> wanted) {
    return tidy(project, before, edited, wanted, Set.of());
  }

  /** Removed holds the declarations of the locals that the edits took out. */
  static Source tidy(
      Project project, Unit before, Source edited, Collection<String> wanted, Set<Tree> removed) {
    Unit after = Compiler.parse(project, edited);
    if (!after.errors().isEmpty()) {
      return edited;
    }
    List<TreePath> old = new ArrayList<>(localsOf(before));
    old.removeIf(local -> removed.contains(local.getLeaf()));
    Source lean = withoutUnusedLocals(before, old, after);
    return fixImports(before, lean.equals(edited) ? after : Compiler.parse(project, lean), wanted);
  }

  static Source withImports(Project project, Source created, Collection<String> wanted) {
    Unit unit = Compiler.parse(project, created);
    return fixImports(unit, unit, wanted);
  }

  /** No edit adds one of these, so the old and the new pair up. */
  private static List<TreePath> localsOf(Unit unit) {
    return Syntax.all(unit.root(), VariableTree.class).stream()
        .filter(local -> !Syntax.statementsOf(local.getParentPath().getLeaf()).isEmpty())
        .toList();
  }

  /** Only the old text has types, and so only it shows what is pure. */
  private static Source withoutUnusedLocals(Unit before, List<TreePath> old, Unit after) {
    List<TreePath> locals = localsOf(after);
    Edits edits = new Edits(after);
    List<Tree> removed = new ArrayList<>();
    for (int i = locals.size() - 1; i >= 0; i--) {
      TreePath local = locals.get(i);
      TreePath value = Locals.initializerOf(old.get(i));
      if (value != null
          && new Effects(before).isPure(value)
          && Locals.standsAlone(after, local)
          && Locals.usesOf(local).stream()
              .allMatch(use -> removed.stream().anyMatch(gone -> Syntax.isInside(use, gone)))
          && !Locals.usesOf(old.get(i)).isEmpty()) {
        removed.add(local.getLeaf());
        edits.remove(after.start(local), after.end(local));
      }
    }
    return edits.result();
  }

  private static Source fixImports(Unit before, Unit after, Collection<String> wanted) {
    Edits edits = new Edits(after);
    Set<String> names = identifiersOf(after);
    if (before != after) {
      names.removeAll(identifiersOf(before));
    }
    for (String added : new TreeSet<>(wanted)) {
      if (names.contains(Syntax.simpleName(added)) && !isVisible(after, added)) {
        addImport(after, added, edits);
      }
    }
    for (ImportTree line : after.tree().getImports()) {
      String name = Syntax.nameOf(line.getQualifiedIdentifier());
      if (!name.equals("*") && bodyNames(before, name) && !bodyNames(after, name)) {
        edits.remove(after.start(line), after.end(line));
      }
    }
    return edits.result();
  }

  private static Set<String> identifiersOf(Unit unit) {
    return Syntax.all(unit.root(), IdentifierTree.class).stream()
        .map(name -> Syntax.nameOf(name.getLeaf()))
        .collect(Collectors.toCollection(HashSet::new));
  }

  /** Comments count, since Javadoc uses imports too. */
  private static boolean bodyNames(Unit unit, String name) {
    return unit.source().find(name, headEnd(unit)) >= 0;
  }

  private static int headEnd(Unit unit) {
    List<? extends ImportTree> imports = unit.tree().getImports();
    Tree last = imports.isEmpty() ? unit.tree().getPackage() : imports.get(imports.size() - 1);
    return last == null ? 0 : unit.end(last);
  }

  private static boolean isVisible(Unit unit, String qualified) {
    String home = Syntax.packageOf(qualified);
    return home.isEmpty()
        || home.equals(unit.packageName())
        || unit.tree().getImports().stream()
            .map(line -> line.getQualifiedIdentifier().toString())
            .anyMatch(name -> name.equals(qualified) || name.equals(home + ".*"));
  }

  /** Beside the import that shares most of its name, in order. */
  private static void addImport(Unit unit, String qualified, Edits edits) {
    Source source = unit.source();
    String line = "import " + qualified + ";" + source.newline();
    ToIntFunction<ImportTree> kinship =
        other ->
            Arrays.mismatch(
                qualified.split("\\."), other.getQualifiedIdentifier().toString().split("\\."));
    List<? extends ImportTree> imports =
        unit.tree().getImports().stream().filter(other -> !other.isStatic()).toList();
    int closest = imports.stream().mapToInt(kinship).max().orElse(0);
    int at = -1;
    for (ImportTree other : imports) {
      if (kinship.applyAsInt(other) != closest) {
        continue;
      }
      if (other.getQualifiedIdentifier().toString().compareTo(qualified) < 0) {
        at = source.nextLine(unit.end(other));
      } else if (at < 0) {
        at = source.lineStart(unit.start(other));
      }
    }
    if (at >= 0) {
      edits.insert(Math.max(at, textStart(source)), line);
    } else if (headEnd(unit) > 0) {
      edits.insert(source.nextLine(headEnd(unit)), source.newline() + line);
    } else {
      edits.insert(textStart(source), line + source.newline());
    }
  }

  private static int textStart(Source source) {
    return source.text().charAt(0) == Source.BYTE_ORDER_MARK ? 1 : 0;
  }
}
