import type { Messages } from "./messages";

export const scenes = {
  "scene.setting": ["Scenes of great events", "大事件の場面を表示"],
  "scene.skipAll": ["Skip all {count}", "{count}件を飛ばす"],
  "scene.toBattle": ["To battle", "いざ合戦"],
  "scene.diedAt": ["dead at {age}", "{age}歳で没"],
  "scene.dead": ["dead", "死去"],

  "scene.title.invaded": ["{fief} is invaded", "{fief}に敵襲"],
  "scene.title.march": ["The march on {fief}", "{fief}へ出陣"],
  "scene.title.rising": ["{fief} rises", "{fief}で蜂起"],
  "scene.title.won": ["{fief} is yours", "{fief}を攻略"],
  "scene.title.lost": ["{fief} is lost", "{fief}を失う"],
  "scene.title.taken": ["{fief} falls", "{fief}陥落"],
  "scene.title.held": ["{fief} holds", "{fief}を守り抜く"],
  "scene.title.fall": ["The fall of {lord}", "{lord}、討死"],
  "scene.title.death": ["{lord} is dead", "{lord}、逝く"],
  "scene.title.assassination": ["{lord} is assassinated", "{lord}、暗殺される"],
  "scene.title.begun": ["The enemy is at Honnō-ji", "敵は本能寺にあり"],
  "scene.title.failed": ["{lord} survives Honnō-ji", "{lord}、本能寺を生き延びる"],
  "scene.title.succeeded": ["Honnō-ji burns", "本能寺、炎上"],

  "scene.why.overwhelming": [
    "It is his weakest neighbour, and he has far more men.",
    "最も弱い隣国であり、兵力で大きく勝ると見たためです。",
  ],
  "scene.why.reckless": [
    "He is hopelessly outnumbered, and that makes a lord reckless.",
    "圧倒的な劣勢が、捨て身の出陣に走らせました。",
  ],
  "scene.why.whim": ["It is his weakest neighbour, and he acts on a whim.", "最も弱い隣国への、気まぐれの出陣です。"],
  "scene.why.pounce": [
    "He pounces, since {fief} has too few men, or no rice for them.",
    "{fief}の兵か米が足りないと見て、隙を突きました。",
  ],
  "scene.why.grudge": ["He bears your house a grudge.", "当家への遺恨があるためです。"],
  "scene.why.standing": ["He judges himself the stronger.", "自軍が勝ると判断したためです。"],
  "scene.forces": [
    "{attackers} {attackers|man marches|men march} against {defenders}.",
    "寄せ手の兵{attackers}に対し、守る兵は{defenders}。",
  ],
  "scene.weaker": ["{loser} had the weaker army.", "{loser}の軍は力で及びませんでした。"],
  "scene.leads": ["{lord} leads them himself.", "{lord}が自ら率いています。"],
  "scene.atCapital": [
    "Your lord is there, and dies if he is beaten without fleeing.",
    "大名も城にいます。退却せずに敗れれば討死します。",
  ],
  "scene.ordered.steward": ["Your steward ordered the attack.", "家老が命じた出陣です。"],
  "scene.ordered.stand-in": ["Your stand-in ordered the attack.", "代理が命じた出陣です。"],
  "scene.ninja.player": ["You sent {count} ninja from {fief}.", "あなたが{fief}から忍者{count}を放ちました。"],
  "scene.ninja.steward": ["Your steward sent {count} ninja from {fief}.", "家老が{fief}から忍者{count}を放ちました。"],
  "scene.ninja.stand-in": [
    "Your stand-in sent {count} ninja from {fief}.",
    "代理が{fief}から忍者{count}を放ちました。",
  ],
  "scene.ninja.unknown": ["Nobody says who sent them.", "誰の差し金かは分かりません。"],
  "scene.honnoji": [
    "The rest of the realm has gone over to the traitor.",
    "ほかの領国はすべて謀反人の手に落ちました。",
  ],

  "scene.death.sickness": ["{lord} dies of sickness in {fief}.", "{lord}が{fief}で病没しました。"],
  "scene.death.old_age": ["{lord} dies of old age in {fief}.", "{lord}が{fief}で天寿を全うしました。"],
  "scene.death.invaded": [
    "{winner} takes {fief} from {lord}, who dies defending it.",
    "{winner}が{fief}を攻め落とし、{lord}は討死しました。",
  ],
  "scene.death.invading": [
    "{winner} holds {fief} against {lord}, who dies in the attack.",
    "{winner}が{fief}を守り抜き、攻め入った{lord}は討死しました。",
  ],
  "scene.death.riot": ["The rioters kill {lord}.", "{lord}は一揆勢に討たれました。"],
  "scene.death.revolt": ["The mutineers kill {lord}.", "{lord}は謀反の兵に討たれました。"],
  "scene.death.assassinated": ["Ninja kill {lord} in {fief}.", "{lord}が{fief}で忍者に討たれました。"],
  "scene.death.honnoji": ["{lord} dies at Honnō-ji.", "{lord}は本能寺に倒れました。"],
  "scene.fiefs": ["{count} fiefs", "{count}か国"],
  "scene.inherits": ["All his land goes to the victor: {fiefs}.", "その全領（{fiefs}）が勝者のものになりました。"],
  "scene.auction": ["The neighbours may bid for the land.", "遺領は近隣の大名の競りにかけられます。"],
  "scene.holding": ["You hold {held} of {all} fiefs", "領国 {held}／{all}"],
  "scene.stores": ["In {fief} now:", "{fief}の現況："],
} satisfies Messages;
