import type { Messages } from "./messages";

export const battle = {
  "battle.title.invasion": ["The battle of {fief}", "{fief}の戦い"],
  "battle.title.riot": ["The riot in {fief}", "{fief}の一揆"],
  "battle.title.revolt": ["The revolt in {fief}", "{fief}の謀反"],
  "battle.title.honnoji": ["Honnō-ji, in {fief}", "{fief}・本能寺の変"],
  "battle.deployment": ["Deployment", "布陣"],
  "battle.day": ["Day {day} of 30", "{day}日目／30日"],
  "battle.field": ["Battlefield", "戦場"],
  "battle.troop": ["{unit} of {lord}", "{lord}の{unit}"],
  "battle.led": ["Lord present", "大名在陣"],
  "battle.ledHint": [
    "All his units are stronger. If the battle is lost and he has not fled, he dies.",
    "全部隊が強くなります。逃げずに敗れれば討死します。",
  ],
  "battle.hint.men": ["The men of all five units.", "五隊の兵の合計。"],
  "battle.hint.rice": [
    "Thirty men eat 1 rice a day. A side with none left loses.",
    "兵30で一日に米1を食べます。尽きた側が敗れます。",
  ],
  "battle.hint.gold": [
    "Gold beyond 1 for each man can be spent on bribes.",
    "兵1につき金1を超える分は、買収に使えます。",
  ],
  "battle.rules": [
    "Cells are named by column, A to K from the west, and row, 1 to 5 from the north. A side loses when its command unit falls, its rice runs out or it flees; the attacker also loses after day 30. An attacker on the castle halves the defenders' morale every day.",
    "マスは西からA〜Kの列と、北から1〜5の行で表します。本陣が壊滅するか、兵糧が尽きるか、退却した側が敗れ、30日を過ぎれば攻め手の負けです。攻め手が城にいる間、守り手の士気は毎日半減します。",
  ],
  "battle.asText": ["The field as text, and the rules", "戦場の説明と規則"],
  "battle.log": ["Latest moves", "直近の動き"],

  "ground.plain": ["plain", "平地"],
  "ground.forest": ["forest", "森"],
  "ground.town": ["town", "町"],
  "ground.castle": ["castle", "城"],
  "ground.mountain": ["mountain", "山"],
  "ground.water": ["water", "水域"],
  "ground.outside": ["outside the province", "国外"],
  "cover.plain": ["no cover.", "地形効果なし。"],
  "cover.forest": ["good cover, for attack and defence alike.", "攻守ともに有利です。"],
  "cover.town": ["slight cover. Fighting here burns the fief's town.", "わずかに有利ですが、戦えば町が焼けます。"],
  "cover.castle": [
    "great cover. An attacker here halves the defenders' morale every day.",
    "大いに有利です。攻め手が入ると守り手の士気が毎日半減します。",
  ],
  "cover.mountain": ["no unit can enter.", "進入できません。"],
  "cover.water": ["no unit can enter.", "進入できません。"],
  "cover.outside": ["no unit can enter.", "進入できません。"],
  "cell.deploy": ["deploy here", "ここに布陣"],
  "cell.move": ["move here", "ここへ移動"],
  "cell.attack": ["attack at odds of {odds}%", "攻撃（優勢度{odds}%）"],

  "battle.deploy": ["{lord}: place {unit}, {men} {men|man|men}.", "{lord}：{unit}（兵{men}）を布陣。"],
  "battle.deployHelp": [
    "Pick a marked cell. Keep the command unit safe: the battle is lost with it.",
    "印のあるマスを選びます。本陣が壊滅すれば敗北なので、安全な所に置きましょう。",
  ],
  "battle.command": ["{lord}: orders for {unit}, {men} {men|man|men}.", "{lord}：{unit}（兵{men}）への命令。"],
  "battle.commandHelp": [
    "Pick a cell to move to, or an enemy to attack. Destroy their command unit to win.",
    "移動先か、攻撃する敵を選びます。敵の本陣を壊滅させれば勝ちです。",
  ],
  "battle.confirm.deploy": ["Deploy at {cell}", "{cell}に布陣"],
  "battle.confirm.move": ["Move to {cell}", "{cell}へ移動"],
  "battle.confirm.attack": ["Attack {cell}", "{cell}を攻撃"],
  "battle.autoDeploy": ["Deploy for me", "おまかせ布陣"],
  "battle.pass": ["Pass", "待機"],
  "battle.flee": ["Flee", "退却"],
  "battle.auto": ["Finish for me", "おまかせで決着"],
  "battle.autoHint": [
    "Your steward commands your side to the end. You can play the battle back afterwards.",
    "最後まで家老が指揮します。あとで再生できます。",
  ],
  "battle.skip": ["Skip", "飛ばす"],
  "battle.skipAll": ["Skip all battles", "すべて飛ばす"],
  "battle.playBack": ["Play back", "再生"],

  "battle.odds": ["Attack at odds of {odds}%", "攻撃の優勢度 {odds}%"],
  "battle.loses": ["Men lost", "損害"],
  "battle.ours": ["Your {unit}", "味方の{unit}"],
  "battle.theirs": ["Their {unit}", "敵の{unit}"],
  "termHint.men": ["A unit's base strength is twice its men.", "基本は兵数の2倍です。"],
  "termHint.edge": [
    "Up to 40% of the men, by how many of the eight figures of lord and troops are higher than the enemy's.",
    "大名と兵の八つの値で敵に勝る分に応じて、兵数の最大40%が加わります。",
  ],
  "termHint.led": ["A lord who is with his army strengthens every unit.", "大名が在陣すると全部隊が強くなります。"],
  "termHint.cover": [
    "The unit's own cell: a town adds 30% of its men, a forest 60%, the castle 270%.",
    "自分のいるマスの効果。町は兵数の30%、森は60%、城は270%が加わります。",
  ],
  "termHint.rank": [
    "Rifles beat cavalry and infantry, and cavalry beats infantry: the men count once more.",
    "鉄砲は騎馬と足軽に、騎馬は足軽に強く、兵数分が加わります。",
  ],
  "termHint.quality": [
    "3% of the men for each full 100 of lead in morale, skill or arms.",
    "士気・訓練・武装の差100ごとに、兵数の3%が加わります。",
  ],
  "termHint.hits": [
    "20% of the men for each attack this turn on a unit of the opponent's number, this one included.",
    "この手番に相手と同じ番号の部隊へ行った攻撃（今回を含む）ごとに、兵数の20%が加わります。",
  ],
  "termHint.handicap": [
    "A player's strength is cut by 15% for each difficulty above 1.",
    "プレイヤーの戦力は、難易度が1上がるごとに15%下がります。",
  ],
  "termHint.total": [
    "The odds are your share of the two strengths. The enemy loses that share of his unit, and you the rest of yours.",
    "優勢度は両者の戦力に占める自軍の割合です。敵はその割合を、自軍は残りの割合を失います。",
  ],

  "battle.moved": ["{troop} moves to {cell}.", "{troop}が{cell}へ移動。"],
  "battle.clashed": [
    "{striker} attacks {struck}: it loses {ours}, and kills {theirs}.",
    "{striker}が{struck}を攻撃。{theirs}を討ち、{ours}を失いました。",
  ],
  "battle.wipedOut": ["{troop} is wiped out.", "{troop}は壊滅。"],
  "battle.townBurns": ["The town burns.", "町が焼けています。"],
  "battle.castleHeld": [
    "The attackers hold the castle, and the defenders' morale is halved.",
    "攻め手が城を占め、守り手の士気が半減しました。",
  ],
  "battle.bribed.failed": ["The bribe to {troop} fails.", "{troop}の買収は失敗しました。"],
  "battle.bribed.shaken": [
    "The bribe to {troop} shakes the enemy's morale.",
    "{troop}への買収で、敵の士気が揺らぎました。",
  ],
  "battle.bribed.deserted": [
    "{men} {men|man|men} of {troop} {men|changes|change} sides.",
    "{troop}から兵{men}が寝返りました。",
  ],
  "battle.fled": ["{lord} flees.", "{lord}が退却しました。"],
  "battle.victory": ["Victory", "勝利"],
  "battle.defeat": ["Defeat", "敗北"],
  "battle.wins": ["{lord} wins", "{lord}の勝利"],
  "battle.lasted": ["It took {days} {days|day|days}.", "{days}日の戦いでした。"],
  "battle.left": ["{lord}: {left} of {men} {men|man|men} left.", "{lord}：兵{men}のうち{left}が残存。"],

  "problem.no_battle": [
    "Only a battle that you deployed for can be fought again. Use Undo or the timeline instead.",
    "やり直せるのは、自分で布陣した合戦だけです。取り消しか年表を使ってください。",
  ],

  "bribe.help": [
    "It works only if your morale and charm outweigh theirs, and once a turn. It does not use up the unit's move.",
    "士気と魅力で敵に勝るときだけ、一手番に一度成功します。部隊の行動は消費しません。",
  ],
  "bribe.noGold": [
    "Only gold beyond 1 for each of your men can be spent.",
    "使えるのは、兵1につき金1を超える分だけです。",
  ],
  "bribe.hopeless": ["This bribe cannot work.", "この買収は成功しません。"],
  "bribe.buys": [
    "{chance} chance that {men} {men|man comes|men come} over. Gold beyond {price} adds nothing.",
    "{chance}の確率で兵{men}が寝返ります。金{price}を超えても効果は増えません。",
  ],
  "bribe.shakes": [
    "{chance} chance of shaking their morale. It takes {price} gold to win men over.",
    "{chance}の確率で敵の士気が下がります。兵を寝返らせるには金{price}が必要です。",
  ],
  "bribe.offer": ["Offer the gold", "金を渡す"],
  "flee.led": [
    "You lose the battle. Your lord escapes, but the men, gold and rice stay with the enemy.",
    "敗北になります。大名は逃れますが、兵・金・米は敵のものになります。",
  ],
  "flee.unled": [
    "You lose the battle, and the men, gold and rice stay with the enemy.",
    "敗北になり、兵・金・米は敵のものになります。",
  ],
  "flee.to": ["Flee to {fief}", "{fief}へ逃れる"],
  "flee.giveUp": ["Give up the battle", "戦いをあきらめる"],
} satisfies Messages;
