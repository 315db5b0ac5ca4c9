package server_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
)

// apiComparison finds what a description of the API has lost or changed since an earlier one.
type apiComparison struct {
	was, now object
	breaks   []string
	// compared holds the breaks of each pair of schemas, which many routes share.
	compared map[schemaPair][]string
}

type schemaPair struct {
	was, now  any
	inRequest bool
}

func isInRequest(path string) bool {
	return strings.Contains(path, "/requestBody") || strings.Contains(path, "/parameters")
}

func (c *apiComparison) breaksOf(path string, was, now any) []string {
	trial := apiComparison{was: c.was, now: c.now, compared: c.compared}
	trial.compare(path, was, now)
	return trial.breaks
}

func (c *apiComparison) breakAt(path, format string, args ...any) {
	c.breaks = append(c.breaks, path+": "+fmt.Sprintf(format, args...))
}

func schemaAt(api object, ref any) any {
	return api["components"].(object)["schemas"].(object)[strings.TrimPrefix(ref.(string), "#/components/schemas/")]
}

// compare follows references, so that each schema is judged as a request's or a response's.
func (c *apiComparison) compare(path string, was, now any) {
	old, isObject := was.(object)
	present, stillObject := now.(object)
	switch {
	case !isObject || !stillObject:
		if mt.JSON(was) != mt.JSON(now) {
			c.breakAt(path, "%s is now %s", mt.JSON(was), mt.JSON(now))
		}
	case old["$ref"] != nil && present["$ref"] != nil:
		pair := schemaPair{old["$ref"], present["$ref"], isInRequest(path)}
		if _, done := c.compared[pair]; !done {
			c.compared[pair] = c.breaksOf(path, schemaAt(c.was, pair.was), schemaAt(c.now, pair.now))
		}
		c.breaks = append(c.breaks, c.compared[pair]...)
	default:
		c.compareObjects(path, old, present)
	}
}

func (c *apiComparison) compareObjects(path string, was, now object) {
	inRequest := isInRequest(path)
	if strings.HasSuffix(path, "/properties") {
		for name, schema := range was {
			c.compare(path+"/"+name, schema, now[name])
		}
		return
	}
	if inRequest {
		c.checkNothingNewIsRequired(path, was, now)
	}
	for key, value := range was {
		list, isList := value.([]any)
		present, _ := now[key].([]any)
		switch {
		case key == "description" || key == "summary" || key == "required" && inRequest:
		case isList:
			for _, item := range list {
				fits := func(other any) bool { return len(c.breaksOf(path+"/"+key, item, other)) == 0 }
				if !slices.ContainsFunc(present, fits) {
					c.breakAt(path+"/"+key, "%.200s is gone or changed", mt.JSON(item))
				}
			}
		default:
			c.compare(path+"/"+key, value, now[key])
		}
	}
}

func (c *apiComparison) checkNothingNewIsRequired(path string, was, now object) {
	old, _ := was["required"].([]any)
	required, _ := now["required"].([]any)
	if now["required"] == true && was["required"] != true || slices.ContainsFunc(required, func(key any) bool { return !slices.Contains(old, key) }) {
		c.breakAt(path, "it required %v, and now %v", was["required"], now["required"])
	}
	for _, limit := range []string{"minimum", "maximum", "minItems", "maxItems", "minLength", "maxLength", "pattern", "enum"} {
		if was[limit] == nil && now[limit] != nil {
			c.breakAt(path, "it has a new %s", limit)
		}
	}
}

func breaksOfTheReleasedAPI(t *testing.T, description string) []string {
	c := apiComparison{compared: map[schemaPair][]string{}}
	if err := json.Unmarshal(mt.Must(os.ReadFile("testdata/openapi-1.json")), &c.was); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal([]byte(description), &c.now); err != nil {
		t.Fatal(err)
	}
	c.compare("paths", c.was["paths"], c.now["paths"])
	for name := range c.was["components"].(object)["schemas"].(object) {
		if schemaAt(c.now, name) == nil {
			c.breakAt(name, "the schema is gone")
		}
	}
	return c.breaks
}

func TestTheAPIOnlyAddsToTheReleasedOne(t *testing.T) {
	description := mt.JSON(newClient(t).server.OpenAPI())
	for _, fault := range breaksOfTheReleasedAPI(t, description) {
		t.Error(fault)
	}
	if _, rest, found := strings.Cut(description, "unpinned "); found {
		t.Errorf("add a name to schemaNames for the type of %.40s", rest)
	}

	for name, edit := range map[string][2]string{
		"a renamed schema":   {"StoreEntry", "Entry"},
		"a renamed key":      {`"can_undo"`, `"undoable"`},
		"a lost enum value":  {`"steward-peace"`, `"peace"`},
		"a lost route":       {"/timeline", "/history"},
		"a lower limit":      {`"maxLength":500`, `"maxLength":400`},
		"a new required key": {`"required":["text"]`, `"required":["text","to"]`},
	} {
		if len(breaksOfTheReleasedAPI(t, strings.ReplaceAll(description, edit[0], edit[1]))) == 0 {
			t.Errorf("%s goes unnoticed", name)
		}
	}
}
