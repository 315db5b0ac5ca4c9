import type { Messages } from "./messages";

export const studies = {
  "studies.name.position": ["Position or combat", "形勢か戦術か"],
  "studies.name.magnet": ["The handicap as a magnet", "ハンデは攻撃を招くか"],
  "studies.name.weakest": ["Never the weakest", "最弱にならない"],
  "studies.name.edge": ["The edge of turn 1", "初手の優位"],
  "studies.name.placement": ["Placement or class", "位置か格か"],
  "studies.name.turn-order": ["Knowing the turn order", "手番の順を知る"],
  "studies.name.lucky-fief": ["The lucky fief", "幸運な国"],
  "studies.name.rolled-start": ["Rolled starts", "初期状態のばらつき"],
  "studies.name.watching": ["Watching battles", "合戦の観戦"],
  "studies.about": [
    "Are the published claims about strategy true?",
    "戦略について公表された説が正しいかを、実験で調べます。",
  ],
  "studies.start": ["Run the study", "検証する"],
  "studies.empty": [
    "Press “{button}”, and the verdict and its charts appear here.",
    "「{button}」を押すと、判定と図がここに出ます。",
  ],
  "studies.choice": ["Study", "検証する説"],
  "studies.credit": [
    "A claim of the NES/SNES comparison by chrisaacson69, in our words.",
    "chrisaacson69氏のNES・SNES比較にある説を、本作の言葉でまとめたものです。",
  ],
  "studies.method": ["Method", "方法"],
  "studies.limits": ["What it does not show", "この検証でわからないこと"],
  "studies.rule": ["How the verdict is reached", "判定の決め方"],
  "studies.rule.about": [
    "A prediction holds or fails only if its whole 95% interval lies on one side of the bound, over at least {least} games. The claim is supported if all hold, refuted if all fail, and mixed if some do each. Otherwise there were too few games to tell.",
    "{least}局以上で、95%区間の全体が基準の片側にあるときだけ、予測の成否を決めます。すべて成立なら「支持」、すべて不成立なら「否定」、両方あれば「一部支持」、それ以外は「対局数が不足」です。",
  ],
  "studies.predictions": ["If the claim is true", "説が正しければ"],
  "studies.games": ["Games", "対局数"],
  "studies.games.about": [
    "Each is played in every variant, under both rule sets. More give narrower intervals, and fewer are quicker.",
    "一局ごとに、すべての条件を両方のルールで進めます。多いほど区間が狭くなり、少ないほど早く終わります。",
  ],
  "studies.run": ["{games} {games|game|games} · Seed {seed}", "{games}局 · シード {seed}"],
  "studies.intervals": [
    "The lines and brackets are 95% intervals. The SNES rules follow the comparison, and were not checked against a cartridge.",
    "線と括弧内は95%区間です。SNESのルールは比較の記述に従ったもので、実機では確かめていません。",
  ],
  "studies.verdict": ["Verdict", "判定"],
  "studies.verdict.supported": ["Supported", "支持"],
  "studies.verdict.refuted": ["Refuted", "否定"],
  "studies.verdict.mixed": ["Mixed", "一部支持"],
  "studies.verdict.too_few_games": ["Too few games to tell", "対局数が不足"],
  "studies.outcome.holds": ["Holds", "成立"],
  "studies.outcome.fails": ["Fails", "不成立"],
  "studies.outcome.undecided": ["Undecided", "未確定"],
  "studies.side.above": ["above {bound}", "{bound}より上"],
  "studies.side.below": ["below {bound}", "{bound}より下"],
  "studies.prediction": ["{figure}: {side}", "{figure}：{side}"],
  "studies.only": ["{prediction} ({rules} only)", "{prediction}（{rules}のみ）"],
  "studies.predicted": ["Predicted {side}", "予測は{side}"],
  "studies.chart.share": ["{title} (%)", "{title}（%）"],
  "studies.chart.change": ["{title} (%)", "{title}（%）"],
  "studies.chart.points": ["{title} (percentage points)", "{title}（ポイント）"],
  "studies.chart.number": ["{title}", "{title}"],
  "studies.points": ["{number} {size|point|points}", "{number}ポイント"],
  "studies.interval": ["({low} to {high})", "（{low}〜{high}）"],

  // The English of these is that of internal/study/texts.go, and a test there holds the two together.
  "study.difficulty": ["Difficulty {n}", "難易度{n}"],
  "study.first_turn": ["Turn 1", "最初の手番"],
  "study.after_years": ["After {n} years", "{n}年後"],

  "study.position.claim": [
    "Position decides the game, and the detail of combat hardly matters.",
    "勝敗を決めるのは形勢であり、合戦の細かな指揮はほとんど関係しない。",
  ],
  "study.position.method": [
    "Each seed is played for 6 years in four ways: good or plain orders, with good or plain tactics. The good ones are the quick strategist's. Plain orders attack a weaker neighbour by rule of thumb, and plain tactics are the computer's. For comparison, the chart adds careful orders: the plain ones, with the two rules of the third study.",
    "各シードを、命令の巧拙と戦術の巧拙を組み合わせた四通りで6年間進めます。巧みな方は軍師（早指し）のものです。平凡な命令は目安に従って弱い隣国を攻め、平凡な戦術はコンピュータと同じです。比較のため、平凡な命令に三つ目の検証の二つの心得を加えた「慎重な命令」も図に示します。",
  ],
  "study.position.limits": [
    "The two gains depend on how good and how plain these bots are. The strategist's orders were tuned for its own tactics, so other orders may do better with plain ones.",
    "どちらの効果も、ここで使うボットの巧拙の差によります。軍師の命令は自身の戦術に合わせて調整されているため、平凡な戦術には別の命令のほうが合うかもしれません。",
  ],
  "study.position.orders_lead": [
    "Land gained by good orders, less that gained by good tactics",
    "巧みな命令で増える領地から、巧みな戦術で増える領地を引いた差",
  ],
  "study.position.tactics": ["Land gained by good tactics", "巧みな戦術で増える領地"],
  "study.position.land": ["Share of the land held after 6 years", "6年後に持つ領地の割合"],
  "study.position.gains": ["Land gained over plain play", "平凡な場合より増える領地"],
  "study.position.good_orders": ["Good orders", "巧みな命令"],
  "study.position.careful_orders": ["Careful orders", "慎重な命令"],
  "study.position.plain_orders": ["Plain orders", "平凡な命令"],
  "study.position.good_tactics": ["Good tactics", "巧みな戦術"],
  "study.position.plain_tactics": ["Plain tactics", "平凡な戦術"],

  "study.magnet.claim": [
    "The handicap makes a player's fief a magnet for attacks.",
    "ハンデのせいで、プレイヤーの国に攻撃が集まる。",
  ],
  "study.magnet.method": [
    "The first season is played from one and the same state, with a fief as the computer's and then as a player's, at each difficulty. The fief skips its own turn. Difficulty 1 has no handicap, so it shows what a player draws for other reasons.",
    "同じ局面から最初の季節を、ある国がコンピュータの場合とプレイヤーの場合とで、難易度ごとに進めます。その国自身の手番は飛ばします。難易度1にはハンデがないので、他の理由で集まる攻撃がわかります。",
  ],
  "study.magnet.limits": [
    "It covers the first season only, before a player can arm or make a pact. Difficulty also makes nes lords a little bolder, which is counted as the handicap's doing.",
    "プレイヤーが兵を雇ったり同盟したりする前の、最初の季節だけを調べます。NESでは難易度が上がると大名が少し大胆になり、その分もハンデの効果に数えられます。",
  ],
  "study.magnet.extra": [
    "Extra invasions of a player's fief at difficulty 5",
    "難易度5で、プレイヤーの国が余計に受ける侵攻",
  ],
  "study.magnet.handicap": ["The part of those that is not there at difficulty 1", "そのうち、難易度1では起きない分"],
  "study.magnet.invaded": ["Chance that a fief is invaded in the first season", "最初の季節に侵攻される確率"],
  "study.magnet.players": ["A player's", "プレイヤーの国"],
  "study.magnet.computers": ["The computer's", "コンピュータの国"],

  "study.weakest.claim": [
    "It is enough never to be a neighbour's weakest target, and to attack only what can be held.",
    "隣国から見て最も弱い標的にならず、守り切れる国だけを攻めれば十分である。",
  ],
  "study.weakest.method": [
    "A plain bot plays each seed for 25 years by both rules, by each alone, and by neither. A fief is exposed if it is the weakest target of a neighbour with more men. The first rule hires until no fief is exposed. The second forbids a war that would leave either fief exposed.",
    "平凡なボットが各シードを、二つの心得の両方、片方ずつ、どちらもなしで25年間進めます。兵の多い隣国から見て最も弱い標的である国を「手薄」とします。第一の心得は手薄でなくなるまで兵を雇い、第二の心得は出陣元か占領地が手薄になる戦を禁じます。",
  ],
  "study.weakest.limits": [
    "The bot cannot always afford the first rule, and it fights with plain tactics. Even without that rule it hires a garrison, as the caretaker does. A better player might win more by the same rules.",
    "ボットは金が足りず第一の心得を守れないことがあり、戦術も平凡です。その心得がなくても、留守居と同じ程度の守備兵は雇います。上手な人なら、同じ心得でもっと勝てるかもしれません。",
  ],
  "study.weakest.invaded_anyway": [
    "Chance that a fief which is not exposed is invaded in a season",
    "手薄でない国が一季節のうちに侵攻される確率",
  ],
  "study.weakest.gain": ["Survival gained by both rules over neither", "両方の心得で上がる生存率"],
  "study.weakest.unifies": ["Games unified by both rules", "両方の心得で天下を統一した割合"],
  "study.weakest.fates": ["After 25 years", "25年後"],
  "study.weakest.survived": ["Survived", "生存"],
  "study.weakest.unified": ["Unified the land", "天下統一"],
  "study.weakest.land": ["Land held", "領地の割合"],
  "study.weakest.both": ["Both rules", "両方の心得"],
  "study.weakest.deters": ["Never the weakest", "最弱にならない"],
  "study.weakest.holds": ["Only what can be held", "守れる国だけ攻める"],
  "study.weakest.neither": ["Neither rule", "どちらもなし"],
  "study.weakest.invasions": [
    "Chance that a border fief is invaded in a season",
    "国境の国が一季節のうちに侵攻される確率",
  ],
  "study.weakest.safe": ["Not exposed", "手薄でない"],
  "study.weakest.exposed": ["Exposed", "手薄"],

  "study.edge.claim": [
    "A player's edge is greatest on turn 1, and falls steadily as the computer's subsidy compounds.",
    "プレイヤーの優位は最初の手番が最大で、コンピュータへの補助が積み重なるにつれて下がり続ける。",
  ],
  "study.edge.method": [
    "The quick strategist builds up one fief for 10 years. The whole land is kept at peace, so that weak starts stay in the count and the computer loses no men. The edge is the player's share of his own and a neighbour's strength, if both spent their gold on men: 50% is even. The chart adds the caretaker, and a land in which the others fight.",
    "軍師（早指し）が一国を10年間育てます。弱い国も集計に残り、コンピュータも兵を失わないよう、全国で戦を止めます。優位とは、双方が金をすべて兵に替えたときの、自国と隣国の戦力に占める自国の割合で、50%が互角です。図には、留守居の場合と、他国どうしが戦う場合も示します。",
  ],
  "study.edge.limits": [
    "Many real players would not live to see the later years. It does not separate the subsidy from the computer's other gains, nor count what a player gains by conquest.",
    "実際の対局では、後年まで生き残れないことも多いでしょう。補助の効果とコンピュータのその他の成長とは区別せず、プレイヤーが征服で得るものも含みません。",
  ],
  "study.edge.best_later": [
    "The greatest later edge, less that of turn 1",
    "その後の最大の優位から、最初の手番の優位を引いた差",
  ],
  "study.edge.best_step": [
    "The greatest rise from one measurement to the next",
    "ある測定から次の測定までの、最大の上昇",
  ],
  "study.edge.at_war": ["Strategist, others at war", "軍師（他国は交戦）"],
  "study.edge.share": ["The player's edge over his neighbours", "隣国に対するプレイヤーの優位"],
  "study.edge.strategist": ["Strategist", "軍師"],
  "study.edge.caretaker": ["Caretaker", "留守居"],

  "study.placement.claim": [
    "Placement matters more than the lord's class.",
    "大名の格よりも、国の位置のほうが重要である。",
  ],
  "study.placement.method": [
    "Lords are ranked by the total of their five abilities: the top six are class S, the next five A and the last six B. Each of the 17 starts is given the abilities of a lord of each class in turn, and the computer plays 10 years. The best six starts are compared with the worst six, and S with B.",
    "大名を五つの能力の合計で並べ、上位6人をS級、次の5人をA級、残る6人をB級とします。17の国それぞれに各級の大名の能力を順に与え、コンピュータが10年間進めます。上位6国と下位6国の差を、S級とB級の差と比べます。",
  ],
  "study.placement.limits": [
    "Placement includes the fief's own men and wealth, as well as its neighbours. The computer plays, because a player rolls his own abilities.",
    "位置には、隣国だけでなくその国の兵や富も含まれます。プレイヤーは能力を自分で決めるため、コンピュータに進めさせます。",
  ],
  "study.placement.lead": [
    "Survival gained by a good start, less that gained by class S",
    "良い位置で上がる生存率から、S級で上がる生存率を引いた差",
  ],
  "study.placement.gains": ["Survival gained", "生存率の上昇"],
  "study.placement.start": ["Best starts over worst", "上位の国と下位の国の差"],
  "study.placement.class": ["Class S over B", "S級とB級の差"],
  "study.placement.survival": ["Chance of surviving 10 years", "10年間生き残る確率"],
  "study.placement.s": ["Class S", "S級"],
  "study.placement.a": ["Class A", "A級"],
  "study.placement.b": ["Class B", "B級"],

  "study.turn-order.claim": [
    "Knowing the turn order lets a speedrunner chain assassinations, and saves seasons.",
    "手番の順を知っていれば、最速攻略で暗殺を連鎖でき、季節を節約できる。",
  ],
  "study.turn-order.method": [
    "This study's bot sees the turn order of this season and the next, which no player can. It is the rush bot, but times its assassins and picks its victims by that order. The control is the same bot shown a false order. A third game lets its fiefs always move first. All race at difficulty 1, for up to 40 seasons.",
    "この検証のボットは、プレイヤーには見えない今季と来季の手番の順を見ます。速攻ボットが、その順に合わせて暗殺の時機と相手を選びます。対照は、偽の順を見せた同じボットです。三つ目の対局では自国が常に先に動きます。いずれも難易度1で、最長40季節です。",
  ],
  "study.turn-order.limits": [
    "It tests two uses of the order, and there may be better ones. It does not test restarting until the dice are kind.",
    "手番の順の使い方を二つ試すだけで、もっと良い使い方があるかもしれません。良い乱数が出るまでやり直す方法は調べません。",
  ],
  "study.turn-order.more_chained": [
    "Extra chained kills for the bot that sees the turn order",
    "手番の順が見えるボットで増える連続暗殺の数",
  ],
  "study.turn-order.saved": [
    "Seasons saved by the bot that sees the turn order",
    "手番の順が見えるボットが節約する季節の数",
  ],
  "study.turn-order.seasons": ["Seasons to unify the land, at most 40", "天下統一までの季節の数（最大40）"],
  "study.turn-order.chained": [
    "Kills within a season of the last, in a game",
    "一局のうち、前の暗殺から一季節以内に続いた暗殺の数",
  ],
  "study.turn-order.true": ["Sees the turn order", "手番の順が見える"],
  "study.turn-order.false": ["Shown a false order", "偽の順を見る"],
  "study.turn-order.first": ["Always moves first", "常に先に動く"],

  "study.lucky-fief.claim": [
    "The lucky fief's extra men save a weak fief, and are wasted on a strong one.",
    "幸運な国に加わる兵は、弱い国を救うが、強い国では無駄になる。",
  ],
  "study.lucky-fief.method": [
    "After set-up, each start in turn is given half as many men again, and the computer plays 5 years. The control is the same seed with no gift. The weak fiefs are the four with the fewest men in the scenario, and the strong are the four with the most.",
    "初期設定の後、各国に順に兵を五割増しで与え、コンピュータが5年間進めます。対照は、何も与えない同じシードです。シナリオで兵が最も少ない4国を弱い国、最も多い4国を強い国とします。",
  ],
  "study.lucky-fief.limits": [
    "The gift comes on top of any luck in the set-up itself. A player might use the men better than the computer does.",
    "この兵は、初期設定そのものの幸運に上乗せされます。プレイヤーならコンピュータより上手に使えるかもしれません。",
  ],
  "study.lucky-fief.weak_survival": ["Survival gained by a weak fief", "弱い国で上がる生存率"],
  "study.lucky-fief.strong_survival": ["Survival gained by a strong fief", "強い国で上がる生存率"],
  "study.lucky-fief.strong_fiefs": ["Fiefs gained by a strong fief's lord", "強い国の大名が増やす国の数"],
  "study.lucky-fief.gains": [
    "Gain in the chance of surviving 5 years, from the fewest men to the most",
    "5年間生き残る確率の上昇（兵の少ない国から順に）",
  ],

  "study.rolled-start.claim": [
    "A rolled start lies mostly within 30% of the base figures, and has the same two magnets.",
    "乱数で決まる初期状態は大半が基本値の30%以内に収まり、狙われる二国も変わらない。",
  ],
  "study.rolled-start.method": [
    "Each seed is set up at every difficulty, and eleven values of each fief are compared with the scenario's. A magnet is the weakest neighbour of many fiefs: in the base figures, Mino and Iga lead. The verdict is on difficulty 2.",
    "各シードをすべての難易度で初期設定し、各国の11の値をシナリオの値と比べます。多くの国から見て最も弱い隣国を「狙われる国」とし、基本値では美濃と伊賀が上位です。判定は難易度2で行います。",
  ],
  "study.rolled-start.limits": [
    "It leaves out koku, which set-up nearly doubles, and the lords' abilities. A magnet is not always attacked.",
    "初期設定でほぼ倍になる石高と、大名の能力は含みません。狙われる国が必ず攻められるわけではありません。",
  ],
  "study.rolled-start.near": ["Values within 30% of the base", "基本値の30%以内に収まる値"],
  "study.rolled-start.magnets": [
    "Set-ups whose top two magnets are Mino and Iga",
    "最も狙われる二国が美濃と伊賀である割合",
  ],
  "study.rolled-start.near_series": ["Within 30%", "30%以内"],
  "study.rolled-start.magnets_series": ["Same two magnets", "同じ二国が狙われる"],
  "study.rolled-start.chart": ["Rolled set-ups against the base figures", "初期状態と基本値の比較"],

  "study.watching.claim": [
    "Watching battles wears the computer's armies down on the NES, and changes nothing on the SNES.",
    "合戦を観戦すると、NESではコンピュータの兵が消耗するが、SNESでは何も変わらない。",
  ],
  "study.watching.method": [
    "The computer plays each seed for 10 years, once with its battles watched and once without. All the men in the land are counted every second year, and the two final states are compared.",
    "コンピュータが各シードを、観戦ありとなしで一度ずつ10年間進めます。2年ごとに全国の兵を数え、最後の局面どうしを比べます。",
  ],
  "study.watching.limits": [
    "The snes rules were written from this very claim, so that half checks Tenka and not the cartridge.",
    "SNESのルールはこの説をもとに書かれているため、その部分で確かめられるのは実機ではなく本作の動作です。",
  ],
  "study.watching.wear": ["Change in the land's men when battles are watched", "観戦による全国の兵の増減"],
  "study.watching.changed": ["Games that watching changes at all", "観戦で少しでも変わった対局の割合"],
  "study.watching.men": ["Men in the whole land", "全国の兵の数"],
  "study.watching.watched": ["Watched", "観戦あり"],
  "study.watching.unwatched": ["Not watched", "観戦なし"],
} satisfies Messages;
