package scenario

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/tenka/tenka/internal/spelling"
)

// key is the path to a value, such as .fief.3.lord.age.
type key string

func (k key) child(name string) key { return k + "." + key(name) }
func (k key) index(i int) key       { return k.child(strconv.Itoa(i)) }
func (k key) parent() key           { return k[:strings.LastIndexByte(string(k), '.')] }
func (k key) name() string          { return string(k[len(k.parent())+1:]) }

// schema holds the keys that a table may have. It is empty for any other value.
type schema map[string]schema

func schemaOf(t reflect.Type) schema {
	keys := schema{}
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice:
		return schemaOf(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
			keys[name] = schemaOf(field.Type)
		}
	}
	return keys
}

var fileSchema = schemaOf(reflect.TypeFor[file]())

// foundKey is a key's first appearance in a file.
type foundKey struct {
	offset   int
	spelling string
	// tables counts the [[headers]] with this key so far.
	tables int
}

// findKeys records where each key is, and reports unknown keys and bad text. The source must be valid TOML.
// go-toml's strict mode does not serve: it rereads the whole file for each unknown key, so a crafted file would take minutes.
func (c *checker) findKeys() {
	var parser unstable.Parser
	table, allowed := key(""), fileSchema
	for parser.Reset([]byte(c.source)); parser.NextExpression(); {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			c.addNode(table, allowed, node)
		} else {
			table, allowed = c.addKey("", fileSchema, node)
		}
	}
}

// addNode walks a key-value pair or a value.
func (c *checker) addNode(at key, allowed schema, node *unstable.Node) {
	if allowed == nil { // within an unknown key
		return
	}
	switch node.Kind {
	case unstable.String:
		c.checkText(at, string(node.Data))
	case unstable.KeyValue:
		at, allowed = c.addKey(at, allowed, node)
		c.addNode(at, allowed, node.Value())
	case unstable.InlineTable:
		for pairs := node.Children(); pairs.Next(); {
			c.addNode(at, allowed, pairs.Node())
		}
	case unstable.Array:
		for i, items := 0, node.Children(); items.Next(); i++ {
			c.addNode(at.index(i), allowed, items.Node())
		}
	}
}

// addKey records the dotted key of a pair or a header, and returns its path and schema.
func (c *checker) addKey(at key, allowed schema, node *unstable.Node) (key, schema) {
	for parts := node.Key(); parts.Next() && len(allowed) > 0; {
		written, offset := string(parts.Node().Data), int(parts.Node().Raw.Offset)
		name := strings.ToLower(written)
		if allowed[name] == nil {
			c.reportUnknownKey(at, allowed, written, offset)
			return at, nil
		}
		at, allowed = at.child(name), allowed[name]
		if c.keys[at] == nil {
			c.keys[at] = &foundKey{offset: offset, spelling: written}
		}
		found := c.keys[at]
		if found.spelling != written { // go-toml ignores letter case, and would keep the later value
			c.faultAtOffset(offset, "%s is given twice, in different letter case; take one out, or spell both alike", name)
			c.stopEarly = true
		}
		if node.Kind == unstable.ArrayTable && parts.IsLast() {
			c.keys[at.index(found.tables)] = &foundKey{offset: offset}
			found.tables++
		}
		if found.tables > 0 {
			at = at.index(found.tables - 1)
		}
	}
	return at, allowed
}

func (c *checker) reportUnknownKey(table key, allowed schema, written string, offset int) {
	if c.full() {
		return
	}
	written = written[:min(len(written), maxName)]
	meant := spelling.Nearest(written, slices.Sorted(maps.Keys(allowed)))
	c.faultAtOffset(offset, "there is no key %.40q here; did you mean %s?", written, meant)
	c.reported[table.child(meant)] = true
	if (meant == "name" || meant == "fief" || meant == "lord") && spelling.IsTypo(written, meant) {
		c.stopEarly = true
	}
}

func (c *checker) checkText(at key, text string) {
	maxLength := maxName
	if at.name() == "field" || at.name() == "about" {
		maxLength, text = maxText, singleSpaced(text)
	}
	switch text = strings.TrimSpace(text); {
	case utf8.RuneCountInString(text) > maxLength:
		c.fault(at, "%.40q… is longer than %d characters; shorten it", text, maxLength)
		c.stopEarly = true
	case strings.ContainsFunc(text, unicode.IsControl):
		c.fault(at, "%q has a control character; take it out", text)
	}
}

// offsetOf returns where a key is, or else the nearest table around it.
func (c *checker) offsetOf(at key) int {
	for ; at != ""; at = at.parent() {
		if found := c.keys[at]; found != nil {
			return found.offset
		}
	}
	return 0
}
