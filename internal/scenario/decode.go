package scenario

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/spelling"
)

// The limits of one value: a name, any other text, and a list, which may hold a tie for every pair.
const (
	maxName = 80
	maxText = 600
	maxList = realm.MaxFiefs * realm.MaxFiefs / 2
)

var kindNames = map[reflect.Kind]string{
	reflect.Int: "a whole number, without quotes", reflect.String: "text in quotes",
	reflect.Slice: "a list in brackets, or tables headed with two brackets", reflect.Struct: "a table, headed with one bracket",
}

// decode fills a part of a file from TOML's values. The library's decoder would stop at the first fault.
func (c *checker) decode(at key, name string, value any, into reflect.Value) {
	if into.Kind() == reflect.Pointer {
		into.Set(reflect.New(into.Type().Elem()))
		into = into.Elem()
	}
	number, isNumber := value.(int64)
	text, isText := value.(string)
	list, isList := value.([]any)
	table, isTable := value.(map[string]any)
	switch kind := into.Kind(); {
	case kind == reflect.Int && isNumber:
		into.SetInt(number)
	case kind == reflect.String && isText:
		into.SetString(c.checkText(at, name, text))
	case kind == reflect.Slice && isList && len(list) > maxList:
		c.fault(at, "%s has %d entries, and may have at most %d", name, len(list), maxList)
		c.unread[at] = true
	case kind == reflect.Slice && isList:
		into.Set(reflect.MakeSlice(into.Type(), len(list), len(list)))
		for i, item := range list {
			c.decode(at.at(i), "each entry of "+name, item, into.Index(i))
		}
	case kind == reflect.Struct && isTable:
		c.decodeTable(at, table, into)
	default:
		c.fault(at, "%s is of the wrong kind; it must be %s", name, kindNames[kind])
		c.unread[at] = true
	}
}

func (c *checker) decodeTable(at key, table map[string]any, into reflect.Value) {
	fields, known := map[string]reflect.Value{}, []string{}
	for _, field := range reflect.VisibleFields(into.Type()) {
		if name := cmp.Or(field.Tag.Get("toml"), strings.ToLower(field.Name)); !field.Anonymous {
			fields[name], known = into.FieldByIndex(field.Index), append(known, name)
		}
	}
	given := map[string]bool{}
	for _, written := range slices.Sorted(maps.Keys(table)) {
		name := strings.ToLower(written)
		if !slices.Contains(known, name) {
			if c.full() {
				continue
			}
			nearest := spelling.Nearest(name[:min(len(name), maxName)], known)
			c.fault(at.at(name), "there is no key %.40q here; did you mean %s?", written, nearest)
			// Read as what was meant, it causes no second fault.
			if table[nearest] != nil || given[nearest] {
				continue
			}
			c.misspelt[at.at(nearest)] = at.at(name)
			before := len(c.faults)
			c.decode(at.at(nearest), nearest, table[written], fields[nearest])
			if c.unread[at.at(nearest)] {
				c.faults = c.faults[:before]
				fields[nearest].SetZero()
			}
			continue
		}
		if given[name] {
			c.fault(at.at(name), "%s is given twice; take one out", name)
		}
		given[name] = true
		c.decode(at.at(name), name, table[written], fields[name])
	}
}

func (c *checker) checkText(at key, name, text string) string {
	most := maxName
	if name == "field" || name == "about" {
		most, text = maxText, strings.Join(strings.Fields(text), " ")
	}
	switch text = strings.TrimSpace(text); {
	case utf8.RuneCountInString(text) > most:
		c.fault(at, "%s is longer than %d characters; shorten it", name, most)
	case strings.ContainsFunc(text, unicode.IsControl):
		c.fault(at, "%q has a control character; take it out", text)
	default:
		return text
	}
	c.unread[at] = true
	return ""
}
