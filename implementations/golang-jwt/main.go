// An AACP verifier and issuer on golang-jwt, as a command: one JSON line in, one JSON line out.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
)

type object = map[string]any

type call struct {
	ID      int64
	Op      string
	Request json.RawMessage
}

func describe(issuer *issuer) object {
	return object{
		"protocol":   1,
		"name":       "agent-conformance's adapter on golang-jwt",
		"version":    "5.3.1", // As in go.mod.
		"operations": []string{"aacp.verify", "aacp.issue"},
		"algorithms": algorithms,
		"features":   []string{"status-list", "max-age"},
		"issuer":     object{"iss": iss, "keys": []any{issuer.public}},
		"note":       "The agent-conformance project wrote this adapter. golang-jwt does not claim to implement AACP, and its authors had no part in it.",
	}
}

func serve[Request any](text json.RawMessage, operation func(Request) (object, error)) (object, error) {
	var request Request
	if err := json.Unmarshal(text, &request); err != nil {
		return nil, err
	}
	return operation(request)
}

func (c call) reply(issuer *issuer) (object, error) {
	switch c.Op {
	case "describe":
		return describe(issuer), nil
	case "aacp.verify":
		return serve(c.Request, verify)
	case "aacp.issue":
		return serve(c.Request, issuer.issue)
	}
	return nil, fmt.Errorf("unknown operation %q", c.Op)
}

func main() {
	issuer, err := newIssuer()
	if err != nil {
		log.Fatal(err)
	}
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var c call
		if err := in.Decode(&c); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		answer := object{"id": c.ID}
		if reply, err := c.reply(issuer); err != nil {
			answer["error"] = err.Error()
		} else {
			answer["reply"] = reply
		}
		if err := out.Encode(answer); err != nil {
			log.Fatal(err)
		}
	}
}
