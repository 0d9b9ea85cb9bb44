package ndmigrate;

import java.util.List;

/**
 * A source without its comments and bodies, which is all that javac needs of a file that others
 * use.
 */
final class Outline {
  private static final List<String> TYPE_WORDS = List.of("class", "interface", "enum", "record");

  private final String text;
  private final StringBuilder kept = new StringBuilder();
  private int at;

  private Outline(String text) {
    this.text = text;
  }

  static String of(String text) {
    return new Outline(text).read();
  }

  private String read() {
    int parentheses = 0;
    boolean declaresType = false;
    while (at < text.length()) {
      int start = at;
      char first = text.charAt(at);
      if (!skipToken()) {
        kept.append(' ');
        continue;
      }
      kept.append(text, start, at);
      parentheses += first == '(' ? 1 : first == ')' ? -1 : 0;
      if (parentheses > 0) {
        continue;
      }
      if (first == '{' && !declaresType) {
        skipBody();
      }
      if (first == '{' || first == '}' || first == ';') {
        declaresType = false;
      } else if (at - start > 1) {
        declaresType |= TYPE_WORDS.contains(text.substring(start, at));
      }
    }
    return kept.toString();
  }

  /** Up to the closing brace. */
  private void skipBody() {
    int depth = 1;
    while (at < text.length()) {
      char first = text.charAt(at);
      depth += first == '{' ? 1 : first == '}' ? -1 : 0;
      if (depth == 0) {
        return;
      }
      if (first == '/' || first == '"' || first == '\'') {
        skipToken();
      } else {
        at++;
      }
    }
  }

  /** False for a comment. */
  private boolean skipToken() {
    char first = text.charAt(at++);
    if (first == '/' && (text.startsWith("/", at) || text.startsWith("*", at))) {
      skipComment();
      return false;
    }
    if (first == '"' || first == '\'') {
      boolean isBlock = text.startsWith("\"\"\"", at - 1);
      at += isBlock ? 2 : 0;
      skipLiteral(isBlock ? "\"\"\"" : String.valueOf(first));
    } else if (Character.isJavaIdentifierPart(first)) {
      while (at < text.length() && Character.isJavaIdentifierPart(text.charAt(at))) {
        at++;
      }
    }
    return true;
  }

  private void skipComment() {
    if (text.charAt(at) == '*') {
      int end = text.indexOf("*/", at + 1);
      at = end < 0 ? text.length() : end + 2;
      return;
    }
    while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
      at++;
    }
  }

  private void skipLiteral(String quote) {
    while (at < text.length() && !text.startsWith(quote, at)) {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    at = Math.min(text.length(), at + quote.length());
  }
}
