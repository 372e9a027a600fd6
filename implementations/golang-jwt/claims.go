package main

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
)

var (
	versionForm = regexp.MustCompile(`^(0|[1-9]\d*)(\.(0|[1-9]\d*))*$`)
	// RFC 6920 leaves the authority and the query out of a comparison.
	sha256Name = regexp.MustCompile(`^ni://[^/?#\s]*/sha-256;([\w-]{43})(\?([^#\s%]|%[0-9A-Fa-f]{2})*)?$`)
)

func isNot[T any](value any) bool {
	_, is := value.(T)
	return !is
}

// hashIn returns the hash in a sha-256 ni URI, or "" for anything else.
func hashIn(name any) string {
	text, _ := name.(string)
	if match := sha256Name.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

func isAtLeast(version, minimum string) bool {
	// Padded with zeros, so that 2 is at least 2.0.
	have := strings.Split(version+strings.Repeat(".0", strings.Count(minimum, ".")), ".")
	// With no leading zeros, the longer number is the greater, at any size.
	return slices.CompareFunc(have, strings.Split(minimum, "."), func(a, b string) int {
		return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
	}) >= 0
}

// checkClaims makes the AACP-specific checks, on claims that the library has verified.
func checkClaims(claims object, r verifyRequest) error {
	profile, _ := claims["aacp_profile"].(object)
	version, _ := profile["version"].(string)
	capabilities, _ := claims["aacp_capabilities"].([]any)
	certified := hashIn(claims["agent_config_digest"])
	switch {
	case isNot[float64](claims["iat"]) || isNot[string](claims["jti"]) || isNot[float64](claims["evaluated_at"]):
		return errors.New("iat, jti or evaluated_at is missing or malformed")
	case r.Trust.MaxAge != nil && r.Now-claims["evaluated_at"].(float64) > *r.Trust.MaxAge:
		return errors.New("evaluation too old")
	case profile["id"] != r.Require.Profile:
		return errors.New("another profile")
	case !versionForm.MatchString(version) || !isAtLeast(version, r.Require.MinVersion):
		return errors.New("the profile version is malformed or too low")
	case slices.ContainsFunc(capabilities, isNot[string]):
		return errors.New("malformed capabilities")
	case !slices.Contains(capabilities, any(r.Require.Capability)):
		return errors.New("capability not certified")
	case certified == "" || hashIn(claims["evaluation_digest"]) == "":
		return errors.New("a digest is not a sha-256 ni URI")
	case r.Runtime == nil || !slices.Contains(r.Trust.RuntimeSources, r.Runtime.Source):
		return errors.New("no trusted runtime evidence")
	case r.Runtime.Source == r.Agent:
		return errors.New("self-asserted runtime evidence")
	case hashIn(r.Runtime.Digest) != certified:
		return errors.New("another configuration is running")
	}
	return nil
}
