import type { Messages } from "./messages";

export const analysis = {
  "analysis.open": ["Analyse this position", "この局面を検討する"],
  "analysis.title": ["Analysis", "検討"],
  "analysis.previous": ["Previous decision", "前の手"],
  "analysis.next": ["Next decision", "次の手"],
  "analysis.atStart": ["This is the first decision.", "これが最初の手です。"],
  "analysis.atEnd": ["The game goes no further.", "この先の手はありません。"],
  "analysis.toGame": ["Back to the game", "ゲームに戻る"],
  "analysis.toLab": ["Back to the Lab", "研究室に戻る"],
  "analysis.played": ["Played in {fief}: {answer}.", "{fief}での一手：{answer}。"],
  "analysis.help": [
    "Choose an order or a move as you would in the game. It is added to the comparison, and not played.",
    "ゲームと同じ操作で命令や行動を選ぶと、実行はされず、比較に加わります。",
  ],
  "analysis.skipBattle": ["Skip the battle", "合戦を飛ばす"],
  "analysis.compare": ["Compare", "比べる"],
  "analysis.add": ["Add to the comparison", "比較に加える"],
  "analysis.united": [
    "{lord} united the land in {seasons} {seasons|season|seasons}.",
    "{lord}が{seasons}季で天下を統一しました。",
  ],

  "whatIf.title": ["What if? {fief}, {date}", "もしもの比較：{fief}、{date}"],
  "whatIf.add": ["Add a choice of your own", "自分の手を加える"],
  "whatIf.play": ["Play this", "この手を指す"],
  "whatIf.games": ["{games} {games|game|games} from each", "各{games}局"],
  "whatIf.stop": ["Stop", "止める"],
  "whatIf.more": ["Play on to {games}", "{games}局まで続ける"],
  "whatIf.waiting": ["No game has been played to its end yet.", "まだ最後まで進めた局がありません。"],
  "whatIf.alone": ["Add a choice of your own to compare with this one.", "自分の手を加えると、この手と比べられます。"],
  "whatIf.noWins": [
    "No game was won after any choice, so they cannot be told apart. They are listed by how often the lord survived.",
    "どの手でも統一できた局がなく、優劣は分かりません。大名が生き残った割合の順に並べています。",
  ],
  "whatIf.clear": [
    "“{first}” is best: each of the others wins less often, or later.",
    "「{first}」が最善です。ほかの手は勝率が低いか、統一が遅れます。",
  ],
  "whatIf.close": [
    "“{first}” leads, but {count} {count|other|others} cannot be told apart from it. More games may separate them.",
    "「{first}」が首位ですが、ほかの{count}手とは差があるとは言えません。局数を増やすと差が見えることがあります。",
  ],
  "whatIf.years": ["in {years} years", "平均{years}年"],
  "whatIf.from.yours": ["Yours", "自分の手"],
  "whatIf.from.played": ["Played", "実戦の手"],
  "whatIf.from.advice": ["Strategist", "軍師"],
  "whatIf.verdict.best": ["The leader.", "首位。"],
  "whatIf.verdict.worse": [
    "Worse than the leader: {gap} points ({low} to {high}).",
    "首位に劣ります：{gap}ポイント（{low}〜{high}）。",
  ],
  "whatIf.verdict.unclear": [
    "Cannot be told apart from the leader: {gap} points ({low} to {high}).",
    "首位と差があるとは言えません：{gap}ポイント（{low}〜{high}）。",
  ],
  "whatIf.verdict.slower": [
    "No clear gap in chance ({low} to {high} points), but it wins {seasons} seasons later.",
    "勝率の差は不明（{low}〜{high}ポイント）ですが、統一が{seasons}季遅れます。",
  ],
  "whatIf.verdict.faster": [
    "No clear gap in chance ({low} to {high} points), and it wins {seasons} seasons sooner.",
    "勝率の差は不明（{low}〜{high}ポイント）で、統一は{seasons}季早まります。",
  ],
  "whatIf.method": [
    "Each figure is the chance of uniting the land within {years} years if the quick strategist plays on after that choice, with its 95% interval. The games start from what {lord} knew: other lords’ figures are guessed, and the dice are not the game’s. Every choice gets the same guesses and dice, and gaps are measured game by game.",
    "数字は、その手のあとを軍師（早指し）が引き継いだとき{years}年以内に天下を統一する確率と、その95%区間です。各局は{lord}が知っていた情報から始めます。他家の数値は推定で、乱数は実戦のものではありません。どの手にも同じ推定と乱数を使い、差は一局ずつ対にして測ります。",
  ],

  "lab.tool.start": ["Openings", "序盤"],
  "lab.about.start": [
    "What are a clan’s best first orders, and how does the strategist win with it?",
    "その家の最善の初手は何か。軍師はその家でどう勝つのか。",
  ],
  "lab.run.start": ["Watch a winning game", "勝ち局を観戦する"],
  "start.explore": ["Find the best first orders", "最善の初手を探す"],
  "start.empty": [
    "Compare first orders for {lord}, or watch the strategist win with him, order by order with its reasons. The seed decides the set-up and his abilities. Neither adds to your saved games.",
    "{lord}の初手を比べることも、軍師が勝つ一局を理由つきで一手ずつ観戦することもできます。初期配置と能力はシードで決まります。どちらも保存したゲームには加わりません。",
  ],
  "start.noWin": [
    "The strategist won none of {tries} games as {lord} within {years} years. Try a lower difficulty, another lord or another seed.",
    "軍師は{lord}で{tries}局戦いましたが、{years}年以内に勝てませんでした。難易度を下げるか、大名やシードを変えてください。",
  ],
  "lab.from": ["Start from", "開始局面"],
  "lab.from.scenario": ["A scenario", "シナリオ"],
  "lab.from.about": [
    "{settings}. The Lab starts at the game’s present turn, with new dice and with its true figures, even those hidden from you.",
    "{settings}。現在の手番から、新しい乱数と、隠れているものも含む実際の数値で始めます。",
  ],
} satisfies Messages;
