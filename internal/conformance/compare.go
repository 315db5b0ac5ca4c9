package conformance

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// toJSONValue returns a value as plain JSON data, so that it can be compared with what was recorded.
func toJSONValue(value any) (plain any) {
	text, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(text, &plain)
	}
	if err != nil {
		panic(err)
	}
	return plain
}

// expect reports the first place where got differs from the recorded want.
func expect(rule, path string, got, want any) {
	if path, got, want, found := firstDifference(path, toJSONValue(got), toJSONValue(want)); found {
		gotText, _ := json.Marshal(got)
		wantText, _ := json.Marshal(want)
		fail(rule, "%s is %s, recorded %s", strings.TrimPrefix(path, "."), gotText, wantText)
	}
}

func firstDifference(path string, got, want any) (string, any, any, bool) {
	switch want := want.(type) {
	case map[string]any:
		got, same := got.(map[string]any)
		if !same {
			break
		}
		keys := slices.AppendSeq(slices.Collect(maps.Keys(want)), maps.Keys(got))
		slices.Sort(keys)
		for _, key := range slices.Compact(keys) {
			if path, got, want, found := firstDifference(path+"."+key, got[key], want[key]); found {
				return path, got, want, true
			}
		}
		return "", nil, nil, false
	case []any:
		got, same := got.([]any)
		if !same || len(got) != len(want) {
			break
		}
		for i := range want {
			if path, got, want, found := firstDifference(path+"."+strconv.Itoa(i), got[i], want[i]); found {
				return path, got, want, true
			}
		}
		return "", nil, nil, false
	default:
		return path, got, want, got != want
	}
	return path, got, want, true
}

// applyChanges writes a case's changes, each a dotted path and a value, into a state.
func applyChanges(state any, changes map[string]any) error {
	for path, value := range changes {
		parts := strings.Split(path, ".")
		parent := state
		for _, part := range parts[:len(parts)-1] {
			parent = child(parent, part)
		}
		object, _ := parent.(map[string]any)
		if _, known := object[parts[len(parts)-1]]; !known {
			return fmt.Errorf("it changes %q, which the state does not have", path)
		}
		object[parts[len(parts)-1]] = value
	}
	return nil
}

func child(parent any, key string) any {
	switch parent := parent.(type) {
	case map[string]any:
		return parent[key]
	case []any:
		if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < len(parent) {
			return parent[i]
		}
	}
	return nil
}
