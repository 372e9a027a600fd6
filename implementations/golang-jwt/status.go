package main

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/golang-jwt/jwt/v5"
)

const maxListBytes = 16 << 20

func inflate(lst string) ([]byte, error) {
	compressed, err := base64.RawURLEncoding.DecodeString(lst)
	// The decoder skips line breaks.
	if err != nil || strings.ContainsAny(lst, "\r\n") {
		return nil, errors.New("status list is not base64url")
	}
	rest := bytes.NewReader(compressed)
	reader, err := zlib.NewReader(rest)
	if err != nil {
		return nil, err
	}
	entries, err := io.ReadAll(io.LimitReader(reader, maxListBytes+1))
	if err != nil || len(entries) > maxListBytes || rest.Len() > 0 {
		return nil, errors.New("status list is too long or is not one zlib stream")
	}
	return entries, nil
}

// checkEntry takes the claims of a list that the library has verified.
func checkEntry(claims object, index float64) error {
	list, _ := claims["status_list"].(object)
	bits, _ := list["bits"].(float64)
	lst, _ := list["lst"].(string)
	ttl, hasTTL := claims["ttl"]
	seconds, _ := ttl.(float64)
	if isNot[float64](claims["iat"]) || hasTTL && seconds <= 0 || !slices.Contains([]float64{1, 2, 4, 8}, bits) {
		return errors.New("the status list's iat, ttl or bits is missing or malformed")
	}
	entries, err := inflate(lst)
	if err != nil {
		return err
	}
	if index*bits/8 >= float64(len(entries)) {
		return errors.New("status index is outside the list")
	}
	if bit := int(index * bits); int(entries[bit/8])>>(bit%8)&(1<<int(bits)-1) != 0 {
		return errors.New("revoked or suspended")
	}
	return nil
}

// checkStatus refuses a credential unless a Token Status List from its own issuer says that it is valid.
func (r verifyRequest) checkStatus(credential object) error {
	status, _ := credential["status"].(object)
	reference, _ := status["status_list"].(object)
	uri, _ := reference["uri"].(string)
	index, isNumber := reference["idx"].(float64)
	if uri == "" || !isNumber || index < 0 || index != math.Trunc(index) {
		return errors.New("no usable status reference")
	}
	token, isReachable := r.StatusLists[uri]
	if !isReachable {
		return errors.New("status list is unreachable")
	}
	key := func(token *jwt.Token) (any, error) { return r.key(credential["iss"], token) }
	claims, err := r.parse(token, "statuslist+jwt", key, jwt.WithSubject(uri))
	if err != nil {
		return err
	}
	return checkEntry(claims, index)
}
