package org.example.aacp;

import static org.example.aacp.Refusal.ensure;

import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jwt.JWTClaimsSet;
import java.math.BigInteger;
import java.text.ParseException;
import java.util.Arrays;
import java.util.Set;
import java.util.regex.Pattern;

/** The AACP-specific checks, on claims that the library has verified. */
final class Claims {
  static final JOSEObjectType TYPE = new JOSEObjectType("aacp-cert+jwt");
  static final Set<String> REQUIRED = Set.of(
      "iat", "exp", "jti",
      "aacp_profile", "aacp_capabilities", "agent_config_digest", "evaluated_at", "evaluation_digest");
  // Possessive, or a long version would overflow the stack.
  static final Pattern VERSION = Pattern.compile("(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*))*+");
  // RFC 6920 leaves the authority and the query out of a comparison.
  private static final Pattern SHA_256_NAME =
      Pattern.compile("ni://[^/?#\\s]*/sha-256;([\\w-]{43})(\\?(?:[^#\\s%]|%\\p{XDigit}{2})*+)?");

  private static String hashIn(String name) throws Refusal {
    var match = SHA_256_NAME.matcher(String.valueOf(name));
    ensure(match.matches(), "a digest is not a sha-256 ni URI");
    return match.group(1);
  }

  private static boolean isAtLeast(String version, String minimum) {
    var need = minimum.split("\\.");
    // Padded with zeros, so that 2 is at least 2.0.
    var have = (version + ".0".repeat(need.length)).split("\\.");
    return Arrays.compare(have, need, (a, b) -> new BigInteger(a).compareTo(new BigInteger(b))) >= 0;
  }

  static void check(JWTClaimsSet claims, Verifier.Request request) throws Refusal, ParseException {
    var profile = claims.getJSONObjectClaim("aacp_profile");
    ensure(profile != null && request.require().profile().equals(profile.get("id")), "another profile");
    var version = profile.get("version") instanceof String text ? text : "";
    ensure(VERSION.matcher(version).matches(), "malformed profile version");
    ensure(isAtLeast(version, request.require().minVersion()), "profile version too low");

    var capabilities = claims.getStringListClaim("aacp_capabilities");
    ensure(capabilities != null && !capabilities.contains(null), "malformed capabilities");
    ensure(capabilities.contains(request.require().capability()), "capability not certified");

    ensure(claims.getClaim("evaluated_at") instanceof Number, "evaluated_at is not a number");
    var maxAge = request.trust().maxAge();
    ensure(maxAge == null || request.now() - claims.getDoubleClaim("evaluated_at") <= maxAge, "evaluation too old");
    hashIn(claims.getStringClaim("evaluation_digest"));

    var runtime = request.runtime();
    ensure(runtime != null && request.trust().runtimeSources().contains(runtime.source()), "no trusted runtime evidence");
    ensure(!runtime.source().equals(request.agent()), "self-asserted runtime evidence");
    var certified = hashIn(claims.getStringClaim("agent_config_digest"));
    ensure(hashIn(runtime.digest()).equals(certified), "another configuration is running");
  }
}
