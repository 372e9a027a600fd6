package org.example.aacp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.nimbusds.jwt.JWT;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.text.ParseException;
import java.util.List;
import java.util.Map;

/** An AACP verifier and issuer on Nimbus JOSE+JWT, as a command: one JSON line in, one JSON line out. */
public final class Adapter {
  static final JsonMapper JSON = JsonMapper.builder()
      .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
      .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
      .build();

  private record Call(long id, String op, JsonNode request) {}

  private static Map<String, ?> reply(Issuer issuer, Call call) throws Exception {
    return switch (call.op()) {
      case "describe" -> Map.of(
          "protocol", 1,
          "name", "agent-conformance's adapter on Nimbus JOSE+JWT",
          "version", JWT.class.getPackage().getImplementationVersion(),
          "operations", List.of("aacp.verify", "aacp.issue"),
          "algorithms", List.of(
              "ES256", "ES384", "ES512", "EdDSA", "Ed25519", "RS256", "RS384", "RS512", "PS256", "PS384", "PS512"),
          "features", List.of("status-list", "max-age"),
          "issuer", issuer.identity(),
          "note", "The agent-conformance project wrote this adapter. "
              + "Nimbus JOSE+JWT does not claim to implement AACP, and its authors had no part in it.");
      case "aacp.verify" -> Verifier.verify(JSON.treeToValue(call.request(), Verifier.Request.class));
      case "aacp.issue" -> issuer.issue(JSON.treeToValue(call.request(), Issuer.Request.class));
      default -> throw new IllegalArgumentException("unknown operation " + call.op());
    };
  }

  public static void main(String[] arguments) throws IOException, ParseException {
    var issuer = new Issuer();
    var in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line; (line = in.readLine()) != null; ) {
      var call = JSON.readValue(line, Call.class);
      Map<String, ?> answer;
      try {
        answer = Map.of("id", call.id(), "reply", reply(issuer, call));
      } catch (Exception error) {
        answer = Map.of("id", call.id(), "error", error.toString());
      }
      System.out.println(JSON.writeValueAsString(answer));
    }
  }
}
