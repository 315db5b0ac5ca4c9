import type { Messages } from "./messages";

export const history = {
  "chart.course": [
    "{name}: {first} at first and {last} at last, with a peak of {max} in {when}.",
    "{name}：はじめは{first}、最後は{last}、最大は{when}の{max}。",
  ],

  "timeline.title": ["Timeline", "年表"],
  "timeline.season": ["Season", "季節"],
  "timeline.start": ["{date}, the start", "{date}（開始時）"],
  "timeline.now": ["{date}, now", "{date}（現在）"],
  "timeline.end": ["{date}, the end", "{date}（終局）"],
  "timeline.play": ["Play", "再生"],
  "timeline.pause": ["Pause", "一時停止"],
  "timeline.branch": ["Play on from this season", "この季節から遊ぶ"],
  "timeline.branch.about": [
    "Starts a copy of the game from the beginning of this season. This game stays as it is.",
    "この季節の初めから、複製を作って続けます。今のゲームはそのまま残ります。",
  ],
  "timeline.branch.closed": [
    "Move the slider to an earlier season first.",
    "先にスライダーで過去の季節を選んでください。",
  ],
  "timeline.gains": ["Fiefs that changed hands", "領主が替わった国"],
  "timeline.orders": ["Your orders", "あなたの命令"],
  "timeline.order": ["{fief}: {order}", "{fief}：{order}"],
  "timeline.opening": ["The land as it stood when this game began.", "このゲームが始まったときの天下です。"],
  "timeline.quiet": ["No fief changed hands.", "領主が替わった国はありません。"],
  "timeline.change.taken": ["{fiefs} passed from {from} to {to}.", "{fiefs}が{from}から{to}の手に渡りました。"],
  "timeline.change.claimed": ["{to} claimed {fiefs}.", "{to}が{fiefs}を手に入れました。"],
  "timeline.change.vacated": ["{from} left {fiefs} without a lord.", "{from}の{fiefs}が空白地になりました。"],
  "timeline.fiefs": ["Fiefs", "領国数"],
  "timeline.income": ["Income, gold and rice", "収入（金と米）"],
  "timeline.counted": [
    "A past season’s men and income are those that it began with.",
    "過去の季節の兵数と収入は、その季節の初めの値です。",
  ],
  "timeline.secret": [
    "Rivals’ men and income are shown once the game is over.",
    "他家の兵数と収入は、ゲーム終了後に表示されます。",
  ],

  "ending.title.victory": ["The land is united", "天下統一"],
  "ending.title.defeat": ["Your house has fallen", "御家滅亡"],
  "ending.title.open": ["The chronicle ends here", "記録はここまで"],
  "ending.title.soFar": ["The story so far", "これまでの戦記"],
  "ending.later": [
    "The others play on. The full record comes when the game is over.",
    "ほかのプレイヤーの戦いは続いています。戦績はゲーム終了後に表示されます。",
  ],
  "ending.record": ["The record", "戦績"],
  "ending.figure.seasons": ["Seasons", "季節数"],
  "ending.figure.orders": ["Orders", "命令数"],
  "ending.figure.time": ["Real time", "実時間"],
  "ending.figure.undos": ["Undos", "取り消し"],
  "ending.figure.reloads": ["Reloads", "再開・分岐"],
  "ending.figure.house": ["House rules", "特別ルール"],
  "ending.figure.seed": ["Seed", "シード"],
  "ending.none": ["None", "なし"],
  "ending.look": ["Look at the map", "地図を見る"],
  "ending.watchOn": ["Back to the game", "ゲームに戻る"],
  "ending.home": ["Start page", "はじめの画面へ"],

  "story.opening": [
    "In {year}, {count} {count|lord was|lords were} at war, and {lord} held {land}.",
    "{year}年、{count}人の大名が相争う世に、{lord}は{land}を領していた。",
  ],
  "story.realm": ["{held} fiefs, with his seat in {fief}", "{fief}を本拠に{held}か国"],
  "story.firstConquest": [
    "His first conquest came in {date}, when he took {fief} from {rival}.",
    "{date}、{rival}から{fief}を奪ったのが、国取りの始まりであった。",
  ],
  "story.noConquest": ["He never took a fief by the sword.", "戦で他国を切り取ることは、ついになかった。"],
  "story.rival": ["{rival} in {year}", "{rival}（{year}年）"],
  "story.rivals": ["He destroyed {rivals}.", "{rivals}を討ち滅ぼした。"],
  "story.manyRivals": [
    "He destroyed {count} lords, and the greatest were {rivals}.",
    "討ち滅ぼした大名は{count}人。なかでも{rivals}は大敵であった。",
  ],
  "story.height": [
    "At his height, in {date}, he held {count} of the {all} fiefs.",
    "最盛期の{date}には、{all}か国のうち{count}か国を領した。",
  ],
  "story.half": ["By {date}, half the land was his.", "{date}には、天下の半ばを手中にしていた。"],
  "story.setback": [
    "His darkest season was {date}, when he lost {fiefs} to {rivals}.",
    "最大の苦境は{date}、{rivals}に{fiefs}を奪われたときである。",
  ],
  "story.noSetback": ["No enemy ever took a fief from him.", "敵に国を奪われたことは一度もない。"],
  "story.army": [
    "His armies were greatest in {year}, at {men} {count|man|men}.",
    "軍勢は{year}年に最大となり、兵{men}を数えた。",
  ],
  "story.resumed.opening": [
    "This chronicle opens in {date}, when {count} {count|lord was|lords were} left and {lord} held {land}.",
    "この記録は{date}に始まる。残る大名は{count}人、{lord}は{land}を領していた。",
  ],
  "story.resumed.firstConquest": ["In {date} he took {fief} from {rival}.", "{date}、{rival}から{fief}を奪った。"],
  "story.resumed.noConquest": [
    "From then on he took no fief by the sword.",
    "以後、戦で他国を切り取ることはなかった。",
  ],
  "story.resumed.height": [
    "By {date} he had come to hold {count} of the {all} fiefs.",
    "{date}には、{all}か国のうち{count}か国を領するに至った。",
  ],
  "story.resumed.army": ["In {year} his armies reached {men} {count|man|men}.", "{year}年、軍勢は兵{men}に達した。"],
  "story.resumed.setback": ["In {date} he lost {fiefs} to {rivals}.", "{date}、{rivals}に{fiefs}を奪われた。"],
  "story.resumed.noSetback": [
    "In this chronicle, no enemy took a fief from him.",
    "この記録の間、敵に国を奪われたことはない。",
  ],
  "story.conquered": [
    "In {date} his last rival, {rival}, fell, and all {count} fiefs bowed to {lord}. The age of war was over.",
    "{date}、最後の敵{rival}が倒れ、{count}か国はことごとく{lord}に従った。戦国の世は、ここに終わった。",
  ],
  "story.united": [
    "In {date} no rival was left, and all {count} fiefs bowed to {lord}. The age of war was over.",
    "{date}、もはや敵はなく、{count}か国はことごとく{lord}に従った。戦国の世は、ここに終わった。",
  ],
  "story.resigned": [
    "In {date}, {lord} laid down his rule and left the struggle to others.",
    "{date}、{lord}は自ら身を退き、天下の争いを去った。",
  ],
  "story.unfinished": ["The chronicle breaks off in {date}.", "記録は{date}で途切れている。"],
  "story.goesOn": ["It is {date}, and the struggle goes on.", "時は{date}、争いはなお続いている。"],
  "story.death.sickness": [
    "In {date}, {lord} died of sickness in {fief}, his work undone.",
    "{date}、{lord}は志半ばにして{fief}で病に倒れた。",
  ],
  "story.death.old_age": [
    "In {date}, old age took {lord} in {fief}, with the land still divided.",
    "{date}、{lord}は天下の統一を見ぬまま{fief}で天寿を終えた。",
  ],
  "story.death.invaded": [
    "In {date}, {rival} marched on {fief}, and {lord} died defending it.",
    "{date}、{rival}が{fief}に攻め寄せ、{lord}は防戦の末に討死した。",
  ],
  "story.death.invading": [
    "In {date}, {lord} led his army into {fief} against {rival}, and fell there.",
    "{date}、{lord}は自ら{rival}の{fief}に攻め入り、その地で討死した。",
  ],
  "story.death.riot": [
    "In {date}, the people of {fief} rose, and {lord} died at their hands.",
    "{date}、{fief}で一揆が起こり、{lord}はその手にかかった。",
  ],
  "story.death.revolt": [
    "In {date}, the garrison of {fief} revolted, and {lord} was killed by his own men.",
    "{date}、{fief}で謀反が起こり、{lord}は家臣に討たれた。",
  ],
  "story.death.assassinated": [
    "In {date}, an assassin found {lord} in {fief}.",
    "{date}、{lord}は{fief}で刺客の刃に倒れた。",
  ],
  "story.death.honnoji": [
    "In {date}, {lord} was betrayed, and died in the flames of Honnō-ji.",
    "{date}、{lord}は謀反に遭い、本能寺の炎に消えた。",
  ],
  "story.otherUnited": ["It was {lord} who united the land.", "天下を統一したのは{lord}であった。"],
  "story.leader": [
    "The wars went on, and no lord held more than the {count} fiefs of {lord}.",
    "乱世はなお続く。このとき最大の勢力は、{count}か国を領する{lord}であった。",
  ],
  "story.leaderNow": [
    "The wars go on, and no lord holds more than the {count} fiefs of {lord}.",
    "乱世はなお続く。いま最大の勢力は、{count}か国を領する{lord}である。",
  ],
} satisfies Messages;
