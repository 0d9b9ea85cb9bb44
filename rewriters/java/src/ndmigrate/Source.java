package ndmigrate;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import ndmigrate.Protocol.Place;

/** A file's text, and the way back to its bytes. */
record Source(String path, String text, Charset charset, boolean isExcluded) {
  static final char BYTE_ORDER_MARK = '\uFEFF';

  /** What is not UTF-8 is read as Latin-1, which gives every byte back unchanged. */
  static Source decode(String path, byte[] bytes, boolean isExcluded) {
    String text = new String(bytes, StandardCharsets.UTF_8);
    if (Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes)) {
      return new Source(path, text, StandardCharsets.UTF_8, isExcluded);
    }
    Charset charset = StandardCharsets.ISO_8859_1;
    return new Source(path, new String(bytes, charset), charset, isExcluded);
  }

  Source withText(String newText) {
    return new Source(path, newText, charset, isExcluded);
  }

  String encode(String part) {
    return Base64.getEncoder().encodeToString(part.getBytes(charset));
  }

  String folder() {
    return path.substring(0, path.lastIndexOf('/'));
  }

  String className() {
    return path.substring(path.lastIndexOf('/') + 1, path.length() - ".java".length());
  }

  /** Where the word first stands alone at or after the position, or -1. */
  int find(String word, int from) {
    int at = text.indexOf(word, from);
    while (at >= 0 && (isInWord(at - 1) || isInWord(at + word.length()))) {
      at = text.indexOf(word, at + 1);
    }
    return at;
  }

  boolean mentions(String word) {
    return !word.isEmpty() && find(word, 0) >= 0;
  }

  private boolean isInWord(int at) {
    return at >= 0 && at < text.length() && Character.isJavaIdentifierPart(text.charAt(at));
  }

  int lineStart(int at) {
    return text.lastIndexOf('\n', at - 1) + 1;
  }

  /** Just after the line's end, or the end of the text. */
  int nextLine(int at) {
    int end = text.indexOf('\n', at);
    return end < 0 ? text.length() : end + 1;
  }

  boolean startsLine(int at) {
    return text.substring(lineStart(at), at).isBlank();
  }

  boolean endsLine(int at) {
    return text.substring(at, nextLine(at)).isBlank();
  }

  String indentAt(int at) {
    int start = lineStart(at);
    int end = start;
    while (end < text.length() && " \t".indexOf(text.charAt(end)) >= 0) {
      end++;
    }
    return text.substring(start, end);
  }

  String newline() {
    return text.startsWith("\r\n", text.indexOf('\n') - 1) ? "\r\n" : "\n";
  }

  Place place(int at) {
    int line = 1 + (int) text.chars().limit(at).filter(c -> c == '\n').count();
    return new Place(path, bytesIn(0, at), line, 1 + bytesIn(lineStart(at), at));
  }

  /** The way back from a place to its position. */
  int indexOf(Place where) {
    return new String(text.getBytes(charset), 0, where.offset(), charset).length();
  }

  private int bytesIn(int from, int to) {
    return text.substring(from, to).getBytes(charset).length;
  }
}
