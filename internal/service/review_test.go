package service_test

import (
	"context"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/memory"
	"github.com/tenka/tenka/internal/review"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/service/storetest"
)

func TestOnlyTheOwnerOfASoloGameReviewsItBeforeItsEnd(t *testing.T) {
	store, g := memory.New(), mt.Rich(t)
	g.Give(mt.Pass)
	s, r := service.New(store, service.Options{}), storetest.AsOwner(storetest.Add(t, store, "", g.Record))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	job := mt.Must(s.Review(ctx, r))
	if _, err := job(ctx, func(float64, *review.Review) { cancel() }); codeOf(err) != "cancelled" {
		t.Errorf("a review that was cancelled ends with %v", err)
	}

	r.Caller = func(tx *service.Tx) error {
		tx.Permissions = service.Permissions{Seats: 1, Host: true}
		return nil
	}
	if _, err := s.Review(t.Context(), r); codeOf(err) != "no_review" {
		t.Errorf("a guest is answered %v", err)
	}
}
