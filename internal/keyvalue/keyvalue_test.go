package keyvalue_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/keyvalue"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/memory"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/service/storetest"
)

// format1 returns the records that Chromium held after the first site had imported a game and a scenario.
func format1() []keyvalue.Record { return readDump("testdata/format-1.json") }

// readDump reads the keys and values of a browser's database. Those in testdata are never written again.
func readDump(path string) (records []keyvalue.Record) {
	var pairs [][2]string
	if err := json.Unmarshal(mt.Must(os.ReadFile(path)), &pairs); err != nil {
		panic(err)
	}
	for _, pair := range pairs {
		records = append(records, keyvalue.Record{Key: pair[0], Value: pair[1]})
	}
	return records
}

func TestFormat1Opens(t *testing.T) {
	store := keyvalue.New(memory.Backend(format1()...))
	stored, history, err := store.LoadAll(t.Context(), mt.Must(store.List(t.Context()))[0].ID)
	if err != nil {
		t.Fatal(err)
	}
	mt.CheckFormat1(t, stored.Name, &match.Record{Setup: stored.Setup, Head: stored.Head, History: history})
	if got := service.New(store, service.Options{}).UserScenarioNames(); fmt.Sprint(got) != "[isles]" {
		t.Errorf("the user's scenarios are %v", got)
	}
}

func TestRecordsOfFormat1Open(t *testing.T) {
	storetest.CheckRecords1(t, keyvalue.New(memory.Backend(readDump("testdata/records-1.json")...)))
}

func TestADamagedOrNewerGameStopsNoOtherAndCanBeDeleted(t *testing.T) {
	for _, change := range []struct{ key, from, to, want string }{
		{"entry/", `{"format":1`, `{"format":2`, "update Tenka"},
		{"entry/", `{`, `[`, "damaged"},
		{"/head", `{`, `[`, "damaged"},
		{"/events/00000064", "\n", "", "damaged"},
	} {
		records := format1()
		record := &records[slices.IndexFunc(records, func(r keyvalue.Record) bool { return strings.Contains(r.Key, change.key) })]
		record.Value = strings.Replace(record.Value, change.from, change.to, 1)
		store := keyvalue.New(memory.Backend(records...))
		s, r := service.New(store, service.Options{}), storetest.AsOwner(mt.Must(store.List(t.Context()))[0].ID)
		storetest.Add(t, store, "sound", mt.Rich(t).Record)

		if _, _, err := s.Export(t.Context(), r); err == nil || !strings.Contains(err.Error(), change.want) {
			t.Errorf("%+v: got %v", change, err)
		}
		if _, leftOut, err := s.Backup(t.Context()); err != nil || leftOut != 1 {
			t.Errorf("%+v: the backup left out %d, or %v", change, leftOut, err)
		}
		if err := s.Delete(t.Context(), r); err != nil || len(mt.Must(s.List(t.Context()))) != 1 {
			t.Errorf("%+v: it was not deleted, or %v", change, err)
		}
	}
}
