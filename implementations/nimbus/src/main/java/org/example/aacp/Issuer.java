package org.example.aacp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.example.aacp.Refusal.ensure;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.util.Base64URL;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.ParseException;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.erdtman.jcs.JsonCanonicalizer;

/** {@code aacp.issue}: makes the claims, and has the library sign them. */
final class Issuer {
  /** Digests cover the whole manifest and evaluation, including unknown members. */
  record Request(long now, String agent, String audience, Profile profile, JsonNode manifest, JsonNode evaluation) {}

  private static final String ISS = "https://nimbus-issuer.example.org";
  private static final long DEFAULT_LIFETIME = 3600;

  private final ECKey key;

  Issuer() throws IOException, ParseException {
    try (var file = Issuer.class.getResourceAsStream("/test-only-key.json")) {
      key = ECKey.parse(new String(file.readAllBytes(), UTF_8));
    }
  }

  Map<String, ?> identity() {
    return Map.of("iss", ISS, "keys", List.of(key.toPublicJWK().toJSONObject()));
  }

  private static String digestOf(JsonNode value) throws IOException, NoSuchAlgorithmException {
    var canonical = new JsonCanonicalizer(value.toString()).getEncodedUTF8();
    return "ni:///sha-256;" + Base64URL.encode(MessageDigest.getInstance("SHA-256").digest(canonical));
  }

  private static JWTClaimsSet claims(Request request) throws Refusal, IOException, NoSuchAlgorithmException {
    var profile = request.profile();
    var evaluation = Adapter.JSON.treeToValue(request.evaluation(), Profile.Evaluation.class);
    var capabilities = profile.judge(evaluation);
    ensure(profile.boundElements().stream().allMatch(request.manifest()::has), "the manifest lacks a bound element");
    ensure(evaluation.agentConfigDigest().equals(digestOf(request.manifest())), "another configuration was evaluated");
    return new JWTClaimsSet.Builder()
        .issuer(ISS)
        .subject(request.agent())
        .audience(request.audience())
        .issueTime(new Date(request.now() * 1000))
        .expirationTime(new Date((request.now() + requireNonNullElse(profile.lifetime(), DEFAULT_LIFETIME)) * 1000))
        .jwtID(UUID.randomUUID().toString())
        .claim("aacp_profile", Map.of("id", profile.id(), "version", profile.version()))
        .claim("aacp_capabilities", capabilities)
        .claim("agent_config_digest", evaluation.agentConfigDigest())
        .claim("evaluated_at", evaluation.completedAt())
        .claim("evaluation_digest", digestOf(request.evaluation()))
        .build();
  }

  Map<String, ?> issue(Request request) throws IOException, JOSEException, NoSuchAlgorithmException {
    try {
      var header = new JWSHeader.Builder(JWSAlgorithm.ES256).type(Claims.TYPE).keyID(key.getKeyID()).build();
      var token = new SignedJWT(header, claims(request));
      token.sign(new ECDSASigner(key));
      return Map.of("credential", token.serialize());
    } catch (Refusal refusal) {
      return Map.of("refused", refusal.getMessage());
    }
  }
}
