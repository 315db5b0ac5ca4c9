package server

import (
	"fmt"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/review"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/strategist"
)

func apiConfig() huma.Config {
	config := huma.DefaultConfig("Tenka", "1")
	config.Info.Description = "Plays and studies games of Tenka. Fiefs, lords, units and seats count from 0, and -1 is none."
	config.OpenAPIPath = apiRoot + "/openapi"
	// The stock documentation page loads scripts from outside, and the schema links would add a key to every body.
	config.DocsPath, config.SchemasPath, config.CreateHooks = "", "", nil
	config.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", schemaName)
	describeTypes(config.Components.Schemas)
	return config
}

// The lower packages know nothing of HTTP, so those of their types that have a JSON
// form of their own, or a fixed set of values, are described here.
func describeTypes(r huma.Registry) {
	r.RegisterTypeAlias(reflect.TypeFor[realm.Answer](), reflect.TypeFor[realm.AnswerForm]())
	r.RegisterTypeAlias(reflect.TypeFor[service.Event](), reflect.TypeFor[eventSchema]())
	r.RegisterTypeAlias(reflect.TypeFor[hex.Cell](), reflect.TypeFor[[2]int]())
	r.RegisterTypeAlias(reflect.TypeFor[[]hex.Cell](), reflect.TypeFor[[][2]int]())
	for original, described := range enumTypes {
		r.RegisterTypeAlias(original, described)
	}
}

var (
	enumValues = map[reflect.Type][]any{}
	enumTypes  = map[reflect.Type]reflect.Type{}
)

// enumOf stands for T in the schema.
type enumOf[T any] struct{}

func (enumOf[T]) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeString, Enum: enumValues[reflect.TypeFor[T]()]}
}

func enumerate[T, Name any](names ...Name) {
	t := reflect.TypeFor[T]()
	enumTypes[t] = reflect.TypeFor[enumOf[T]]()
	for _, name := range names {
		enumValues[t] = append(enumValues[t], fmt.Sprint(name))
	}
}

func init() {
	huma.DefaultArrayNullable = false
	enumerate[realm.Policy](realm.PolicyNames...)
	enumerate[realm.Side](realm.SideNames...)
	enumerate[realm.Cause](realm.CauseNames...)
	enumerate[realm.Order](realm.Orders...)
	enumerate[realm.Mission](realm.Missions...)
	enumerate[realm.Whom](realm.Whoms...)
	enumerate[realm.Action](realm.Actions...)
	enumerate[realm.WarKind](realm.WarKinds...)
	enumerate[realm.Motive](realm.Motives...)
	enumerate[realm.PromptKind](realm.PromptKinds...)
	enumerate[realm.Ending](realm.Endings...)
	enumerate[realm.Result](realm.Results...)
	enumerate[realm.Reason](realm.Reasons...)
	enumerate[strategist.Reason](strategist.Reasons...)
	enumerate[review.Reason](review.Reasons...)
	enumerate[review.Cause](review.Causes...)
	enumerate[match.Help](match.Helps...)
	enumerate[match.Auto](match.Autos...)
}

// eventSchema stands for service.Event in the schema: one of its kinds, each with its own data.
type eventSchema struct{}

func (eventSchema) Schema(r huma.Registry) *huma.Schema {
	const name = "Event"
	if r.Map()[name] == nil {
		event := &huma.Schema{Description: "Something that happened. More kinds may be added: skip those you do not know."}
		for _, kind := range match.EventKinds {
			number := &huma.Schema{Type: huma.TypeInteger}
			event.OneOf = append(event.OneOf, &huma.Schema{
				Type: huma.TypeObject, Required: []string{"id", "year", "season", "kind", "data"},
				Properties: map[string]*huma.Schema{
					"id": number, "year": number, "season": number,
					"kind": {Type: huma.TypeString, Enum: []any{kind.EventKind()}},
					"data": r.Schema(reflect.TypeOf(kind), true, ""),
				},
			})
		}
		event.PrecomputeMessages()
		r.Map()[name] = event
	}
	return &huma.Schema{Ref: "#/components/schemas/" + name}
}
