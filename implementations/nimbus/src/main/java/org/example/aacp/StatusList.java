package org.example.aacp;

import static org.example.aacp.Refusal.ensure;

import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.util.JSONObjectUtils;
import com.nimbusds.jwt.JWTClaimsSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.text.ParseException;
import java.util.Base64;
import java.util.Set;
import java.util.zip.InflaterInputStream;

/** Reads one entry of a Token Status List. */
final class StatusList {
  static final JOSEObjectType TYPE = new JOSEObjectType("statuslist+jwt");
  static final Set<String> REQUIRED = Set.of("iat", "status_list");
  private static final int MAX_BYTES = 16 << 20;

  record Reference(String uri, double index) {}

  static Reference referenceIn(JWTClaimsSet credential) throws Refusal, ParseException {
    var status = credential.getJSONObjectClaim("status");
    var reference = status == null ? null : JSONObjectUtils.getJSONObject(status, "status_list");
    ensure(reference != null && reference.get("uri") instanceof String, "no usable status reference");
    var index = JSONObjectUtils.getDouble(reference, "idx");
    ensure(index >= 0 && index == Math.rint(index), "idx is not a whole number");
    return new Reference(JSONObjectUtils.getString(reference, "uri"), index);
  }

  private static byte[] inflate(String lst) throws Refusal {
    ensure(lst != null && lst.matches("[\\w-]+"), "status list is not base64url");
    try (var stream = new InflaterInputStream(new ByteArrayInputStream(Base64.getUrlDecoder().decode(lst)))) {
      var entries = stream.readNBytes(MAX_BYTES + 1);
      ensure(entries.length <= MAX_BYTES, "status list is too long");
      return entries;
    } catch (IOException error) {
      throw new Refusal("status list is not zlib data");
    }
  }

  /** Takes the claims of a list that the library has verified. */
  static void checkEntry(JWTClaimsSet claims, double index) throws Refusal, ParseException {
    var ttl = claims.getClaims().getOrDefault("ttl", 1);
    ensure(ttl instanceof Number seconds && seconds.doubleValue() > 0, "ttl is not positive");
    var list = claims.getJSONObjectClaim("status_list");
    ensure(list != null, "status_list is null");
    var bits = JSONObjectUtils.getDouble(list, "bits");
    ensure(Set.of(1.0, 2.0, 4.0, 8.0).contains(bits), "status list has a wrong width");
    var entries = inflate(JSONObjectUtils.getString(list, "lst"));
    ensure(index * bits / 8 < entries.length, "status index is outside the list");
    var bit = (int) (index * bits);
    ensure(((entries[bit / 8] >> (bit % 8)) & ((1 << (int) bits) - 1)) == 0, "revoked or suspended");
  }
}
