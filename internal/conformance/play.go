package conformance

import (
	"encoding/json"
	"fmt"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// playCase runs a step of the game: a set-up, a turnover, a turn, a battle or a campaign.
type playCase struct {
	Step    string
	State   json.RawMessage
	Answers []recordedAnswer
	Rolls   []recordedRoll
	Changes map[string]any

	rules.Choices
	Fief        int
	War         recordedWar
	Outcome     any
	Trace       []any
	Checkpoints []checkpoint
}

type recordedWar struct {
	Kind   realm.WarKind
	Source *int
	Target int
	realm.Stores
	Led    bool
	Rebels realm.Quality
}

type checkpoint struct {
	Rolls, Answers int
	Changes        map[string]any
}

func (c *playCase) verify() error {
	g, err := loadGame(c.State)
	if err != nil {
		return err
	}
	p := &playback{game: g, rolls: c.Rolls, answers: c.Answers}
	g.Script, g.Player, g.Sink = p, p, p
	switch c.Step {
	case "setup":
		p.rule = "setup.seats"
		g.SetUp(c.Choices)
	case "season":
		p.rule = "game.loop"
		g.Turnover()
	case "turn":
		p.rule = "turn.dispatch"
		g.TakeTurn(c.Fief)
	case "battle":
		c.playBattle(p)
	case "campaign":
		if err := c.playCampaign(p); err != nil {
			return err
		}
	}
	p.expectUsed("the end", len(c.Rolls), len(c.Answers))
	return p.expectState("", toJSONValue(c.State), c.Changes)
}

func (c *playCase) playBattle(p *playback) {
	attack := realm.Attack{
		Kind: c.War.Kind, Source: realm.None, Target: c.War.Target, Army: c.War.Stores, Led: c.War.Led, Rebels: c.War.Rebels,
	}
	if c.War.Source != nil {
		attack.Source = *c.War.Source
	}
	p.rule, p.trace, p.tracing = "battle.sequence", c.Trace, true
	outcome := p.game.FightOnField(attack)
	expect("battle.sequence", "the number of days in the trace", p.days, len(c.Trace))
	expect("battle.sequence", "outcome", map[string]any{"winner": outcome.Winner, "ending": outcome.Ending}, c.Outcome)
	p.rule = "battle.aftermath"
}

func (c *playCase) playCampaign(p *playback) error {
	expected := toJSONValue(c.State)
	for i, point := range c.Checkpoints {
		where := fmt.Sprintf("checkpoint %d", i+1)
		if p.game.Over {
			fail("game.end", "the game is over before %s", where)
		}
		p.game.PlaySeason()
		p.expectUsed(where, point.Rolls, point.Answers)
		if err := p.expectState("at "+where+", state", expected, point.Changes); err != nil {
			return err
		}
	}
	return nil
}
