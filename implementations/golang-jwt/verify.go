package main

import (
	"errors"
	"time"

	"github.com/MicahParks/jwkset"
	"github.com/golang-jwt/jwt/v5"
)

const credentialType = "aacp-cert+jwt"

var algorithms = []string{"ES256", "ES384", "ES512", "EdDSA", "RS256", "RS384", "RS512", "PS256", "PS384", "PS512"}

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
		MaxAge                     *float64
	}
	Require     struct{ Profile, MinVersion, Capability string }
	Runtime     *struct{ Source, Digest string }
	StatusLists map[string]string
}

// key finds the key that the token names. A key counts only for its own issuer and its own alg.
func (r verifyRequest) key(iss any, token *jwt.Token) (any, error) {
	for _, issuer := range r.Trust.Issuers {
		for _, key := range issuer.Keys {
			if issuer.Iss == iss && key.KID == token.Header["kid"] && key.ALG.String() == token.Method.Alg() {
				jwk, err := jwkset.NewJWKFromMarshal(key, jwkset.JWKMarshalOptions{}, jwkset.JWKValidateOptions{})
				return jwk.Key(), err
			}
		}
	}
	return nil, errors.New("no trusted key has this iss, kid and alg")
}

// parse returns the claims of a token that the library has verified.
func (r verifyRequest) parse(text, typ string, key jwt.Keyfunc, expected ...jwt.ParserOption) (object, error) {
	// Not a struct, because encoding/json matches field names case-insensitively.
	claims := jwt.MapClaims{}
	token, err := jwt.ParseWithClaims(text, claims, key, append(expected,
		jwt.WithValidMethods(r.Trust.Algorithms),
		jwt.WithStrictDecoding(),
		jwt.WithTimeFunc(func() time.Time { return time.UnixMilli(int64(r.Now * 1000)) }),
	)...)
	if err != nil {
		return nil, err
	}
	// The library has no option for this.
	if token.Header["typ"] != typ {
		return nil, errors.New("typ is not " + typ)
	}
	return claims, nil
}

func (r verifyRequest) check() error {
	key := func(token *jwt.Token) (any, error) { return r.key(token.Claims.(jwt.MapClaims)["iss"], token) }
	claims, err := r.parse(r.Credential, credentialType, key,
		jwt.WithAudience(r.Trust.Audience),
		jwt.WithSubject(r.Agent),
		jwt.WithExpirationRequired(),
	)
	if err != nil {
		return err
	}
	if err := checkClaims(claims, r); err != nil {
		return err
	}
	if _, hasStatus := claims["status"]; hasStatus {
		return r.checkStatus(claims)
	}
	return nil
}

func verify(request verifyRequest) (object, error) {
	if err := request.check(); err != nil {
		return object{"accepted": false, "reason": err.Error()}, nil
	}
	return object{"accepted": true}, nil
}
