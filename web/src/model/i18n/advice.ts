import type { Messages } from "./messages";

export const advice = {
  "opponent.label": ["Played by", "担当"],
  "opponent.person": ["A person", "人"],
  "opponent.strategist:quick": ["The strategist (quick)", "軍師（早指し）"],
  "opponent.strategist": ["The strategist", "軍師"],
  "opponent.strategist:deep": ["The strategist (deep)", "軍師（長考）"],
  "opponent.about": [
    "He plays as you do: one order a fief, your handicap, no subsidy, and only what his seat can see.",
    "あなたと同じ条件で指します。一国一命令、同じ不利、補助なしで、自分の席から見えることしか知りません。",
  ],
  "opponent.needPerson": [
    "At least one seat needs a person. Change who plays one of them.",
    "少なくとも一つの席は人が担当してください。",
  ],
  "advice.ask": ["Advice", "助言"],
  "advice.title": ["The adviser", "軍師の助言"],
  "advice.hint": [
    "The strategist's best few answers, from what you know and nothing more.",
    "あなたの知っている情報だけから、軍師が良い手をいくつか挙げます。",
  ],
  "advice.follow": ["Do this", "この手にする"],
  "advice.attack": ["Attack {unit}", "{unit}を攻撃"],
  "advice.bribe": ["Bribe {unit} with {gold} gold", "{unit}を金{gold}で買収"],
  "adviceReason.conquer": [
    "If the steward fights, its chance of taking {fief} is {chance}%. A win leaves about {amount} {amount|man|men} there.",
    "家老が指揮すれば、{chance}%の確率で{fief}を落とせます。勝てば兵は約{amount}残ります。",
  ],
  "adviceReason.starve_out": [
    "{fief} is short of rice, and may be starved out ({chance}% if the steward fights), which leaves about {amount} {amount|man|men} there.",
    "{fief}は兵糧が乏しく、兵糧攻めが狙えます（家老の指揮で{chance}%）。兵は約{amount}残ります。",
  ],
  "adviceReason.defend": [
    "It makes {fief} safer. With no orders, its chance of falling by the end of next season is {chance}%.",
    "{fief}の守りを固めます。何もしなければ来季末までに{chance}%の確率で落ちます。",
  ],
  "adviceReason.muster": [
    "It gathers strength in {fief}, which will have {amount} {amount|man|men}.",
    "{fief}に力を集めます。兵は{amount}になります。",
  ],
  "adviceReason.provide": [
    "It raises the pay for the {amount} {amount|man|men} who would leave {fief} at the harvest.",
    "秋に{fief}から逃亡しかねない兵{amount}の給養を賄います。",
  ],
  "adviceReason.invest": [
    "It adds about {amount} gold and rice to each harvest.",
    "毎年の収穫が、金と米で約{amount}増えます。",
  ],
  "adviceReason.calm": [
    "It heads off a rising, by raising loyalty or morale to {amount}.",
    "民忠か士気を{amount}に上げ、反乱を防ぎます。",
  ],
  "adviceReason.drill": [
    "It raises skill to about {amount}, which counts most in battle.",
    "合戦で最も効く訓練度を約{amount}に上げます。",
  ],
  "adviceReason.concentrate": [
    "A few large units fight far better than five small ones.",
    "小さな五隊より、少数の大きな部隊の方がずっと強いためです。",
  ],
  "adviceReason.trade": [
    "The price of rice, {price}, makes it worthwhile.",
    "米相場が{price}で、取引する価値があります。",
  ],
  "adviceReason.borrow": [
    "The gold is worth more now than its fee of {amount}.",
    "手数料{amount}を払っても、今の金に価値があります。",
  ],
  "adviceReason.scout": [
    "What you know of {fief} is {amount} {amount|season|seasons} old, and a spy uses no turn.",
    "{fief}の情報は{amount}季前のものです。密偵は手番を使いません。",
  ],
  "adviceReason.behead": [
    "It may kill the lord in {fief} ({chance}%, from what you know), and put his {amount} {amount|fief|fiefs} up for auction.",
    "{fief}の大名を討てれば（手持ちの情報では{chance}%）、その{amount}か国が競売にかかります。",
  ],
  "adviceReason.recover": ["Your lord's health is down to {amount}.", "大名の健康が{amount}まで下がっています。"],
  "adviceReason.wait": [
    "Nothing is worth its cost now. Keep what you have for later.",
    "今は費用に見合う手がありません。力を蓄えましょう。",
  ],
  "adviceReason.outbid": [
    "{fief} is worth having, and rivals can bid about {amount} at most.",
    "{fief}は手に入れる価値があり、他家の入札は多くて約{amount}です。",
  ],
  "adviceReason.good_deal": ["At {amount} gold, the bargain is a good one.", "金{amount}なら、良い取引です。"],
  "adviceReason.bad_deal": ["At {amount} gold, the bargain is a poor one.", "金{amount}では、割に合いません。"],
  "adviceReason.keep_free_hand": [
    "A pact or marriage would hinder a war on {fief}.",
    "盟約を結ぶと、{fief}を攻めにくくなります。",
  ],
  "adviceReason.assault": [
    "Go for their command unit. He expects to win, with about {amount} {amount|man|men} left.",
    "敵の本陣を突きます。勝てる見込みで、兵は約{amount}残ります。",
  ],
  "adviceReason.hold": [
    "Fight from cover. He expects to win, with about {amount} {amount|man|men} left.",
    "地形を頼みに戦います。勝てる見込みで、兵は約{amount}残ります。",
  ],
  "adviceReason.outlast": [
    "Keep out of reach until their rice or time runs out. He expects that to win.",
    "敵の兵糧か日数が尽きるまで逃げ切ります。それで勝てる見込みです。",
  ],
  "adviceReason.lure": [
    "Draw their units away from their commander. He expects that to win.",
    "敵の部隊を本陣から引き離します。それで勝てる見込みです。",
  ],
  "adviceReason.win_over": ["Part of that unit can be bought.", "その部隊の一部を寝返らせられます。"],
  "adviceReason.resist": [
    "The battle looks lost. This makes it cost them most.",
    "勝ち目は薄いものの、敵に最大の損害を与えられます。",
  ],
  "adviceReason.escape": ["The battle is lost, and your lord can be saved.", "敗色が濃いので、大名を逃がします。"],
  "steward.title": ["The steward", "家老"],
  "steward.about": [
    "Tick a fief to hand it over. He gives its orders as you would, fights its battles and keeps what he conquers. Unlike a granted fief, it stays yours to take back at any time.",
    "印を付けた国を家老に任せます。家老はあなたと同じ命令で治め、合戦を指揮し、落とした国も預かります。委任と違い、いつでも取り戻せます。",
  ],
  "steward.runs": ["The steward runs {fief}", "{fief}を家老に任せる"],
  "steward.column": ["Steward", "家老"],
  "steward.asksFirst": ["He asks before a war or an assassination", "戦や暗殺の前に伺いを立てる"],
  "steward.standsIn": ["He stands in when my clock runs out", "時間切れのときは家老が代行する"],
  "steward.handAll": ["Let him finish the campaign", "最後まで家老に任せる"],
  "steward.takeBack": ["Take the realm back", "すべて取り戻す"],
  "steward.proposes": ["The steward proposes:", "家老の進言："],
  "steward.allow": ["Go ahead", "任せる"],
  "steward.forbid": ["No war", "戦は許さぬ"],
  "steward.forbidAssassin": ["No assassin", "暗殺は許さぬ"],
  "steward.playsFor": ["The steward plays for {lord}.", "{lord}の国は家老が治めています。"],
  "steward.hasAll": ["Your steward runs all your fiefs.", "すべての国を家老に任せています。"],
  "steward.onHold": ["{order} (on hold for the steward)", "{order}（家老に任せる間は休止）"],
  "steward.change": ["Change his duties", "任せ方を変える"],
  "steward.atWork": ["The steward is at work", "家老が采配を振っています"],
  "steward.stop": ["Stop him", "止める"],
} satisfies Messages;
