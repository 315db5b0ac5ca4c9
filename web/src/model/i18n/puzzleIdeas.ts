import type { Messages } from "./messages";

/** The hint and the explanation for each kind of idea. docs/puzzles.md says what the figures a and b are. */
export const puzzleIdeas = {
  "idea.forest_attack.hint": [
    "Your {unit} needs better ground from which to strike their {target}.",
    "{unit}が敵の{target}を叩くには、もっと良い足場が要ります。",
  ],
  "idea.forest_attack.why": [
    "From the forest at {cell}, your {unit} attacks their {target} at odds of {a}%, not {b}%. On open ground the same orders would fail.",
    "{cell}の森からなら、{unit}は敵の{target}を優勢度{b}%ではなく{a}%で攻撃できます。平地では同じ手順でも勝てません。",
  ],
  "idea.forest_stand.hint": [
    "Their {target} is after your {unit}. Choose the ground on which it takes the blow.",
    "敵の{target}が{unit}を狙っています。どこで受けるかを選びましょう。",
  ],
  "idea.forest_stand.why": [
    "In the forest at {cell}, your {unit} meets their {target} at odds of {a}%, not {b}%. On open ground the same orders would fail.",
    "{cell}の森なら、{unit}は敵の{target}の攻撃を優勢度{b}%ではなく{a}%で受けられます。平地では同じ手順でも勝てません。",
  ],
  "idea.outrank.hint": [
    "Their {target} must be attacked by a unit that outranks it.",
    "敵の{target}には、兵種で勝る部隊を当てる必要があります。",
  ],
  "idea.outrank.why": [
    "Your {unit} outranks their {target}, and strikes it on day {day} at odds of {a}%, where infantry would have {b}%. With infantry alone, no line wins.",
    "{unit}は敵の{target}に兵種で勝り、{day}日目に優勢度{a}%で攻撃します（足軽なら{b}%）。足軽だけでは勝ち筋がありません。",
  ],
  "idea.lead.hint": [
    "Your command unit must fight too. What could it do from {cell}?",
    "本陣も戦わなければなりません。{cell}から何ができるでしょう。",
  ],
  "idea.lead.why": [
    "On day {day} your command unit strikes theirs from {cell}, killing {a} and losing {b}. If it never attacks, no line wins.",
    "{day}日目、本陣が{cell}から敵の本陣を攻め、{b}を失って{a}を討ちます。本陣が攻撃しなければ勝ち筋はありません。",
  ],
  "idea.behead.hint": [
    "You need not beat their army, only one unit of it. Your {unit} can give the last blow.",
    "敵の全軍ではなく、一隊だけ倒せば足ります。とどめは{unit}が刺せます。",
  ],
  "idea.behead.why": [
    "Your {unit} destroys their command unit at {cell} on day {day}. That ends the battle, though they still have {a} {a|man|men} to your {b}.",
    "{day}日目、{unit}が{cell}の敵本陣を壊滅させます。味方の兵{b}に対し敵は{a}も残っていますが、これで決着です。",
  ],
  "idea.withdraw.hint": [
    "Your command unit of {a} has {b} enemy {b|man|men} beside it. Save it, and leave the last blow to your {unit}.",
    "兵{a}の本陣の隣に敵兵が{b}います。本陣を逃がし、とどめは{unit}に任せましょう。",
  ],
  "idea.withdraw.why": [
    "Your command unit steps back to {cell}, and lives until your {unit} destroys theirs on day {last}. If it never moves, no line wins.",
    "本陣が{cell}へ退き、{last}日目に{unit}が敵本陣を討つまで生き延びます。本陣が動かなければ勝ち筋はありません。",
  ],
  "idea.dodge.hint": [
    "They have {a} rice for {b} {b|man|men}. Your command unit need only stay alive, but cannot by standing still.",
    "敵は兵{b}に米が{a}だけです。本陣が生き残れば勝ちですが、動かずにはいられません。",
  ],
  "idea.dodge.why": [
    "Your command unit gains time by moving to {cell}, and their {a} rice is gone after day {last}. Only hunger can beat them here.",
    "本陣が{cell}へ動いて時を稼ぐと、敵の米{a}は{last}日目で尽きます。ここでは兵糧切れでしか勝てません。",
  ],
  "idea.screen.hint": [
    "They have {a} rice for {b} {b|man|men}. Your {unit} can buy you the time, but not where it stands.",
    "敵は兵{b}に米が{a}だけです。{unit}が時を稼げますが、今の位置では足りません。",
  ],
  "idea.screen.why": [
    "Your {unit} moves to {cell} on day {day}. If it never moves, you do not last until their rice is gone, after day {last}.",
    "{day}日目、{unit}が{cell}へ動きます。この隊が動かなければ、敵の米が尽きる{last}日目まで持ちません。",
  ],
  "idea.blunt.hint": [
    "They have {a} rice for {b} {b|man|men}, but waiting is not enough: your {unit} must strike.",
    "敵は兵{b}に米が{a}だけですが、待つだけでは足りません。{unit}の攻撃が要ります。",
  ],
  "idea.blunt.why": [
    "Your {unit} attacks their {target} on day {day}. If it never attacks, you do not last until their rice is gone, after day {last}.",
    "{day}日目、{unit}が敵の{target}を攻撃します。この隊が攻撃しなければ、敵の米が尽きる{last}日目まで持ちません。",
  ],
  "idea.buy.hint": [
    "Your command unit has gold to spare, and their {target} has its price.",
    "本陣には余った金があり、敵の{target}は金で動きます。",
  ],
  "idea.buy.why": [
    "On day {day}, {a} gold brings {b} {b|man|men} of their {target} over to your command unit. Your morale and charm make that certain, and without a bribe to that unit no line wins.",
    "{day}日目、金{a}で敵の{target}から兵{b}が本陣へ寝返ります。士気と魅力で勝るので必ず成功し、この隊を買収しなければ勝ち筋はありません。",
  ],
  "idea.rout.hint": [
    "{enemy} is on the field, and has somewhere to run to. Crowd his command unit.",
    "{enemy}は在陣しており、逃げ場もあります。敵本陣を囲みましょう。",
  ],
  "idea.rout.why": [
    "With {a} of your men beside his command unit of {b} at {cell}, more than twice as many, {enemy} flees on day {day}. Nothing else wins.",
    "{cell}の敵本陣（兵{b}）に、その二倍を超える兵{a}が隣接し、{enemy}は{day}日目に退却します。他に勝ち方はありません。",
  ],
  "idea.escape.hint": [
    "Your command unit of {a} has {b} enemy {b|man|men} beside it. It has one order that no other unit has, and that takes {lord} home.",
    "兵{a}の本陣の隣に敵兵が{b}います。本陣にだけ出せる命令で、{lord}を帰しましょう。",
  ],
  "idea.escape.why": [
    "No line wins, and with plain tactics {lord} dies on day {plain}. Flight gives up the army, but keeps the lord, and so the game.",
    "勝ち筋はなく、定石では{plain}日目に{lord}が討死します。退却すれば軍は失いますが、大名は残り、ゲームは続きます。",
  ],
  "idea.hold_out.hint": [
    "Your command unit of {a} has {b} enemy {b|man|men} beside it, and will not see day {day} unless it moves.",
    "兵{a}の本陣の隣に敵兵が{b}います。動かなければ{day}日目を迎えられません。",
  ],
  "idea.hold_out.why": [
    "Your command unit gives ground to {cell}, and lives to flee on day {day}. No line wins the battle, and with plain tactics {lord} dies on day {plain}.",
    "本陣が{cell}へ退いて生き延び、{day}日目に退却します。合戦に勝ち筋はなく、定石では{plain}日目に{lord}が討死します。",
  ],
  "idea.storm.hint": [
    "One attack a day will not take the castle at {cell}. Strike it together.",
    "一日一度の攻撃では{cell}の城は落ちません。一斉に攻めましょう。",
  ],
  "idea.storm.why": [
    "On day {day}, {a} attacks in one turn destroy the {b} {b|man|men} in the castle, each adding to the strength of the next. With one attack a day, no line wins.",
    "{day}日目、一手番に{a}度の攻撃を重ねて城の兵{b}を討ちます。攻撃は重ねるほど強くなり、一日一度では勝ち筋がありません。",
  ],
  "idea.breach.hint": [
    "Their {target} keeps your {unit} from the castle's walls.",
    "敵の{target}が、{unit}の城への道を塞いでいます。",
  ],
  "idea.breach.why": [
    "On day {day} you destroy their {target} at {cell}, and your {unit} then steps into the gap beside the castle. Without that cell, no line wins.",
    "{day}日目に{cell}の敵の{target}を壊滅させ、空いた城の隣へ{unit}が入ります。このマスを取らなければ勝ち筋はありません。",
  ],
  "idea.seize.hint": [
    "The castle at {cell} can be yours, and your {unit} has a fight ahead.",
    "{cell}の城は奪えます。{unit}には戦いが控えています。",
  ],
  "idea.seize.why": [
    "Your {unit} takes the castle, and from there fights their {target} at odds of {a}%, not {b}%. Without the castle, no line wins.",
    "{unit}が城を奪い、敵の{target}と優勢度{b}%ではなく{a}%で戦います。城に入らなければ勝ち筋はありません。",
  ],
  "idea.retire.hint": [
    "Your {unit} has a fight with their {target} ahead. Where would it be strongest?",
    "{unit}には敵の{target}との戦いが控えています。最も強くなれる場所はどこでしょう。",
  ],
  "idea.retire.why": [
    "Your {unit} enters the castle at {cell}, and fights their {target} at odds of {a}%, not {b}%. Unless a unit goes in, no line wins.",
    "{unit}が{cell}の城に入り、敵の{target}と優勢度{b}%ではなく{a}%で戦います。城に入らなければ勝ち筋はありません。",
  ],
} satisfies Messages;
