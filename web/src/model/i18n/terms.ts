import type { Messages } from "./messages";

export const terms = {
  "season.0": ["Spring", "春"],
  "season.1": ["Summer", "夏"],
  "season.2": ["Fall", "秋"],
  "season.3": ["Winter", "冬"],

  "figure.gold": ["Gold", "金"],
  "figure.debt": ["Debt", "借金"],
  "figure.town": ["Town", "町"],
  "figure.rice": ["Rice", "米"],
  "figure.output": ["Output", "石高"],
  "figure.dams": ["Dams", "治水"],
  "figure.loyalty": ["Loyalty", "民忠"],
  "figure.wealth": ["Wealth", "民財"],
  "figure.men": ["Men", "兵数"],
  "figure.morale": ["Morale", "士気"],
  "figure.skill": ["Skill", "訓練"],
  "figure.arms": ["Arms", "武装"],
  "figure.tax": ["Tax", "税率"],
  "figure.koku": ["Cap", "上限"],
  "figure.age": ["Age", "年齢"],
  "figure.health": ["Health", "健康"],
  "figure.drive": ["Drive", "野心"],
  "figure.luck": ["Luck", "運"],
  "figure.charm": ["Charm", "魅力"],
  "figure.iq": ["IQ", "知力"],

  "hint.gold": [
    "The treasury. Each man who marches takes 1 gold along, and in fall every two men are paid 1.",
    "国の蔵の金。出陣には兵1につき金1が要り、秋には兵2につき金1を支払います。",
  ],
  "hint.debt": [
    "Gold owed to the merchant. It bears no interest, and is collected in fall before the men are paid.",
    "商人への借金。利息は付かず、秋に兵への支払いより先に取り立てられます。",
  ],
  "hint.town": [
    "Commerce. It yields gold in fall, and sets how much the merchant will lend.",
    "商業の規模。秋に金を生み、借りられる額も決めます。",
  ],
  "hint.rice": [
    "The granary. In fall every two men eat 1. A fief with no rice falls without a fight.",
    "兵糧。秋に兵2につき米1を消費します。米のない国は戦わずして落ちます。",
  ],
  "hint.output": [
    "Farmland and its peasants. With the dams, it yields rice in fall.",
    "田畑と農民。治水と合わせて、秋に米を生みます。",
  ],
  "hint.dams": [
    "Flood control, up to 100. It is the share of output that becomes rice, and that a typhoon spares.",
    "治水度（最大100）。石高のうち収穫できる割合で、台風の被害も抑えます。",
  ],
  "hint.loyalty": [
    "The peasants' goodwill. It adds to both harvests. Below 45 they may riot.",
    "民の忠誠。金と米の収入を増やします。45未満では一揆の恐れがあります。",
  ],
  "hint.wealth": [
    "The peasants' means. It adds to both harvests, more than loyalty does.",
    "民の豊かさ。金と米の収入を、民忠以上に増やします。",
  ],
  "hint.men": [
    "The garrison. Computer lords attack the neighbour with the fewest men.",
    "守備兵。コンピュータの大名は、兵の最も少ない隣国を狙います。",
  ],
  "hint.morale": [
    "The men's spirit. Having more than the enemy wins 10 of the 100 edge in battle. Below 45 they may revolt.",
    "兵の士気。敵を上回れば合戦の優位100のうち10を得ます。45未満では謀反の恐れがあります。",
  ],
  "hint.skill": [
    "The men's training. Having more than the enemy wins 25 of the 100 edge, the largest part.",
    "兵の練度。敵を上回れば優位100のうち最大の25を得ます。",
  ],
  "hint.arms": [
    "The men's weapons. Having more than the enemy wins 15 of the 100 edge. More arms allow more rifles.",
    "兵の装備。敵を上回れば優位100のうち15を得ます。多いほど鉄砲隊を増やせます。",
  ],
  "hint.tax": [
    "The share taken in fall. Above 55 the peasants may riot.",
    "秋に取り立てる割合。55を超えると一揆の恐れがあります。",
  ],
  "hint.koku": ["The fief's koku: none of its values can pass this.", "この国の上限。どの値もこれを超えられません。"],
  "hint.age": [
    "From 70 a lord may die of old age in spring, or of any sickness.",
    "70歳からは、春に寿命で、あるいは病で亡くなることがあります。",
  ],
  "hint.health": [
    "It falls by 1 a year. Below 100 he may fall sick, and at 0 he dies. Rest restores it.",
    "毎年1下がります。100未満では病にかかることがあり、0で死にます。休養で回復します。",
  ],
  "hint.drive": [
    "Worth 10 of the 100 edge in battle. Victories raise it; asking for pacts lowers it.",
    "合戦の優位10に相当。勝利で上がり、同盟の申し入れで下がります。",
  ],
  "hint.luck": [
    "Worth 10 of the 100 edge. It helps spies and ninja, and drifts every season.",
    "合戦の優位10に相当。密偵や忍者の成否に関わり、毎季変動します。",
  ],
  "hint.charm": [
    "It adds to harvests, bribes and assassins. Below 45, riots and revolts may come. Gifts raise it.",
    "収入、調略、暗殺に関わります。45未満では一揆や謀反の恐れがあります。施しで上がります。",
  ],
  "hint.iq": [
    "Worth 20 of the 100 edge in battle. It helps spies, training and assassins.",
    "合戦の優位20に相当。密偵、訓練、暗殺にも関わります。",
  ],

  "price.loan": ["Loan fee", "借入手数料"],
  "price.rice": ["Rice price", "米相場"],
  "price.arms": ["Arms price", "武器相場"],
  "price.men": ["Price of men", "兵相場"],
  "price.ninja": ["Ninja price", "忍者相場"],

  "unit.0": ["Command", "本陣"],
  "unit.1": ["Cavalry", "騎馬隊"],
  "unit.2": ["Rifles", "鉄砲隊"],
  "unit.3": ["Infantry", "足軽隊"],
  "unit.4": ["Infantry", "足軽隊"],
  rebels: ["The rebels", "反乱軍"],
  "side.attacker": ["Attacker", "攻め手"],
  "side.defender": ["Defender", "守り手"],

  "term.men": ["Strength from men (counts double)", "兵数の2倍"],
  "term.edge": ["Edge from abilities and troops", "大名と兵の優位"],
  "term.led": ["Led by the lord", "大名の出陣"],
  "term.cover": ["Cover", "地形"],
  "term.rank": ["Unit type", "兵種"],
  "term.quality": ["Lead in morale, skill or arms", "100以上の差"],
  "term.hits": ["Attacks this turn", "この手番の連撃"],
  "term.handicap": ["Difficulty", "難易度"],
  "term.total": ["Strength", "戦力"],

  "policy.computer": ["Computer", "コンピュータ"],
  "policy.direct": ["Direct", "直轄"],
  "policy.industrial": ["Industrial", "商業"],
  "policy.military": ["Military", "軍事"],
  "policy.balanced": ["Balanced", "均衡"],
  "policy.farming": ["Farming", "農業"],
  "policy.vacant": ["Vacant", "空白地"],

  "cause.living": ["still living", "存命"],
  "cause.sickness": ["sickness", "病死"],
  "cause.old_age": ["old age", "老衰"],
  "cause.invaded": ["killed defending", "防戦で討死"],
  "cause.invading": ["killed invading", "遠征で討死"],
  "cause.riot": ["killed by rioters", "一揆で討死"],
  "cause.revolt": ["killed in a revolt", "謀反で討死"],
  "cause.assassinated": ["assassinated", "暗殺"],
  "cause.honnoji": ["betrayed at Honnō-ji", "本能寺の変"],

  "reason.range": ["Choose an amount from {min} to {max}.", "{min}から{max}の範囲で選んでください。"],
  "reason.no_gold": [
    "There is too little gold. Sell rice, borrow, or wait for the harvest.",
    "金が足りません。米を売るか、借りるか、秋を待ちましょう。",
  ],
  "reason.no_rice": [
    "There is no rice. Buy some, or wait for the harvest.",
    "米がありません。買うか、秋を待ちましょう。",
  ],
  "reason.no_men": ["There are no men here. Hire some first.", "兵がいません。まず雇いましょう。"],
  "reason.no_peasants": ["There are no peasants here. Grow the output first.", "農民がいません。まず開墾しましょう。"],
  "reason.at_limit": ["That cannot go any higher.", "これ以上は増やせません。"],
  "reason.no_targets": ["There is no fief that this order could go to.", "対象にできる国がありません。"],
  "reason.bad_target": [
    "That fief cannot be chosen. Pick a marked one.",
    "その国は選べません。印のある国を選んでください。",
  ],
  "reason.bad_amount": ["Choose an amount above 0.", "1以上の量を選んでください。"],
  "reason.bad_mix": [
    "The five shares must sum to 100, with at least 1 in the command unit, and no more rifles than the arms allow.",
    "五隊の合計を100にしてください。本陣は1以上、鉄砲隊は武装の許す範囲までです。",
  ],
  "reason.unchanged": ["That is how things stand already.", "すでにその状態です。"],
  "reason.not_capital": ["Only in the capital, where the lord is.", "大名のいる本拠でのみ行えます。"],
  "reason.sick": ["The lord is too ill.", "大名が病のため行えません。"],
  "reason.no_merchant": ["No merchant is here this season.", "今季は商人が来ていません。"],
  "reason.no_credit": [
    "The merchant will lend no more. Repay some debt, or build the town.",
    "これ以上は借りられません。返済するか、町を育てましょう。",
  ],
  "reason.no_debt": ["Nothing is owed.", "借金はありません。"],
  "reason.lord_absent": [
    "The lord is not in that fief. Choose his capital.",
    "その国に大名はいません。本拠を選んでください。",
  ],
  "reason.bad_cell": [
    "The unit cannot go there. Pick a marked cell.",
    "そこへは動けません。印のあるマスを選んでください。",
  ],
  "reason.not_invasion": ["Rebels take no bribes.", "反乱軍は買収できません。"],
  "reason.not_commander": ["Only the command unit can do that.", "本陣だけが行えます。"],
  "reason.no_refuge": ["You hold no neighbouring fief to flee to.", "逃げ込める隣国がありません。"],
  "reason.house_rule": ["A house rule of this game forbids it.", "このゲームの特別ルールで禁じられています。"],
  "reason.malformed": [
    "That does not answer the question. Choose again.",
    "その答えは使えません。選び直してください。",
  ],
} satisfies Messages;
