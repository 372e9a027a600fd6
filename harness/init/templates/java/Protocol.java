import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Exchanges JSON lines with the suite. You need not change this file. */
final class Protocol {
  interface Handler<T> {
    Object handle(T request) throws Exception;
  }

  private final Map<String, Handler<Json>> handlers = new HashMap<>();

  Protocol(String description) {
    handlers.put("describe", request -> new Json(description));
  }

  <T> void on(String op, Function<Json, T> read, Handler<T> handler) {
    handlers.put(op, request -> handler.handle(read.apply(request)));
  }

  private String answer(Map<String, Json> call) {
    try {
      Object reply = handlers.get(call.get("op").string()).handle(call.get("request"));
      return Json.write(Map.of("id", call.get("id"), "reply", reply));
    } catch (Exception | StackOverflowError error) {
      return Json.write(Map.of("id", call.get("id"), "error", error.toString()));
    }
  }

  /** Answers one call at a time, until standard input ends. */
  void serve() throws IOException {
    // Only replies may reach standard output, so everything else goes to the log.
    var replies = System.out;
    System.setOut(System.err);
    var lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      replies.write((answer(new Json(line).map(member -> member)) + "\n").getBytes(UTF_8));
      replies.flush();
    }
  }
}
