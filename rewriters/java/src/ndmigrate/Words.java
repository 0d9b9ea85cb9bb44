package ndmigrate;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Identifiers to look for in thousands of texts, with one pass over each. */
final class Words {
  private static final int HASH_MASK = 0xFFFF;
  private static final boolean[] IS_ASCII_IN_WORD = new boolean[128];

  static {
    for (char each = 0; each < IS_ASCII_IN_WORD.length; each++) {
      IS_ASCII_IN_WORD[each] = Character.isJavaIdentifierPart(each);
    }
  }

  private final Set<String> words;
  private final boolean[] hasHash = new boolean[HASH_MASK + 1];

  Words(Collection<String> words) {
    this.words = new HashSet<>(words);
    words.forEach(word -> hasHash[word.hashCode() & HASH_MASK] = true);
  }

  static List<String> in(String text) {
    return List.of(text.split("[^\\p{javaJavaIdentifierPart}]+"));
  }

  boolean anyIn(String text) {
    char[] letters = text.toCharArray();
    int start = 0;
    int hash = 0;
    for (int at = 0; at <= letters.length; at++) {
      char letter = at < letters.length ? letters[at] : ' ';
      if (letter < IS_ASCII_IN_WORD.length
          ? IS_ASCII_IN_WORD[letter]
          : Character.isJavaIdentifierPart(letter)) {
        hash = 31 * hash + letter; // as String.hashCode
        continue;
      }
      if (at > start && hasHash[hash & HASH_MASK] && words.contains(text.substring(start, at))) {
        return true;
      }
      start = at + 1;
      hash = 0;
    }
    return false;
  }
}
