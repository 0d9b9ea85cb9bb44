package ndmigrate;

import com.sun.source.tree.MethodTree;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import ndmigrate.Protocol.BufferTaker;
import ndmigrate.Protocol.Offsets;
import ndmigrate.Protocol.Place;
import ndmigrate.Protocol.Remark;
import ndmigrate.Protocol.Rewrite;
import ndmigrate.Protocol.Signature;
import ndmigrate.Protocol.ViewFactory;
import ndmigrate.Uses.Kind;
import ndmigrate.Uses.Use;

/**
 * For native views that outlive the statements which make them. The Java object of such a view
 * holds its offset, and the old declarations become methods that pass it on. So no call changes.
 */
final class KeptViews {
  static final String OFFSET_OF = "byteOffsetOf";

  private final Project project;
  private final String viewClass;

  private KeptViews(Project project) {
    this.project = project;
    viewClass = nameOfClass(project.profile());
  }

  static String nameOfClass(Profile profile) {
    return profile.className("interop") + "View";
  }

  /** Views that only end in handles need none of this. */
  static Offsets run(Project project, List<ViewFactory> factories, List<BufferTaker> takers) {
    Rewrite intoHandles = OffsetMove.run(project, factories, use -> true);
    Optional<Source> interop = project.fileOf(project.profile().one("interop"));
    if (intoHandles.troubles().isEmpty()
        || interop.isEmpty()
        || interop.get().isExcluded()
        || project.profile().one("viewClass").isEmpty()) {
      return new Offsets(intoHandles, List.of(), "");
    }
    KeptViews views = new KeptViews(project);
    return new Offsets(views.rewrite(factories, takers, interop.get()), List.of(), views.viewClass);
  }

  private Rewrite rewrite(List<ViewFactory> factories, List<BufferTaker> takers, Source interop) {
    List<Signature> known = new ArrayList<>(factories);
    known.addAll(takers);
    List<Signature> changing = new ArrayList<>(known);
    changing.removeIf(each -> each instanceof BufferTaker taker && taker.needOffset().isEmpty());
    Uses<Signature> uses = new Uses<>(project, changing);
    List<Trouble> troubles = uses.troubles();
    ViewEscapes.in(project, known).forEach(remark -> troubles.add(new Trouble(null, remark)));

    Map<Unit, Edits> edits = new LinkedHashMap<>();
    for (Use<Signature> use : uses.editable(Kind.DECLARATION)) {
      redeclare(use, edits.computeIfAbsent(use.unit(), Edits::new));
    }
    String home = Compiler.parse(project, interop).packageName();
    Set<String> added = Set.of(Syntax.qualify(home, viewClass));
    Source created = create(interop, home);
    if (project.sources().containsKey(created.path())) {
      Place where = project.sources().get(created.path()).place(0);
      troubles.add(new Trouble(null, new Remark(where, "the class for views needs this name")));
    }
    List<Source> changed = new ArrayList<>(List.of(created));
    edits.forEach((unit, made) -> changed.add(Leftovers.tidy(project, unit, made.result(), added)));
    // A call on a generated class has no method to fall back on.
    Set<String> callers = new TreeSet<>();
    uses.editable(Kind.CALL).forEach(call -> callers.add(call.unit().source().path()));
    return new Verification(project, uses.attributed(), added, changing)
        .of(changed, callers, troubles);
  }

  private void redeclare(Use<Signature> use, Edits edits) {
    Unit unit = use.unit();
    MethodTree method = (MethodTree) use.path().getLeaf();
    boolean isGenerated = project.isGenerated(unit.source());
    Edits target = isGenerated ? edits : new Edits(unit);
    List<String> names = DeclarationEdits.parameterNamesOf(method);
    List<String> arguments = new ArrayList<>(names);
    String call;
    if (use.function() instanceof ViewFactory factory) {
      new DeclarationEdits(unit, target).convertFactory(use.path(), factory);
      if (!factory.keepsOffset()) {
        arguments.remove(factory.offset());
      }
      call =
          "%s.of(%s(%s), %s)"
              .formatted(
                  viewClass,
                  factory.newName(),
                  String.join(", ", arguments),
                  names.get(factory.offset()));
    } else {
      int end = unit.end(method.getParameters().get(names.size() - 1));
      for (int param : ((BufferTaker) use.function()).needOffset()) {
        target.insert(end, ", long " + names.get(param) + "ByteOffset");
        arguments.add("%s.%s(%s)".formatted(viewClass, OFFSET_OF, names.get(param)));
      }
      call = method.getName() + "(" + String.join(", ", arguments) + ")";
    }
    if (!isGenerated) {
      new DeclarationEdits(unit, edits).forward(use.path(), call, target.textOf(method));
    }
  }

  private Source create(Source interop, String home) {
    String text =
        (home.isEmpty() ? "" : "package " + home + ";\n\n")
            + project
                .profile()
                .one("viewClass")
                .replace("${view}", viewClass)
                .replace("${interop}", interop.className());
    return new Source(
        interop.folder() + "/" + viewClass + ".java",
        text.replace("\n", interop.newline()),
        StandardCharsets.UTF_8,
        false);
  }
}
