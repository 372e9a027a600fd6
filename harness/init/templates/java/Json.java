import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The text of a JSON value, exactly as the suite sent it. Give {@code text()} to your own parser,
 * or read it one level at a time here. You need not change this file.
 */
record Json(String text) {
  static final Json NULL = new Json("null");

  /** An array's items, or an object's names and values in turn. No depth overflows the stack. */
  private List<Json> parts() {
    var found = new ArrayList<Json>();
    int depth = 0;
    int start = 1;
    boolean inString = false;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '"') {
        inString = !inString;
      } else if (inString) {
        at += c == '\\' ? 1 : 0;
      } else if (c == '[' || c == '{') {
        depth++;
      } else if (depth > 1 && (c == ']' || c == '}')) {
        depth--;
      } else if (depth == 1 && ",:]}".indexOf(c) >= 0) {
        String part = text.substring(start, at).strip();
        if (!part.isEmpty()) {
          found.add(new Json(part));
        }
        start = at + 1;
      }
    }
    return found;
  }

  boolean bool() {
    return text.equals("true");
  }

  double number() {
    return Double.parseDouble(text);
  }

  String string() {
    if (!text.startsWith("\"")) {
      throw new IllegalStateException("expected a JSON string");
    }
    var out = new StringBuilder();
    for (int at = 1; at < text.length() - 1; at++) {
      if (text.charAt(at) != '\\') {
        out.append(text.charAt(at));
      } else if (text.charAt(++at) != 'u') {
        out.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at))));
      } else {
        out.append((char) Integer.parseInt(text, at + 1, at + 5, 16));
        at += 4;
      }
    }
    return out.toString();
  }

  <T> Optional<T> nullable(Function<Json, T> read) {
    return equals(NULL) ? Optional.empty() : Optional.of(read.apply(this));
  }

  <T> List<T> list(Function<Json, T> read) {
    return parts().stream().map(read).toList();
  }

  <T> Map<String, T> map(Function<Json, T> read) {
    var members = new LinkedHashMap<String, T>();
    for (var rest = parts().iterator(); rest.hasNext(); ) {
      members.put(rest.next().string(), read.apply(rest.next()));
    }
    return members;
  }

  /** Writes a map, a collection, a string, a number, a boolean, null or a Json on one line. */
  static String write(Object value) {
    if (value instanceof Json json) {
      return json.text().replace('\n', ' ').replace('\r', ' ');
    }
    if (value instanceof Map<?, ?> members) {
      return members.entrySet().stream()
          .map(member -> quote(member.getKey().toString()) + ":" + write(member.getValue()))
          .collect(Collectors.joining(",", "{", "}"));
    }
    if (value instanceof Collection<?> items) {
      return items.stream().map(Json::write).collect(Collectors.joining(",", "[", "]"));
    }
    boolean isBare = value == null || value instanceof Number || value instanceof Boolean;
    return isBare ? String.valueOf(value) : quote(value.toString());
  }

  private static String quote(String string) {
    var out = new StringBuilder("\"");
    for (char c : string.toCharArray()) {
      if (c < ' ' || c > '~' || c == '"' || c == '\\') {
        out.append(String.format("\\u%04x", (int) c));
      } else {
        out.append(c);
      }
    }
    return out.append('"').toString();
  }
}
