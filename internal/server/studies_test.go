package server_test

import (
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/service"
)

func TestTheLabRunsOneStudyWithinItsLimit(t *testing.T) {
	c := newClient(t)
	list := decode[service.StudyList](c.ok("GET /lab/studies", nil))
	if len(list.Studies) != 9 {
		t.Fatalf("%d studies are listed", len(list.Studies))
	}
	first := list.Studies[0]
	c.fails("422 lab_limit", request("POST /lab/studies", object{"name": first.Name, "games": list.MaxSize*first.Games + 1}))
	c.fails("422 bad_option", request("POST /lab/studies", object{"name": "nothing"}))
	c.fails("422 bad_request", request("POST /lab/studies", object{"name": ""}))
	if lines := c.ok("POST /lab/studies", object{"name": "watching", "games": 2}).Body.String(); !strings.Contains(lines, `"verdict":"too_few_games"`) {
		t.Errorf("two games give %.300s", lines)
	}
}
