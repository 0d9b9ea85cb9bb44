package ndmigrate;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import ndmigrate.Protocol.OffsetField;
import ndmigrate.Protocol.Offsets;
import ndmigrate.Protocol.Place;
import ndmigrate.Protocol.Remark;
import ndmigrate.Protocol.Rewrite;
import ndmigrate.ViewFlow.Slot;

/** Moves the offset of the Java buffer into the array, whole or not at all. */
final class ArrayOffsets {
  private static final List<String> ADD_NO_USE =
      List.of("Deprecated", "SuppressWarnings", "Nullable", "Slf4j");

  private final Project project;
  private final Profile profile;
  private final String fieldName;
  private Rewrite edits = Rewrite.refused(List.of());
  private int viewsMoved;

  private ArrayOffsets(Project project, String fieldName) {
    this.project = project;
    this.fieldName = fieldName;
    profile = project.profile();
  }

  static Offsets run(Project project) {
    List<BufferClass> classes = new ArrayList<>();
    StoredOffsets.find(project, (unit, field) -> classes.add(new BufferClass(unit, field)));
    List<OffsetField> fields = new ArrayList<>();
    Rewrite edits = Rewrite.refused(List.of());
    for (BufferClass buffer : classes) {
      ArrayOffsets move = new ArrayOffsets(project, buffer.offsetName());
      List<Remark> blockers = move.blockersIn(buffer);
      if (blockers.isEmpty() && !edits.texts().isEmpty()) {
        blockers.add(
            new Remark(buffer.unit.place(buffer.field), "the array takes one offset only"));
      }
      if (blockers.isEmpty()) {
        blockers = move.rewrite();
        edits = blockers.isEmpty() ? move.edits : edits;
      }
      fields.add(
          new OffsetField(
              buffer.name(),
              buffer.offsetName(),
              buffer.unit.place(buffer.field),
              blockers,
              move.viewsMoved));
    }
    return new Offsets(edits, fields, "");
  }

  /** What the class shows by itself, so that its users need not be read. */
  private List<Remark> blockersIn(BufferClass buffer) {
    Place where = buffer.unit.place(buffer.field);
    if (buffer.name().equals(KeptViews.nameOfClass(profile))) {
      return List.of(new Remark(where, "it can go once Java keeps no native view with an offset"));
    }
    List<Remark> blockers = new ArrayList<>(buffer.blockers);
    blockers.addAll(hiddenUsersOf(buffer.unit, buffer.type));
    if (!buffer.name().equals(profile.className("buffer"))
        || project.fileOf(profile.one("buffer")).orElse(null) != buffer.unit.source()) {
      blockers.add(
          new Remark(
              where,
              "arrays hold any %s, and not just this class"
                  .formatted(profile.className("buffer"))));
    }
    return blockers;
  }

  /** Subclasses, inherited state, generated methods and serialisation see the fields unasked. */
  private List<Remark> hiddenUsersOf(Unit unit, TreePath type) {
    ClassTree declared = (ClassTree) type.getLeaf();
    String name = declared.getSimpleName().toString();
    List<Remark> found = new ArrayList<>();
    BiConsumer<TreePath, String> block =
        (node, text) -> found.add(new Remark(unit.place(node), name + " " + text));
    if (declared.getExtendsClause() != null) {
      block.accept(type, "extends another class, whose fields a view may not share");
    }
    if (Typing.hasName(new Typing(unit).lineageOf(type), List.of("Serializable"))) {
      block.accept(type, "is serialisable, so objects that were saved might no longer load");
    }
    for (TreePath annotation : Syntax.all(type, AnnotationTree.class)) {
      String word = Syntax.nameOf(((AnnotationTree) annotation.getLeaf()).getAnnotationType());
      Tree owner = annotation.getParentPath().getParentPath().getLeaf();
      boolean isOnState =
          owner == declared
              || (owner instanceof VariableTree && declared.getMembers().contains(owner));
      if (isOnState && !ADD_NO_USE.contains(word)) {
        block.accept(annotation, "has @" + word + ", which may add code that uses its fields");
      }
    }
    for (Unit other : Compiler.parse(project, mayExtend(declared))) {
      for (TreePath node : Syntax.all(other.root(), Tree.class)) {
        Tree base =
            node.getLeaf() instanceof ClassTree subclass
                ? subclass.getExtendsClause()
                : node.getLeaf() instanceof NewClassTree made && made.getClassBody() != null
                    ? made.getIdentifier()
                    : null;
        if (base != null && Syntax.typeName(base).equals(name)) {
          found.add(
              new Remark(other.place(node), "this subclass of " + name + " may add to a view"));
        }
      }
    }
    return found;
  }

  private List<Source> mayExtend(ClassTree base) {
    return base.getModifiers().getFlags().contains(Modifier.FINAL)
        ? List.of()
        : readable(Set.of(base.getSimpleName().toString()));
  }

  private List<Source> readable(Set<String> words) {
    return project.mentioning(words).stream().filter(source -> !source.isExcluded()).toList();
  }

  /** The blockers. A caller of a method that changes need not name a buffer, so it is sought. */
  private List<Remark> rewrite() {
    Set<String> words =
        new HashSet<>(
            List.of(profile.className("buffer"), profile.className("array"), profile.one("data")));
    words.add(fieldName);
    while (true) {
      List<Source> sources = readable(words);
      List<Unit> parsed = Compiler.parse(project, sources);
      parsed.forEach(Unit::requireReadable);
      List<Remark> blockers = rewrite(Compiler.attribute(project, parsed), words);
      if (readable(words).size() == sources.size()) {
        return blockers;
      }
    }
  }

  /** Adds the names of the methods that change to the words. */
  private List<Remark> rewrite(List<Unit> units, Set<String> words) {
    Unit ofBuffer = unitOf(project, "buffer", units);
    Unit ofArray = unitOf(project, "array", units);
    BufferClass buffer =
        Syntax.members(classIn(ofBuffer), VariableTree.class).stream()
            .filter(field -> ((VariableTree) field.getLeaf()).getName().contentEquals(fieldName))
            .map(field -> new BufferClass(ofBuffer, field))
            .findFirst()
            .orElseThrow();
    if (ofArray == null) {
      String text = "no source that may be edited declares " + profile.className("array");
      return List.of(new Remark(ofBuffer.place(buffer.field), text));
    }
    ArrayClass array = new ArrayClass(ofArray, classIn(ofArray), buffer);
    array.blockers.addAll(hiddenUsersOf(ofArray, array.type));
    if (!array.blockers.isEmpty()) {
      return array.blockers;
    }
    ViewFlow flow = new ViewFlow(units, buffer, array);
    Recipients recipients = new Recipients(flow);
    buffer
        .getters()
        .forEach(getter -> words.add(((MethodTree) getter.getLeaf()).getName().toString()));
    for (Slot slot : recipients.parameters.keySet()) {
      Element method = slot.method();
      Element named =
          method.getKind() == ElementKind.METHOD ? method : method.getEnclosingElement();
      words.add(named.getSimpleName().toString());
    }
    List<Source> changed = new ArrayList<>();
    Set<String> paths = new TreeSet<>();
    viewsMoved = 0;
    for (Unit unit : units) {
      ArrayOffsetEdits made = new ArrayOffsetEdits(unit, flow, recipients, node -> true);
      viewsMoved += made.viewsMoved();
      changed.add(made.result(project));
      paths.add(unit.source().path());
    }
    if (!flow.blockers.isEmpty()) {
      return List.copyOf(flow.blockers);
    }
    edits = new Verification(project, units, Set.of(), List.of()).of(changed, paths, List.of());
    return edits.troubles();
  }

  /** Null if there is none. */
  static Unit unitOf(Project project, String key, List<Unit> units) {
    Source file = project.fileOf(project.profile().one(key)).orElse(null);
    return units.stream().filter(unit -> unit.source() == file).findFirst().orElse(null);
  }

  static TreePath classIn(Unit unit) {
    return Syntax.all(unit.root(), ClassTree.class).stream()
        .filter(
            type ->
                ((ClassTree) type.getLeaf())
                    .getSimpleName()
                    .contentEquals(unit.source().className()))
        .findFirst()
        .orElseThrow();
  }
}
