package main

import (
	"strings"

	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/puzzle"
	"github.com/tenka/tenka/internal/realm"
)

// An idea that gains less than these is too slight to be noticed.
const (
	minOddsGain  = 3
	minDeserters = 2
)

// claim is an idea that a solution shows. It is proved if each of its trials is lost.
type claim struct {
	puzzle.Idea
	trials []trial
}

func (c *claim) isProved() bool {
	for _, t := range c.trials {
		if !t.isLost() {
			return false
		}
	}
	return true
}

// works reports whether the solution meets the goal, with the dice against the player or for him.
func works(p *puzzle.Puzzle, lucky bool) bool {
	a := p.Start(nil)
	a.Dice.Reversed = lucky
	_ = a.Play(p.Solution...) // a battle that is won sooner leaves answers over
	return a.Status() == puzzle.Solved
}

// claimsOf returns the ideas of a solution, the rarest first.
func claimsOf(p *puzzle.Puzzle) (claims []claim) {
	s := storyOf(p)
	finders := []func() []claim{s.castle, s.forest, s.breach, s.storm, s.outrank, s.buy, s.rout, s.starve, s.behead, s.withdraw, s.lead}
	if p.EscapeFrom != 0 {
		finders = []func() []claim{s.escape}
	}
	for _, find := range finders {
		claims = append(claims, find()...)
	}
	return claims
}

func claimOf(kind string, day, unit, target int, cell hex.Cell, figures [2]int, trials ...trial) claim {
	return claim{puzzle.Idea{Kind: kind, Day: day, Unit: unit, Target: target, Cell: cell, Figures: figures}, trials}
}

func (s *story) banning(bans func(*puzzle.Attempt, realm.Answer) bool) trial {
	return trial{Puzzle: s.Puzzle, bans: bans}
}

// withoutAction is the puzzle with one unit never moving, or never attacking.
func (s *story) withoutAction(unit int, action realm.Action) trial {
	return s.banning(func(a *puzzle.Attempt, answer realm.Answer) bool { return a.Unit == unit && answer.Action == action })
}

func (s *story) withoutEntering(cell hex.Cell) trial {
	return s.banning(func(_ *puzzle.Attempt, answer realm.Answer) bool {
		return answer.Action == realm.UnitMove && answer.Cell == cell
	})
}

func (s *story) changed(change func(*puzzle.Puzzle)) trial {
	other := *s.Puzzle
	change(&other)
	return trial{Puzzle: &other}
}

// fightAfter returns the first fight of a unit on the cell that a step takes it to.
func (s *story) fightAfter(move *step) (fight, bool) {
	return s.firstFight(func(f fight) bool { return move.Action == realm.UnitMove && f.unit == move.unit && f.cell == move.Cell })
}

// forest: a unit must enter a forest, and if that cell were a plain the solution would fail.
func (s *story) forest() (claims []claim) {
	for _, move := range s.steps {
		f, found := s.fightAfter(&move)
		if !found || s.Field.Cover(f.cell) != hex.ForestCover {
			continue
		}
		felled := s.changed(func(p *puzzle.Puzzle) {
			x, y := f.cell.XY()
			rows := strings.Split(p.Field.String(), "/")
			rows[y] = rows[y][:x] + "." + rows[y][x+1:]
			p.Field, _ = hex.ParseField(strings.Join(rows, "/")) // a plain is as open as a forest
		})
		if f.odds < s.oddsAs(f, f.unit, 0)+minOddsGain || works(felled.Puzzle, false) {
			continue
		}
		kind := [2]string{"forest_stand", "forest_attack"}[realm.Bit(f.weStruck)]
		claims = append(claims, claimOf(kind, f.day, f.unit, f.enemy, f.cell, [2]int{f.odds, s.oddsAs(f, f.unit, 0)}, s.withoutEntering(f.cell)))
	}
	return claims
}

// castle: a unit must enter the castle, and fights from it.
func (s *story) castle() (claims []claim) {
	for _, move := range s.steps {
		if f, found := s.fightAfter(&move); found && f.cell == s.Field.Castle {
			kind := [2]string{"seize", "retire"}[s.Side]
			claims = append(claims, claimOf(kind, f.day, f.unit, f.enemy, f.cell, [2]int{f.odds, s.oddsAs(f, f.unit, 0)}, s.withoutEntering(f.cell)))
		}
	}
	return claims
}

// breach: a guard beside the castle must be destroyed, and another unit steps into its place.
func (s *story) breach() []claim {
	castle := s.Field.Castle
	f, found := s.firstFight(func(f fight) bool {
		return f.weStruck && f.enemy != realm.CommandUnit && f.killed == f.enemyMen && castle.Around().Has(f.enemyCell)
	})
	if !found || s.Side != realm.Attacker || s.Forces[realm.Defender].Units[realm.CommandUnit].Cell != castle {
		return nil
	}
	for _, move := range s.steps {
		if move.Action == realm.UnitMove && move.Cell == f.enemyCell && move.before.Day >= f.day {
			return []claim{claimOf("breach", f.day, move.unit, f.enemy, f.enemyCell, [2]int{f.enemyMen, f.odds}, s.withoutEntering(f.enemyCell))}
		}
	}
	return nil
}

// outrank: a unit must attack one that it outranks, and if the player had only infantry nothing would win.
func (s *story) outrank() (claims []claim) {
	units := s.Forces[s.Side].Units
	var others []realm.Troop
	for _, unit := range units[1:] {
		if unit.Men > 0 {
			others = append(others, unit)
		}
	}
	if len(others) > 2 { // there are only two more numbers for infantry
		return nil
	}
	onFoot := s.changed(func(p *puzzle.Puzzle) {
		p.Forces[p.Side].Units = [battle.Units]realm.Troop{units[realm.CommandUnit]}
		copy(p.Forces[p.Side].Units[realm.RifleUnit+1:], others)
	})
	for _, f := range s.fights {
		if asInfantry := s.oddsAs(f, battle.Units-1, s.Field.Cover(f.cell)); f.weStruck && f.odds >= asInfantry+minOddsGain && outranks(f.unit, f.enemy) {
			spared := s.banning(func(a *puzzle.Attempt, answer realm.Answer) bool {
				return a.Unit == f.unit && answer.Action == realm.UnitAttack && answer.Target == f.enemy
			})
			claims = append(claims, claimOf("outrank", f.day, f.unit, f.enemy, f.cell, [2]int{f.odds, asInfantry}, spared, onFoot))
		}
	}
	return claims
}

func outranks(unit, enemy int) bool {
	var plain battle.Modifiers
	return plain.Strength(battle.Fighter{Unit: unit, Men: 1}, enemy, new([battle.Units]int)).Rank > 0
}

// buy: men of one enemy unit must be bought.
func (s *story) buy() []claim {
	for _, offer := range s.steps {
		if offer.Action != realm.UnitBribe {
			continue
		}
		bribe := s.bribes[0]
		if bribe.Men < minDeserters {
			return nil
		}
		_, theirs := s.armies(&offer.before)
		unbought := s.banning(func(_ *puzzle.Attempt, answer realm.Answer) bool {
			return answer.Action == realm.UnitBribe && answer.Target == bribe.Target
		})
		figures := [2]int{bribe.Gold, bribe.Men}
		return []claim{claimOf("buy", offer.before.Day, offer.unit, bribe.Target, theirs.Units[bribe.Target].Cell, figures, unbought)}
	}
	return nil
}

// rout: their lord flees because he is crowded, and there is no other way to win.
func (s *story) rout() []claim {
	ours, theirs := s.armies(&s.end)
	lord := theirs.Units[realm.CommandUnit]
	crowd := menAround(ours, lord.Cell)
	if s.Ending != realm.Flight || crowd <= 2*lord.Men {
		return nil
	}
	otherwise := trial{Puzzle: s.Puzzle, ignores: realm.Flight}
	return []claim{claimOf("rout", s.Day, realm.CommandUnit, realm.CommandUnit, lord.Cell, [2]int{crowd, lord.Men}, otherwise)}
}

// storm: the castle falls to several attacks in one turn, and cannot be won with one a turn.
func (s *story) storm() []claim {
	if len(s.fights) == 0 || s.Side != realm.Attacker {
		return nil
	}
	last := s.fights[len(s.fights)-1]
	attacks := last.hits[last.enemy]
	if !last.weStruck || last.enemy != realm.CommandUnit || last.enemyCell != s.Field.Castle || last.killed < last.enemyMen || attacks < 2 {
		return nil
	}
	first, _ := s.firstFight(func(f fight) bool { return f.weStruck && f.day == last.day && f.enemy == last.enemy })
	singly := s.banning(func(a *puzzle.Attempt, answer realm.Answer) bool {
		return answer.Action == realm.UnitAttack && answer.Target == last.enemy && a.Game.Battle.Hits[last.enemy] > 0
	})
	return []claim{claimOf("storm", last.day, last.unit, last.enemy, last.enemyCell, [2]int{attacks, first.enemyMen}, singly)}
}

// starve: only their hunger wins, and to live that long one unit must move or attack.
func (s *story) starve() (claims []claim) {
	if s.Ending != realm.Starved {
		return nil
	}
	otherwise := trial{Puzzle: s.Puzzle, ignores: realm.Starved}
	theirs := s.Forces[s.Side.Other()]
	for _, move := range s.steps {
		kind, target, cell := "screen", realm.None, move.Cell
		switch {
		case move.Action == realm.UnitAttack:
			_, enemy := s.armies(&move.before)
			kind, target, cell = "blunt", move.Target, enemy.Units[move.Target].Cell
		case move.Action != realm.UnitMove:
			continue
		case move.unit == realm.CommandUnit:
			kind = "dodge"
		}
		claims = append(claims, claimOf(kind, move.before.Day, move.unit, target, cell, [2]int{theirs.Rice, theirs.Men}, s.withoutAction(move.unit, move.Action), otherwise))
		break
	}
	return claims
}

// finalBlow returns our attack that destroys their command unit.
func (s *story) finalBlow() (fight, bool) {
	return s.firstFight(func(f fight) bool { return f.weStruck && f.enemy == realm.CommandUnit && f.killed == f.enemyMen })
}

// behead: their command unit falls while their army is still much the larger, and there is no other way to win.
func (s *story) behead() []claim {
	ours, theirs := s.armies(&s.end)
	f, found := s.finalBlow()
	if !found || theirs.Cells == 0 || theirs.Men < 2*ours.Men {
		return nil
	}
	otherwise := trial{Puzzle: s.Puzzle, ignores: realm.CommanderFell}
	return []claim{claimOf("behead", f.day, f.unit, f.enemy, f.enemyCell, [2]int{theirs.Men, ours.Men}, otherwise)}
}

// withdraw: our command unit must step out of danger, while the others destroy theirs.
func (s *story) withdraw() []claim {
	move := &s.steps[0]
	ours, theirs := s.armies(&move.before)
	commander := ours.Units[realm.CommandUnit]
	threat := menAround(theirs, commander.Cell)
	f, found := s.finalBlow()
	if !found || f.unit == realm.CommandUnit || move.Action != realm.UnitMove || threat <= commander.Men || menAround(theirs, move.Cell) >= threat {
		return nil
	}
	stays := s.withoutAction(realm.CommandUnit, realm.UnitMove)
	return []claim{claimOf("withdraw", move.before.Day, f.unit, realm.CommandUnit, move.Cell, [2]int{commander.Men, threat}, stays)}
}

// lead: our command unit must attack theirs itself.
func (s *story) lead() []claim {
	f, found := s.firstFight(func(f fight) bool { return f.weStruck && f.unit == realm.CommandUnit })
	if _, kills := s.finalBlow(); !found || !kills || f.enemy != realm.CommandUnit || s.steps[0].before.Armies[s.Side].Cells.Len() == 1 {
		return nil
	}
	idle := s.withoutAction(realm.CommandUnit, realm.UnitAttack)
	return []claim{claimOf("lead", f.day, f.unit, f.enemy, f.cell, [2]int{f.killed, f.lost}, idle)}
}

// escape: the battle cannot be won, but the lord can be saved, at once or after his command unit has given ground.
func (s *story) escape() []claim {
	if s.Winner == s.Side {
		return nil
	}
	move := &s.steps[0]
	ours, theirs := s.armies(&move.before)
	commander := ours.Units[realm.CommandUnit]
	figures := [2]int{commander.Men, menAround(theirs, commander.Cell)}
	fightsOn := s.changed(func(p *puzzle.Puzzle) { p.EscapeFrom = 0 })
	switch {
	case figures[1] == 0:
	case move.Action == realm.UnitFlee:
		return []claim{claimOf("escape", s.EscapeFrom, move.unit, realm.None, commander.Cell, figures, fightsOn)}
	case move.Action == realm.UnitMove:
		stays := s.withoutAction(realm.CommandUnit, realm.UnitMove)
		return []claim{claimOf("hold_out", s.EscapeFrom, move.unit, realm.None, move.Cell, figures, stays, fightsOn)}
	}
	return nil
}
