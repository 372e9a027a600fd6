// Reads requests. You need not change this file.
//
// encoding/json would change some of them before your code saw them: it ignores
// the case of names, replaces lone surrogates and limits the depth of nesting.

package main

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// JSON is the text of a value, exactly as the suite sent it.
type JSON = json.RawMessage

// parts returns an array's items, or an object's names and values in turn.
func parts(text JSON) []JSON {
	var found []JSON
	depth, start, inString := 0, 1, false
	for at := 0; at < len(text); at++ {
		c := text[at]
		switch {
		case inString && c == '\\':
			at++
		case c == '"':
			inString = !inString
		case inString:
		case c == '[' || c == '{':
			depth++
		case depth > 1 && (c == ']' || c == '}'):
			depth--
		case depth == 1 && strings.IndexByte(",:]}", c) >= 0:
			if part := bytes.TrimSpace(text[start:at:at]); len(part) > 0 {
				found = append(found, part)
			}
			start = at + 1
		}
	}
	return found
}

func isAbsent(text JSON) bool { return text == nil || string(text) == "null" }

func readJSON(text JSON) JSON { return text }

func readBool(text JSON) bool { return string(text) == "true" }

func readNumber(text JSON) float64 {
	number, err := strconv.ParseFloat(string(text), 64)
	if err != nil {
		panic(err)
	}
	return number
}

// readString keeps a lone surrogate as three bytes that are not valid UTF-8.
func readString(text JSON) string {
	var out []byte
	unitAt := func(at int) rune {
		if at+6 > len(text) || string(text[at:at+2]) != `\u` {
			return 0
		}
		unit, _ := strconv.ParseUint(string(text[at+2:at+6]), 16, 16)
		return rune(unit)
	}
	for at := 1; at < len(text)-1; {
		if text[at] != '\\' {
			out, at = append(out, text[at]), at+1
		} else if short := strings.IndexByte(`"\/bfnrt`, text[at+1]); short >= 0 {
			out, at = append(out, "\"\\/\b\f\n\r\t"[short]), at+2
		} else if unit := unitAt(at); !utf16.IsSurrogate(unit) {
			out, at = utf8.AppendRune(out, unit), at+6
		} else if pair := utf16.DecodeRune(unit, unitAt(at+6)); pair != utf8.RuneError {
			out, at = utf8.AppendRune(out, pair), at+12
		} else {
			out, at = append(out, 0xed, 0x80|byte(unit>>6&0x3f), 0x80|byte(unit&0x3f)), at+6
		}
	}
	return string(out)
}

func pointerTo[T any](read func(JSON) T) func(JSON) *T {
	return func(text JSON) *T {
		if isAbsent(text) {
			return nil
		}
		value := read(text)
		return &value
	}
}

func listOf[T any](read func(JSON) T) func(JSON) []T {
	return func(text JSON) []T {
		if isAbsent(text) {
			return nil
		}
		items := []T{}
		for _, part := range parts(text) {
			items = append(items, read(part))
		}
		return items
	}
}

func mapOf[T any](read func(JSON) T) func(JSON) map[string]T {
	return func(text JSON) map[string]T {
		if isAbsent(text) {
			return nil
		}
		members := map[string]T{}
		for rest := parts(text); len(rest) > 1; rest = rest[2:] {
			members[readString(rest[0])] = read(rest[1])
		}
		return members
	}
}
