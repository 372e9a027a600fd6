// Exchanges JSON lines with the suite. You need not change this file.

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
)

// Reply holds anything that encoding/json can write.
type Reply = map[string]any

var handlers = map[string]func(JSON) (any, error){}

func on[Request any](op string, read func(JSON) Request, handle func(Request) (Reply, error)) {
	handlers[op] = func(request JSON) (any, error) { return handle(read(request)) }
}

func answer(op string, request JSON) (reply JSON, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	handle, found := handlers[op]
	if !found {
		return nil, fmt.Errorf("no function answers %s", op)
	}
	value, err := handle(request)
	if err != nil {
		return nil, err
	}
	return json.Marshal(value)
}

// serve answers one call at a time, until standard input ends.
func serve(description string) {
	handlers["describe"] = func(JSON) (any, error) { return JSON(description), nil }
	// Only replies may reach standard output, so everything else goes to the log.
	replies := json.NewEncoder(os.Stdout)
	os.Stdout = os.Stderr
	// A bufio.Scanner would stop at a line of over 64 KiB.
	lines := bufio.NewReader(os.Stdin)
	for {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			return
		}
		call := mapOf(readJSON)(line)
		message := Reply{"id": call["id"]}
		if reply, err := answer(readString(call["op"]), call["request"]); err != nil {
			message["error"] = err.Error()
		} else {
			message["reply"] = reply
		}
		if replies.Encode(message) != nil {
			return
		}
	}
}
