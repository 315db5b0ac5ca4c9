import type { Messages } from "./messages";

export const review = {
  "review.open": ["Review this game", "このゲームを振り返る"],
  "review.title": ["Review", "振り返り"],
  "review.player": ["Player", "プレイヤー"],
  "review.chances": ["Winning chance, %", "統一の見込み（%）"],
  "review.about": [
    "A winning chance is the chance that the strategist, taking over there, unites the land. Each decision is judged by what you could know, and with other dice than the game’s.",
    "統一の見込みとは、その局面から軍師が引き継いだ場合に天下を統一する確率です。それぞれの判断は、そのとき知り得た情報をもとに、実際とは別の乱数で評価しています。",
  ],
  "review.working": ["Reviewing… {percent}", "振り返り中… {percent}"],
  "review.stop": ["Stop", "中止"],
  "review.stopped": ["The review was stopped before its end.", "振り返りは途中で中止されました。"],
  "review.again": ["Start again", "やり直す"],
  "review.done": ["The review is ready.", "振り返りが終わりました。"],
  "review.decisions": ["Costliest decisions", "響いた判断"],
  "review.judged": [
    "{orders} {orders|order|orders} of your own and {battles} {battles|battle|battles} were judged.",
    "自分で出した命令{orders}件と、合戦{battles}件を評価しました。",
  ],
  "review.skipped": [
    "{count} {count|season was|seasons were} played under an earlier version’s rules. The graph has them, but their decisions cannot be judged.",
    "{count}季は以前の版のルールで遊ばれたものです。グラフには含まれますが、判断は評価できません。",
  ],
  "review.clean": [
    "No decision was clearly worse than the strategist’s.",
    "軍師の手より明らかに劣る判断はありませんでした。",
  ],
  "review.grade.inaccuracy": ["Inaccuracy", "緩手"],
  "review.grade.mistake": ["Mistake", "疑問手"],
  "review.grade.blunder": ["Blunder", "悪手"],
  "review.winnable": ["A winnable battle", "勝てた合戦"],
  "review.place.order": ["{date}, {fief}", "{date}・{fief}"],
  "review.place.deploy": ["{date}, deploying in {fief}", "{date}・{fief}の布陣"],
  "review.place.day": ["{date}, day {day} in {fief}", "{date}・{fief}の合戦{day}日目"],
  "review.points": ["{points} {size|point|points}", "{points}ポイント"],
  "review.played": ["Played", "実戦"],
  "review.better": ["Better", "最善"],
  "review.unitAnswer": ["{unit}: {answer}", "{unit}：{answer}"],
  "review.retry": ["Retry from here", "ここからやり直す"],
  "review.retry.solo": [
    "A retry is a new game that waits at that very prompt, with the same dice. This game stays as it is.",
    "やり直すと、同じ乱数でその局面から始まる新しいゲームを作ります。今のゲームはそのまま残ります。",
  ],
  "review.retry.ironman": [
    "A retry is a practice game that waits at that very prompt, and is not ironman. This game’s record stays as it is.",
    "やり直すと、その局面から始まる練習用のゲーム（真剣勝負ではありません）を作ります。今の戦績はそのまま残ります。",
  ],
  "review.retry.several": [
    "A retry is a new game that waits at that very prompt, with every player at this screen. This game stays as it is.",
    "やり直すと、全員がこの画面で遊ぶ新しいゲームをその局面から作ります。今のゲームはそのまま残ります。",
  ],
  "review.retry.hosted": [
    "This server makes no copies. To retry a decision, export the game and open it in Tenka on your own device.",
    "このサーバーでは複製を作れません。やり直すには、ゲームを書き出して手元のTenkaで開いてください。",
  ],
  "review.retry.bot": [
    "A bot plays this seat, so it cannot be retried.",
    "この席はボットの担当なので、やり直せません。",
  ],

  "review.why.resigned": ["The game could still be won.", "まだ勝ち目がありました。"],
  "review.why.losing_war": [
    "This army takes {fief} only about {played}% of the time.",
    "この軍勢で{fief}を落とせるのは約{played}%にすぎません。",
  ],
  "review.why.lord_at_risk": [
    "Your lord dies by the end of next season in {played}% of trials, against {better}%.",
    "次の季節の終わりまでに当主が命を落とす確率が、{better}%から{played}%に上がります。",
  ],
  "review.why.unrest": [
    "{fief} riots or revolts soon after in {played}% of trials, against {better}%.",
    "まもなく{fief}で一揆か謀反が起こる確率が、{better}%から{played}%に上がります。",
  ],
  "review.why.fief_exposed": [
    "{fief} is lost by the end of next season in {played}% of trials, against {better}%.",
    "次の季節の終わりまでに{fief}を失う確率が、{better}%から{played}%に上がります。",
  ],
  "review.why.missed_conquest": [
    "{fief} was there for the taking: the war wins about {better}% of the time.",
    "{fief}を取る好機でした。攻めれば約{better}%で勝てました。",
  ],
  "review.why.missed_assassination": [
    "The lord in {fief} was open to an assassin, who succeeds about {better}% of the time.",
    "{fief}の大名を討つ好機でした。刺客は約{better}%で成功しました。",
  ],
  "review.why.desertion": [
    "At the harvest you lose about {played} {played|man|men} for want of pay, against {better}.",
    "秋に給養が足りず逃亡する兵が、{better}から約{played}に増えます。",
  ],
  "review.why.worse_formation": [
    "Your men stay split among small units, which fight far worse than a few large ones.",
    "兵が小さな部隊に分かれたままで、少数の大部隊よりずっと弱くなります。",
  ],
  "review.why.fewer_men": [
    "A season later you have about {played} {played|man|men}, against {better}.",
    "一季後の兵が、{better}ではなく約{played}にとどまります。",
  ],
  "review.why.smaller_harvest": [
    "A season later your harvest is about {played} gold and rice, against {better}.",
    "一季後に見込める収穫が、金と米で{better}ではなく約{played}にとどまります。",
  ],
  "review.why.fewer_stores": [
    "A season later you have about {played} gold and rice, against {better}.",
    "一季後の蓄えが、金と米で{better}ではなく約{played}にとどまります。",
  ],
  "review.why.weaker_position": [
    "No one figure stands out, but it leaves you worse placed.",
    "目立つ数字の差はありませんが、形勢を損ねます。",
  ],
  "review.why.battle_thrown_away": [
    "This battle was winnable, and it turned here: the steward wins {better}% of the time after the better move, and {played}% after this one.",
    "勝てる合戦でしたが、ここが分かれ目でした。家老が引き継ぐと、最善の手の後は{better}%、この手の後は{played}%で勝ちます。",
  ],
  "review.why.lord_not_saved": [
    "Your lord could have been saved: he dies {played}% of the time after this move, against {better}%.",
    "当主を救えました。この手で、討死する確率が{better}%から{played}%に上がります。",
  ],
  "review.why.costly_battle": [
    "It leaves you about {played} {played|man|men} after the battle, against {better}.",
    "合戦後の兵が、{better}ではなく約{played}にとどまります。",
  ],

  "review.luck": ["Luck", "運不運"],
  "review.luck.about": [
    "What the dice did, beside their average. None of it counts against your play.",
    "乱数が平均からどれだけ振れたかです。判断の評価には含めていません。",
  ],
  "review.luck.none": ["No roll of the dice swung the game by much.", "形勢を大きく動かした運不運はありませんでした。"],
  "review.luck.lord_died": ["Your lord died of age or illness.", "当主が老いか病で世を去りました。"],
  "review.luck.betrayed": ["Your lord was betrayed at Honno-ji.", "当主が本能寺で謀反に遭いました。"],
  "review.luck.rising": ["{fief} rose against you.", "{fief}で反乱が起こりました。"],
  "review.luck.invaded": [
    "{fief} fell to an invasion that might not have come.",
    "来るとは限らなかった侵攻で、{fief}が落ちました。",
  ],
  "review.luck.war_lost": [
    "The war on {fief} went worse than it should have.",
    "{fief}攻めが見込みより悪く運びました。",
  ],
  "review.luck.mission_failed": ["Your ninja failed in {fief}.", "{fief}で忍者がしくじりました。"],
  "review.luck.plague": ["Plague struck {fief}.", "{fief}を疫病が襲いました。"],
  "review.luck.typhoon": ["A typhoon struck {fief}.", "{fief}を台風が襲いました。"],
  "review.luck.fell_sick": ["Your lord fell ill.", "当主が病に倒れました。"],
  "review.luck.war_won": [
    "The war on {fief} went better than it should have.",
    "{fief}攻めが見込み以上にうまく運びました。",
  ],
  "review.luck.mission_worked": ["Your ninja succeeded in {fief}.", "{fief}で忍者が首尾よく働きました。"],
  "review.luck.rival_died": ["A rival lord died in {fief}.", "{fief}で他家の大名が世を去りました。"],
  "review.luck.invader_beaten": [
    "An invader threw his army away at {fief}.",
    "{fief}に攻め寄せた敵が軍勢を失いました。",
  ],
} as const satisfies Messages;
