package server_test

import (
	"slices"
	"strings"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/online"
)

func TestTakingASeatAgainWithItsSecretGivesTheSameSeat(t *testing.T) {
	p, secret := newHost(t, nil).open(online.OpenTableRequest{}), strings.Repeat("K7", 13)
	p.join("Aki", mt.Owari)
	for range 2 {
		grant := decode[online.Grant](p.do(p.invitation, "POST /seats", object{"name": "Bo", "secret": secret}))
		if grant.Seat != 1 || grant.Secret != secret || len(grant.Table.Seats) != 2 || !slices.Equal(grant.Table.You.Seats, []int{1}) {
			t.Fatalf("got %+v at %+v", grant, grant.Table)
		}
	}
	for _, unfit := range []string{"SHORT", p.invitation, p.hostSecret} {
		p.refuses("422 bad_request", p.invitation, "POST /seats", object{"name": "Chiyo", "secret": unfit})
	}
}

func TestAPlayerIsToldWhatBecameOfHisSecret(t *testing.T) {
	p := newHost(t, nil).open(online.OpenTableRequest{})
	p.join("Aki", mt.Owari)
	p.join("Bo", mt.Mino)
	p.join("Chiyo", mt.Ise)
	p.do(p.hostSecret, "POST /seats/1/secret?name=Bo", nil)
	p.do(p.hostSecret, "DELETE /seats/0?name=Aki", nil)
	p.stop()
	p.start()

	got := p.table(strings.Join(append(p.seats, "NONSENSE", p.invitation, p.hostSecret), ",")).You.Secrets
	want := []online.SecretUse{
		{Role: "freed", Seat: -1, Name: "Aki"}, {Role: "replaced", Seat: -1, Name: "Bo"}, {Role: "seat", Seat: 1, Name: "Chiyo"},
		{Role: "unknown", Seat: -1}, {Role: "invitation", Seat: -1}, {Role: "host", Seat: -1},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	p.refuses("401 bad_secret", p.seats[1], "GET /table", nil)
}

func TestFreeingASeatTwiceFreesOne(t *testing.T) {
	p := newHost(t, nil).open(online.OpenTableRequest{})
	p.join("Aki", mt.Owari)
	p.join("Bo", mt.Mino)
	p.do(p.hostSecret, "DELETE /seats/0?name=Aki", nil)
	p.refuses("409 seat_moved", p.hostSecret, "DELETE /seats/0?name=Aki", nil)
	p.refuses("409 seat_moved", p.hostSecret, "POST /seats/1/secret?name=Bo", nil)
	if seats := p.table(p.hostSecret).Seats; len(seats) != 1 || seats[0].Name != "Bo" {
		t.Errorf("the seats are %+v", seats)
	}
}

func TestTheChatCanBeReadWithoutAStream(t *testing.T) {
	p := newHost(t, withImports).seat(twoSeats(t), 0)
	read := func(secret, query string) (texts []string) {
		for _, message := range decode[[]online.Message](p.do(secret, "GET /chat"+query, nil)) {
			texts = append(texts, message.Text)
		}
		return texts
	}
	before := read(p.invitation, "")
	p.do(p.seats[0], "POST /chat", object{"text": "to all"})
	p.do(p.seats[0], "POST /chat", object{"text": "to you", "to": 1})
	got := mt.JSON([]any{before, read(p.seats[1], ""), read(p.seats[1], "?after=1"), read(p.hostSecret, "?after=0"), p.table(p.invitation).LatestMessage})
	if want := `[null,["to all","to you"],["to you"],["to all"],2]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheTablesSettingsFollowTheWatchOrder(t *testing.T) {
	p := newHost(t, withImports).seat(twoSeats(t), 0)
	for _, on := range []bool{true, false} {
		if p.answer(1, order("watch", object{"on": on})); p.table(p.invitation).Settings.Watch != on {
			t.Errorf("the table does not show that it is %v", on)
		}
	}
}
