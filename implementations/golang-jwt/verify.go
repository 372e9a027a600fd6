package main

import (
	"errors"
	"slices"
	"time"

	"github.com/MicahParks/jwkset"
	"github.com/golang-jwt/jwt/v5"
)

const credentialType = "aacp-cert+jwt"

type verifyRequest struct {
	Credential, Agent string
	Now               float64
	Trust             struct {
		Issuers []struct {
			Iss  string
			Keys []jwkset.JWKMarshal
		}
		Algorithms, RuntimeSources []string
		Audience                   string
	}
	Require struct{ Profile, MinVersion, Capability string }
	Runtime *struct{ Source, Digest string }
}

// key finds the key that the token names. A key counts only for its own issuer and its own alg.
func (r verifyRequest) key(token *jwt.Token) (any, error) {
	claimed, err := token.Claims.GetIssuer()
	if err != nil {
		return nil, err
	}
	for _, issuer := range r.Trust.Issuers {
		for _, key := range issuer.Keys {
			if issuer.Iss == claimed && key.KID == token.Header["kid"] && key.ALG.String() == token.Method.Alg() {
				jwk, err := jwkset.NewJWKFromMarshal(key, jwkset.JWKMarshalOptions{}, jwkset.JWKValidateOptions{})
				return jwk.Key(), err
			}
		}
	}
	return nil, errors.New("no trusted key has this iss, kid and alg")
}

func (r verifyRequest) check() error {
	if !slices.Contains(r.Trust.Algorithms, "ES256") {
		return errors.New("ES256 is not permitted")
	}
	// Not a struct, because encoding/json matches field names case-insensitively.
	claims := jwt.MapClaims{}
	token, err := jwt.ParseWithClaims(r.Credential, claims, r.key,
		jwt.WithValidMethods([]string{"ES256"}),
		jwt.WithAudience(r.Trust.Audience),
		jwt.WithSubject(r.Agent),
		jwt.WithExpirationRequired(),
		jwt.WithStrictDecoding(),
		jwt.WithTimeFunc(func() time.Time { return time.UnixMilli(int64(r.Now * 1000)) }),
	)
	if err != nil {
		return err
	}
	// The library has no option for this.
	if token.Header["typ"] != credentialType {
		return errors.New("typ is not " + credentialType)
	}
	return checkClaims(claims, r)
}

func verify(request verifyRequest) (object, error) {
	if err := request.check(); err != nil {
		return object{"accepted": false, "reason": err.Error()}, nil
	}
	return object{"accepted": true}, nil
}
