package ndmigrate;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What one code base calls things: the profile's "java" keys, and a few from its other parts.
 *
 * @param undeclared the lists of accessors of which the array or buffer class declares none
 */
record Profile(Map<String, List<String>> keys, Set<String> undeclared) {
  List<String> all(String key) {
    return keys.getOrDefault(key, List.of());
  }

  String one(String key) {
    return all(key).isEmpty() ? "" : all(key).get(0);
  }

  boolean lists(String key, CharSequence name) {
    return all(key).contains(name.toString());
  }

  /** The simple name of the class under the key. */
  String className(String key) {
    return Syntax.simpleName(one(key));
  }

  String handle() {
    return one("handle");
  }

  /** Whether an array's buffer starts at its first element, and not at the start of its storage. */
  boolean dataHasOffset() {
    return Boolean.parseBoolean(one("dataHasOffset"));
  }

  /** Whether one of the words in a camel-case or snake-case name is listed under the key. */
  boolean hasWord(String key, CharSequence name) {
    return Stream.of(name.toString().split("_|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])"))
        .anyMatch(word -> lists(key, word.toLowerCase(Locale.ROOT)));
  }

  static boolean matchesGlob(String glob, String name) {
    return name.matches(Pattern.quote(glob).replace("*", "\\E.*\\Q"));
  }
}
