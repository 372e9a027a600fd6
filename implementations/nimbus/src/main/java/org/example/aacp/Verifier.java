package org.example.aacp;

import static org.example.aacp.Refusal.ensure;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.crypto.Ed25519Verifier;
import com.nimbusds.jose.jwk.JWKMatcher;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.ImmutableJWKSet;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.DefaultJOSEObjectTypeVerifier;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.jwt.proc.DefaultJWTClaimsVerifier;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import java.text.ParseException;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** {@code aacp.verify}: picks the issuer's keys, and has the library verify the token. */
final class Verifier {
  record Request(
      String credential, double now, String agent, Trust trust, Require require, Evidence runtime,
      Map<String, String> statusLists) {}

  record Trust(
      List<TrustedIssuer> issuers, List<String> algorithms, String audience, List<String> runtimeSources,
      Double maxAge) {}

  record TrustedIssuer(String iss, List<Map<String, Object>> keys) {}

  record Require(String profile, String minVersion, String capability) {}

  record Evidence(String source, String digest) {}

  /** What one token must satisfy. With a null audience, any is accepted. */
  private record Expected(JOSEObjectType type, String audience, JWTClaimsSet exact, Set<String> required) {}

  private static DefaultJWTClaimsVerifier<SecurityContext> claimsVerifier(Expected expected, double now) {
    var verifier = new DefaultJWTClaimsVerifier<SecurityContext>(expected.audience(), expected.exact(), expected.required()) {
      @Override
      protected Date currentTime() {
        return new Date((long) (now * 1000));
      }
    };
    verifier.setMaxClockSkew(0);
    return verifier;
  }

  /** Returns the claims of a token that the library has verified with one of the issuer's keys. */
  private static JWTClaimsSet process(SignedJWT token, Expected expected, TrustedIssuer issuer, Request request)
      throws ParseException, BadJOSEException, JOSEException, Refusal {
    var header = token.getHeader();
    ensure(request.trust().algorithms().contains(header.getAlgorithm().getName()), "the algorithm is not permitted");
    // Only the named keys are loaded, so that a key that cannot be loaded does not affect the others.
    var named = issuer.keys().stream().filter(key -> key.get("kid").equals(header.getKeyID())).toList();
    var keys = JWKSet.parse(Map.of("keys", named));
    var type = new DefaultJOSEObjectTypeVerifier<SecurityContext>(expected.type());
    var claims = claimsVerifier(expected, request.now());

    // The processor works on java.security keys, to which the library does not convert an Ed25519 key.
    if (JWSAlgorithm.Family.ED.contains(header.getAlgorithm())) {
      var matching = keys.filter(JWKMatcher.forJWSHeader(header)).getKeys();
      ensure(!matching.isEmpty(), "no key of the issuer has this kid and alg");
      ensure(token.verify(new Ed25519Verifier(matching.get(0).toOctetKeyPair())), "invalid signature");
      type.verify(header.getType(), null);
      claims.verify(token.getJWTClaimsSet(), null);
      return token.getJWTClaimsSet();
    }
    var processor = new DefaultJWTProcessor<SecurityContext>();
    processor.setJWSTypeVerifier(type);
    processor.setJWSKeySelector(new JWSVerificationKeySelector<>(header.getAlgorithm(), new ImmutableJWKSet<>(keys)));
    processor.setJWTClaimsSetVerifier(claims);
    return processor.process(token, null);
  }

  private static void checkStatus(StatusList.Reference reference, TrustedIssuer issuer, Request request)
      throws ParseException, BadJOSEException, JOSEException, Refusal {
    var token = request.statusLists().get(reference.uri());
    ensure(token != null, "status list is unreachable");
    var exact = new JWTClaimsSet.Builder().subject(reference.uri()).build();
    var expected = new Expected(StatusList.TYPE, null, exact, StatusList.REQUIRED);
    StatusList.checkEntry(process(SignedJWT.parse(token), expected, issuer, request), reference.index());
  }

  static Map<String, ?> verify(Request request) {
    try {
      var token = SignedJWT.parse(request.credential());
      var claimed = token.getJWTClaimsSet().getIssuer();
      var issuer = request.trust().issuers().stream().filter(one -> one.iss().equals(claimed)).findFirst()
          .orElseThrow(() -> new Refusal("untrusted issuer"));
      var exact = new JWTClaimsSet.Builder().issuer(issuer.iss()).subject(request.agent()).build();
      var expected = new Expected(Claims.TYPE, request.trust().audience(), exact, Claims.REQUIRED);
      var claims = process(token, expected, issuer, request);
      Claims.check(claims, request);
      if (claims.getClaims().containsKey("status")) checkStatus(StatusList.referenceIn(claims), issuer, request);
      return Map.of("accepted", true);
    } catch (ParseException | BadJOSEException | JOSEException | Refusal | RuntimeException denial) {
      // The library refuses some tokens with unchecked exceptions, so those are denials too.
      return Map.of("accepted", false, "reason", denial.toString());
    }
  }
}
