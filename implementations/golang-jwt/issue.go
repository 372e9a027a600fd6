package main

import (
	"cmp"
	"crypto/ecdsa"
	"crypto/rand"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"errors"

	"github.com/MicahParks/jwkset"
	"github.com/golang-jwt/jwt/v5"
	"github.com/gowebpki/jcs"
)

const (
	iss             = "https://golang-jwt-issuer.example.org"
	defaultLifetime = 3600
)

//go:embed test-only-key.pem
var testKey []byte

type issuer struct {
	private *ecdsa.PrivateKey
	public  jwkset.JWKMarshal
}

func newIssuer() (*issuer, error) {
	private, err := jwt.ParseECPrivateKeyFromPEM(testKey)
	if err != nil {
		return nil, err
	}
	metadata := jwkset.JWKMetadataOptions{KID: "test-only-golang-jwt", ALG: jwkset.AlgES256}
	public, err := jwkset.NewJWKFromKey(&private.PublicKey, jwkset.JWKOptions{Metadata: metadata})
	return &issuer{private, public.Marshal()}, err
}

type issueRequest struct {
	Now             float64
	Agent, Audience string
	Profile         profile
	// Digests cover all of each value, including unknown members.
	Manifest, Evaluation json.RawMessage
}

func digestOf(text json.RawMessage) (string, error) {
	canonical, err := jcs.Transform(text)
	hash := sha256.Sum256(canonical)
	return "ni:///sha-256;" + base64.RawURLEncoding.EncodeToString(hash[:]), err
}

// claims returns the claims to certify, or the reason to refuse.
func (r issueRequest) claims() (jwt.MapClaims, error) {
	var manifest map[string]json.RawMessage
	var evaluated evaluation
	configDigest, configErr := digestOf(r.Manifest)
	evaluationDigest, evaluationErr := digestOf(r.Evaluation)
	err := errors.Join(configErr, evaluationErr, json.Unmarshal(r.Manifest, &manifest), json.Unmarshal(r.Evaluation, &evaluated))
	if err != nil {
		return nil, err
	}
	for _, name := range r.Profile.BoundElements {
		if manifest[name] == nil {
			return nil, errors.New("the manifest lacks a bound element")
		}
	}
	if evaluated.AgentConfigDigest != configDigest {
		return nil, errors.New("another configuration was evaluated")
	}
	capabilities, err := r.Profile.judge(evaluated)
	if err != nil {
		return nil, err
	}
	return jwt.MapClaims{
		"iss":                 iss,
		"sub":                 r.Agent,
		"aud":                 r.Audience,
		"iat":                 r.Now,
		"exp":                 r.Now + cmp.Or(r.Profile.Lifetime, defaultLifetime),
		"jti":                 rand.Text(),
		"aacp_profile":        object{"id": r.Profile.ID, "version": r.Profile.Version},
		"aacp_capabilities":   capabilities,
		"agent_config_digest": configDigest,
		"evaluated_at":        evaluated.CompletedAt,
		"evaluation_digest":   evaluationDigest,
	}, nil
}

func (i *issuer) issue(request issueRequest) (object, error) {
	claims, err := request.claims()
	if err != nil {
		return object{"refused": err.Error()}, nil
	}
	token := jwt.NewWithClaims(jwt.SigningMethodES256, claims)
	token.Header["typ"] = credentialType
	token.Header["kid"] = i.public.KID
	credential, err := token.SignedString(i.private)
	return object{"credential": credential}, err
}
