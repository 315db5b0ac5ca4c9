package match

import (
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// The halves that made-up names are put together from, each as reading:kanji.
var (
	clanHeads = strings.Fields("Kuro:黒 Shira:白 Aka:赤 Ao:青 Taka:高 Naga:長 Iwa:岩 Matsu:松 Sugi:杉 Kiri:桐 Fuji:藤 Kuma:熊 " +
		"Tsuru:鶴 Kame:亀 Hira:平 Fuka:深 Haya:早 Nishi:西 Kita:北 Mizu:水 Hoshi:星 Tsuki:月 Yuki:雪 Kaze:風")
	clanTails = strings.Fields("kawa:川 yama:山 no:野 mura:村 oka:岡 saki:崎 shima:島 tani:谷 hara:原 mori:森 " +
		"sawa:沢 mine:峰 se:瀬 ura:浦 saka:坂 numa:沼")
	givenHeads = strings.Fields("Masa:政 Yoshi:義 Nobu:信 Tada:忠 Kage:景 Hide:秀 Mitsu:光 Katsu:勝 Shige:重 Tomo:友 " +
		"Haru:晴 Mune:宗 Nao:直 Sada:貞 Yori:頼 Kane:兼")
	givenTails = strings.Fields("tora:虎 tsuna:綱 hisa:久 kiyo:清 zane:実 moto:元 yasu:康 chika:親 fusa:房 nori:則 " +
		"taka:隆 uji:氏 teru:輝 mori:盛 kuni:国 ie:家")
)

// nameNewLords extends names to the number of lords who have risen. Each gets a name that no other
// lord has, from dice that are not the game's.
func nameNewLords(founders, names []scenario.Name, risen int, seed uint64) []scenario.Name {
	for len(names) < risen {
		taken := slices.Concat(founders, names)
		dice := realm.NewDice(realm.Scramble(^seed) + uint64(len(names)))
		name := madeUpName(&dice)
		// The first 20 tries also look for an unused clan name. There are some 98,000 whole names, far more than a game uses.
		for try := 0; try < 1000 && slices.ContainsFunc(taken, func(other scenario.Name) bool {
			return other.Name == name.Name || try < 20 && other.Clan == name.Clan
		}); try++ {
			name = madeUpName(&dice)
		}
		names = append(slices.Clip(names), name)
	}
	return names
}

func madeUpName(dice *realm.Dice) scenario.Name {
	var reading, kanji [4]string
	for i, halves := range [][]string{clanHeads, clanTails, givenHeads, givenTails} {
		reading[i], kanji[i], _ = strings.Cut(halves[dice.Roll(len(halves), "name")], ":")
	}
	clan := reading[0] + reading[1]
	return scenario.Name{Clan: clan, Name: clan + " " + reading[2] + reading[3], Kanji: strings.Join(kanji[:], "")}
}
