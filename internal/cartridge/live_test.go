package cartridge_test

import (
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/cartridge"
	ct "github.com/tenka/tenka/internal/cartridge/cartridgetest"
	"github.com/tenka/tenka/internal/realm"
)

// expectCalledOff checks that a page taken in a battle gives the game that another page holds, with the turnover to come.
func expectCalledOff(t *testing.T, inBattle, without []byte, kind cartridge.BattleKind, target string) *cartridge.CalledOff {
	t.Helper()
	got, want := must(cartridge.Read(inBattle)).Save, must(cartridge.Read(without)).Save
	expect(t, "the state", got.Form, want.Form)
	if got.State != want.State || got.OnTurn != realm.None {
		t.Errorf("it does not resume as the page without the battle does, with the turnover")
	}
	if got.CalledOff == nil || got.CalledOff.Kind != kind || got.CalledOff.Target.Name != target {
		t.Fatalf("it calls off %+v, want the %s in %s", got.CalledOff, kind, target)
	}
	return got.CalledOff
}

// Source of truth for these tests: file.nes-battle.
func TestAnInvadersArmyGoesHome(t *testing.T) {
	const echigo, kaga = 1, 3
	form := ct.Campaign("17", 1)
	home := &form.Fiefs[echigo]
	home.Gold, home.Rice, home.Men = 146, 237, 144
	before := ct.Live(form)
	home.Gold, home.Rice, home.Men = 26, 132, 38
	inBattle := ct.InBattle(ct.Live(form), echigo, kaga, 120, 105, 106)
	expect(t, "the source", expectCalledOff(t, inBattle, before, cartridge.Invasion, "Kaga").Source.Name, "Echigo")

	saved := must(cartridge.Read(ct.Signed(inBattle))).Save
	if saved.CalledOff != nil || saved.State.Fiefs[echigo].Men != 38 {
		t.Error("a save is written between seasons, and its working space must not be read")
	}
	form.Fiefs[kaga].Owner, form.Fiefs[kaga].Capital = home.Owner, false
	won := must(cartridge.Read(ct.InBattle(ct.Live(form), echigo, kaga, 120, 105, 106))).Save
	if won.CalledOff != nil || won.State.Fiefs[echigo].Men != 38 {
		t.Error("an army that has taken its target is counted twice")
	}
}

func TestRebelsDisperse(t *testing.T) {
	for name, target := range map[string]string{"17": "Mikawa", "50": "Iwaki"} {
		before := ct.Live(ct.Campaign(name, 4))
		expectCalledOff(t, ct.InBattle(before, ct.Rebels, 7, 0, 205, 254), before, cartridge.Uprising, target)
	}
}

func TestAkechiGivesOdaHisFiefsBack(t *testing.T) {
	const oda, omi, iga, kyoto, akechi = 24, 26, 27, 30, 50
	form := ct.Campaign("50", 1)
	for i := range form.Fiefs {
		form.Fiefs[i].Policy = realm.Computer
	}
	for _, i := range []int{oda, omi, iga, kyoto} {
		form.Fiefs[i].Owner, form.Fiefs[i].Policy, form.Fiefs[i].Capital = oda, realm.Direct, i == kyoto
	}
	form.Seats, form.Fiefs[omi].Policy = []int{oda}, realm.Farming
	before := ct.Live(form)
	for _, i := range []int{oda, omi, iga} {
		form.Fiefs[i].Owner = akechi
	}
	form.Honnoji, form.Fiefs[iga].Policy = 1, realm.Computer
	announced := ct.Live(form)
	expectCalledOff(t, announced, before, cartridge.Honnoji, "Yamashiro")
	expectCalledOff(t, ct.InBattle(announced, iga, kyoto, 90, 90, 90), before, cartridge.Honnoji, "Yamashiro")
}

func TestNoComputerLordKeepsAPlayersPolicy(t *testing.T) {
	form := ct.Campaign("17", 4)
	fief := slices.IndexFunc(form.Fiefs, func(f realm.FiefForm) bool { return f.Policy == realm.Computer })
	form.Fiefs[fief].Policy = realm.Direct
	for _, data := range [][]byte{ct.AtOrders(ct.Live(form), fief, false), ct.Signed(ct.Live(form))} {
		save := must(cartridge.Read(data)).Save
		if policy := save.State.Fiefs[fief].Policy; policy != realm.Computer || save.OnTurn != realm.None {
			t.Errorf("the fief has the policy %v, and fief %d is on turn", policy, save.OnTurn)
		}
	}
}
