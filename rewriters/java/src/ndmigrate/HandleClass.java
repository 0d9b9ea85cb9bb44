package ndmigrate;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The Java class of the handle: where it is or goes, and its text from the profile's template. */
final class HandleClass {
  private static final List<String> CLASS_KEYS = List.of("array", "buffer", "interop");
  private static final List<String> METHOD_KEYS =
      List.of("data", "shape", "interopOf", "hostPointer", "shapePointer", "deleters");

  /** Without a value these leave out their line, and not their paragraph. */
  private static final List<String> LINE_KEYS =
      List.of("isNewView", "standInShape", "setDeviceShape");

  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{(\\w+)}");

  private final Project project;
  private final Profile profile;
  private final Modules modules;
  private final Map<String, String> values = new HashMap<>();
  private final Set<String> imports = new TreeSet<>();

  /** The file that the class is in or goes beside; null if no source has to do with it. */
  private final Source neighbour;

  private final String qualifiedName;

  /** The class as it is or will be; null if it is outside the sources. */
  private final Source text;

  private final Set<String> methods = new TreeSet<>();

  /** There is no binding if the declarations are outside the sources. */
  HandleClass(Project project, List<Binding> bindings) {
    Binding binding = bindings.isEmpty() ? null : bindings.get(0);
    this.project = project;
    profile = project.profile();
    modules = new Modules(project);
    neighbour = project.fileOf(profile.handle()).orElseGet(() -> chooseNeighbour(bindings));
    String home =
        neighbour == null
            ? Syntax.packageOf(profile.one("interop"))
            : Compiler.parse(project, neighbour).packageName();
    qualifiedName = Syntax.qualify(home, profile.handle());
    values.put("handle", profile.handle());
    values.put("class", qualifiedName);
    values.put("nativeArray", profile.one("nativeArray"));
    values.put("shapeInteger", profile.one("shapeInteger"));
    if (!home.isEmpty()) {
      values.put("package", home);
    }
    addAccessors();
    if (!borrowsShapes()) {
      addFromProfile("standInShape");
    }
    if (project.api().takesDeviceShape()) {
      addFromProfile("setDeviceShape");
    }
    if (binding != null) {
      findClasses(binding);
      findNatives(binding);
      if (!isInSources()
          && values.containsKey("interopOf")
          && NewViews.areMadeIn(project, binding)) {
        addFromProfile("isNewView");
      }
    }
    text = project.fileOf(profile.handle()).orElseGet(() -> binding == null ? null : create());
    if (text != null) {
      for (TreePath method : Syntax.all(Compiler.parse(project, text).root(), MethodTree.class)) {
        methods.add(((MethodTree) method.getLeaf()).getName().toString());
      }
    }
  }

  /** The interop buffer's class, or else a binding: the first that every binding can name. */
  private Source chooseNeighbour(List<Binding> bindings) {
    List<Source> candidates = new ArrayList<>();
    project.fileOf(profile.one("interop")).ifPresent(candidates::add);
    bindings.forEach(binding -> candidates.add(binding.unit().source()));
    return candidates.stream()
        .filter(home -> bindings.stream().allMatch(each -> reaches(each.unit().source(), home)))
        .findFirst()
        .orElse(candidates.isEmpty() ? null : candidates.get(0));
  }

  /** A dependency may come by way of a module that is out of sight, as a use of its class shows. */
  private boolean reaches(Source user, Source used) {
    return user.mentions(used.className()) || modules.mayName(user, used);
  }

  /** Why a source that declares a function cannot name the class; empty if it can. */
  Optional<String> obstacleIn(Source declarer) {
    if (reaches(declarer, neighbour)) {
      return Optional.empty();
    }
    return Optional.of(
        "the module '%s' declares it, and does not depend on '%s', which gets the class %s"
            .formatted(modules.nameOf(declarer), modules.nameOf(neighbour), profile.handle()));
  }

  private void addFromProfile(String key) {
    if (!profile.one(key).isEmpty() && !profile.undeclared().contains(key)) {
      values.put(key, profile.one(key));
    }
  }

  private void addAccessors() {
    METHOD_KEYS.forEach(this::addFromProfile);
    profile.all("buffer" + Accessors.METHODS).forEach(name -> values.put("buffer_" + name, name));
    String elements = "array." + profile.one("offset") + "()";
    String bytes = elements + " * data." + profile.one("elementSize") + "()";
    if (profile.dataHasOffset()) {
      values.put("elementsBeforeArray", "0");
      values.put("bytesBeforeArray", "0");
    } else if (!profile.undeclared().contains("offset")) {
      values.put("elementsBeforeArray", elements);
      if (!profile.undeclared().contains("elementSize")) {
        values.put("bytesBeforeArray", "data == null ? 0 : " + bytes);
      }
    }
  }

  /**
   * Whether the scope has the method. One that an earlier version wrote has fewer, and reads arrays
   * in another way. A class that is out of sight is as old as the C API.
   */
  boolean offers(String method) {
    return !project.api().lacks().contains(method)
        && (text == null ? values.containsKey("setDeviceShape") : methods.contains(method));
  }

  /** As offers, for a method that not every class of this version has. */
  boolean declares(String method) {
    return methods.contains(method);
  }

  void require(String method, String purpose) throws Refusal {
    if (!offers(method)) {
      throw lacks(method, purpose);
    }
  }

  private Refusal lacks(String method, String purpose) {
    return new Refusal(
        "this %s.java has no '%s', and so cannot %s; delete the file, and it is written anew"
            .formatted(profile.handle(), method, purpose));
  }

  /** Whether the scope reads parts from an array as this version's does, with that method. */
  boolean readsArraysWith(String method) {
    return offers(method) && offers("overPointers");
  }

  boolean borrowsShapes() {
    return project.api().borrowsShapes();
  }

  void requireDeviceShapes() throws Refusal {
    if (!values.containsKey("setDeviceShape")) {
      throw new Refusal(
          "it passes a device shape, and this C API has no function that gives one to a handle");
    }
    if (text != null && !text.mentions(values.get("setDeviceShape"))) {
      throw lacks(values.get("setDeviceShape"), "pass on a device shape");
    }
  }

  private void findClasses(Binding binding) {
    for (String key : CLASS_KEYS) {
      Optional<Source> file = project.fileOf(profile.one(key));
      Optional<String> found =
          file.isPresent()
              ? file.filter(source -> reaches(neighbour, source))
                  .map(source -> Compiler.parse(project, source).className())
              : Optional.of(profile.one(key)).filter(name -> isKnownTo(binding.unit(), name));
      found.ifPresent(
          name -> {
            values.put(key, Syntax.simpleName(name));
            imports.add(name);
          });
    }
  }

  private boolean isKnownTo(Unit unit, String className) {
    return unit.source().mentions(className)
        || (!className.isEmpty()
            && !project.isGenerated(unit.source())
            && unit.task().getElements().getTypeElement(className) != null);
  }

  private void findNatives(Binding binding) {
    Unit unit = binding.unit();
    boolean isStatic =
        ((MethodTree) binding.method().getLeaf())
            .getModifiers()
            .getFlags()
            .contains(Modifier.STATIC);
    List<String> owner = new ArrayList<>();
    for (Tree outer : binding.method()) {
      if (outer instanceof ClassTree type) {
        owner.add(0, type.getSimpleName().toString());
      }
    }
    String natives =
        isStatic
            ? Syntax.qualify(unit.packageName(), String.join(".", owner))
            : profile.one("natives");
    String prefix = values.get("package") + ".";
    boolean isNeighbour =
        natives.startsWith(prefix) && Character.isUpperCase(natives.charAt(prefix.length()));
    natives = isNeighbour ? natives.substring(prefix.length()) : natives;
    values.put("natives", natives);
    String reader = profile.one("lastError");
    values.put(
        "lastError",
        unit.source().mentions(reader) ? natives + "." + reader + "()" : "\"it was refused\"");
  }

  String qualifiedName() {
    return qualifiedName;
  }

  /** The classes that edited files may have to import. */
  Set<String> imports() {
    Set<String> all = new TreeSet<>(imports);
    all.addAll(profile.all("imports"));
    all.add(qualifiedName);
    return all;
  }

  boolean isInSources() {
    return project.fileOf(profile.handle()).isPresent();
  }

  /** The C API's declarations, without modifiers. */
  List<String> api() {
    return filled("api").stream()
        .filter(line -> lackedIn(line).allMatch(name -> text != null && text.mentions(name)))
        .toList();
  }

  private Stream<String> lackedIn(String code) {
    return project.api().lacks().stream().filter(name -> code.contains(name + "("));
  }

  private List<String> filled(String key) {
    return profile.all(key).stream().map(this::fill).flatMap(Optional::stream).toList();
  }

  Source create() {
    String template =
        Stream.of(profile.one("class").split("(?<=\n)"))
            .filter(
                line ->
                    LINE_KEYS.stream()
                        .allMatch(
                            key -> values.containsKey(key) || !line.contains("${" + key + "}")))
            .collect(Collectors.joining());
    List<String> paragraphs =
        Stream.of(template.split("\n\n")).map(this::fill).flatMap(Optional::stream).toList();
    String filled = String.join("\n\n", withoutAlternatives(paragraphs));
    String path = neighbour.folder() + "/" + profile.handle() + ".java";
    return new Source(
        path, filled.replace("\n", neighbour.newline()), StandardCharsets.UTF_8, false);
  }

  /** Of those with the same first line, the first that the C API serves, or else the last. */
  private List<String> withoutAlternatives(List<String> paragraphs) {
    List<String> kept = new ArrayList<>();
    for (String paragraph : paragraphs) {
      int last = kept.size() - 1;
      if (last < 0 || !firstLineOf(kept.get(last)).equals(firstLineOf(paragraph))) {
        kept.add(paragraph);
      } else if (lackedIn(kept.get(last)).findAny().isPresent()) {
        kept.set(last, paragraph);
      }
    }
    return kept;
  }

  private static String firstLineOf(String paragraph) {
    return paragraph.lines().findFirst().orElse("");
  }

  /** Empty if the text has a placeholder that this project has nothing for. */
  private Optional<String> fill(String text) {
    if (PLACEHOLDER
        .matcher(text)
        .results()
        .anyMatch(found -> !values.containsKey(found.group(1)))) {
      return Optional.empty();
    }
    return Optional.of(
        PLACEHOLDER
            .matcher(text)
            .replaceAll(found -> Matcher.quoteReplacement(values.get(found.group(1)))));
  }

  /** What a preset tells JavaCPP's parser about the handle. */
  List<String> mappings() {
    return filled("mappings");
  }
}
