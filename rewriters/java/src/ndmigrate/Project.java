package ndmigrate;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import ndmigrate.Protocol.Api;
import ndmigrate.Protocol.Request;

/** The Java sources by path, with what is needed to understand them. */
record Project(Profile profile, Api api, SortedMap<String, Source> sources, List<File> classPath) {
  /** How far into a file a generator's mark is looked for. */
  private static final int HEADER_LENGTH = 2000;

  static Project open(Request request) {
    SortedMap<String, Source> sources = new TreeMap<>();
    BiConsumer<String, byte[]> add =
        (path, bytes) ->
            sources.put(path, Source.decode(path, bytes, request.excluded().contains(path)));
    for (String path : request.files()) {
      try {
        add.accept(path, Files.readAllBytes(fileAt(path)));
      } catch (IOException | URISyntaxException failure) {
        throw new BadInput("cannot read " + path + ": " + failure);
      }
    }
    if (request.overlay() != null) {
      request.overlay().forEach((path, text) -> add.accept(path, Base64.getDecoder().decode(text)));
    }
    List<File> classPath = expand(request.classPath(), "--java-classpath");
    Project asked =
        new Project(new Profile(request.profile(), Set.of()), request.api(), sources, classPath);
    return new Project(Accessors.fit(asked), request.api(), sources, classPath);
  }

  /** By way of a URI, as a plain path may hold only ASCII where no locale is set. */
  static Path fileAt(String path) throws URISyntaxException {
    return Path.of(new URI(new URI("file", "", path, null).toASCIIString()));
  }

  /** As the java command does, takes "folder/*" for every jar in the folder. */
  static List<File> expand(String classPath, String flag) {
    List<File> entries = new ArrayList<>();
    for (String entry : classPath.isEmpty() ? new String[0] : classPath.split(File.pathSeparator)) {
      boolean isFolderOfJars = entry.endsWith("/*");
      File named = new File(isFolderOfJars ? entry.substring(0, entry.length() - 1) : entry);
      File[] found =
          isFolderOfJars
              ? named.listFiles((in, name) -> name.endsWith(".jar"))
              : new File[] {named};
      if (found == null || !named.exists()) {
        throw new BadInput("'" + entry + "', in " + flag + ", does not exist");
      }
      Stream.of(found).sorted().forEach(entries::add);
    }
    return entries;
  }

  Project with(Collection<Source> changed) {
    SortedMap<String, Source> merged = new TreeMap<>(sources);
    changed.forEach(source -> merged.put(source.path(), source));
    return new Project(profile, api, merged, classPath);
  }

  Project on(List<File> otherClassPath, Api otherApi) {
    return new Project(profile, otherApi, sources, otherClassPath);
  }

  List<Source> mentioning(Collection<String> words) {
    Words wanted = new Words(words);
    return sources.values().stream().filter(source -> wanted.anyIn(source.text())).toList();
  }

  boolean isGenerated(Source source) {
    String header = source.text().substring(0, Math.min(HEADER_LENGTH, source.text().length()));
    return profile.all("generated").stream().anyMatch(header::contains);
  }

  /** The file of a top-level class: the one in its package, or else the first of that name. */
  Optional<Source> fileOf(String qualifiedName) {
    String ending = "/" + qualifiedName.replace('.', '/') + ".java";
    String file = "/" + Syntax.simpleName(qualifiedName) + ".java";
    return sources.values().stream()
        .filter(source -> source.path().endsWith(file))
        .min(Comparator.comparing(source -> !source.path().endsWith(ending)));
  }
}
