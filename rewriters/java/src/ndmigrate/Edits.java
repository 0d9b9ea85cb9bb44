package ndmigrate;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Replacements in one file. An outer one takes in those inside it, so inner ones come first. */
final class Edits {
  private record Edit(int from, int to, String text, boolean removesLines) {}

  private final Unit unit;
  private final Source source;
  private final List<Edit> edits = new ArrayList<>();

  Edits(Unit unit) {
    this.unit = unit;
    source = unit.source();
  }

  void replace(int from, int to, String text) {
    edits.removeIf(edit -> isWithin(edit, from, to));
    edits.add(new Edit(from, to, text, false));
  }

  void replace(Tree node, String text) {
    replace(unit.start(node), unit.end(node), text);
  }

  void insert(int at, String text) {
    edits.add(new Edit(at, at, text, false));
  }

  /** Takes the lines along, if nothing else is on them. */
  void remove(int from, int to) {
    if (source.startsLine(from) && source.endsLine(to)) {
      edits.removeIf(edit -> isWithin(edit, from, to));
      edits.add(new Edit(source.lineStart(from), source.nextLine(to), "", true));
      return;
    }
    int end = to;
    while (source.text().startsWith(" ", end)) {
      end++;
    }
    replace(from, end, "");
  }

  /** Replaces the items of a comma-separated list. An item whose new text is null goes. */
  void replaceItems(List<? extends Tree> items, List<String> texts) {
    StringBuilder list = new StringBuilder();
    String comments = "";
    boolean isFirst = true;
    for (int i = 0; i < items.size(); i++) {
      String gap = i == 0 ? "" : textOf(unit.end(items.get(i - 1)), unit.start(items.get(i)));
      if (texts.get(i) == null) {
        comments += gap.contains("/") ? withoutComma(gap) : "";
        continue;
      }
      if (isFirst) {
        list.append((comments + withoutComma(gap)).stripLeading());
      } else if (comments.isEmpty()) {
        list.append(gap);
      } else {
        String rest = withoutComma(gap);
        list.append(',').append(comments).append(rest.stripLeading());
      }
      list.append(texts.get(i));
      comments = "";
      isFirst = false;
    }
    replace(unit.start(items.get(0)), unit.end(items.get(items.size() - 1)), list + comments);
  }

  /** A gap between items holds only space, comments and one comma. */
  private static String withoutComma(String gap) {
    int at = 0;
    while (at < gap.length() && gap.charAt(at) != ',') {
      at =
          gap.startsWith("//", at)
              ? gap.indexOf('\n', at)
              : gap.startsWith("/*", at) ? gap.indexOf("*/", at + 2) + 2 : at + 1;
    }
    return at < gap.length() ? gap.substring(0, at) + gap.substring(at + 1) : gap;
  }

  /** The text as edited so far. */
  String textOf(Tree node) {
    return textOf(unit.start(node), unit.end(node));
  }

  String textOf(int from, int to) {
    return render(edits.stream().filter(edit -> isWithin(edit, from, to)), from, to);
  }

  Source result() {
    return source.withText(render(edits.stream(), 0, source.text().length()));
  }

  private static boolean isWithin(Edit edit, int from, int to) {
    return from <= edit.from && edit.to <= to && edit.from < to && edit.to > from;
  }

  private String render(Stream<Edit> chosen, int from, int to) {
    StringBuilder out = new StringBuilder();
    int done = from;
    for (Edit edit :
        chosen.sorted(Comparator.comparing(Edit::from).thenComparing(Edit::to)).toList()) {
      out.append(source.text(), done, Math.max(done, edit.from)).append(edit.text);
      done = Math.max(done, edit.to);
      if (edit.removesLines) {
        done = closeGap(out, done, to);
      }
    }
    return out.append(source.text(), done, to).toString();
  }

  /** Removed lines leave no doubled blank line, and none just inside a brace. */
  private int closeGap(StringBuilder out, int next, int limit) {
    int lastLine = out.lastIndexOf("\n", out.length() - 2) + 1;
    String previous = out.substring(lastLine).strip();
    if ((previous.isEmpty() || previous.endsWith("{")) && source.endsLine(next)) {
      return Math.min(limit, source.nextLine(next));
    }
    if (previous.isEmpty()
        && source.text().startsWith("}", next + source.indentAt(next).length())) {
      out.setLength(lastLine);
    }
    return next;
  }
}
