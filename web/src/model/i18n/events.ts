import type { Messages } from "./messages";

export const events = {
  "news.order": ["{fief}: {order}.", "{fief}：{order}。"],
  "news.orderTo": ["{fief}: {order} → {to}.", "{fief}：{order} → {to}。"],
  "news.sabotaged": ["The ninja take {loss} from {figure} in {fief}.", "忍者が{fief}の{figure}を{loss}減らしました。"],
  "news.pact": [
    "{payer} pays {paid} {gold} gold for a pact between {fief} and {other}.",
    "{payer}が{paid}に金{gold}を払い、{fief}と{other}が同盟しました。",
  ],
  "news.marriage": [
    "{payer} pays {paid} {gold} gold, and their houses marry.",
    "{payer}が{paid}に金{gold}を払い、両家は婚姻を結びました。",
  ],
  "news.rested": [
    "Your lord rests: health {health}, with {left} {left|season|seasons} to go.",
    "休養中です。健康{health}、残り{left}季。",
  ],
  "news.resigned": ["{lord} is left to the computer.", "{lord}はコンピュータに委ねられました。"],
  "news.restarted": [
    "A rule has been corrected since this game was saved, so this turn starts again.",
    "保存後に規則が修正されたため、この手番を最初からやり直します。",
  ],
  "news.united": ["{lord} has united the land.", "{lord}が天下を統一しました。"],

  "news.army": ["The army: {men} {men|man|men} and {rice} rice.", "軍勢は兵{men}、米{rice}。"],
  "news.armyLed": [
    "The army: {men} {men|man|men} and {rice} rice, led by the lord.",
    "軍勢は兵{men}、米{rice}。大名が自ら率いました。",
  ],
  "news.odds": [
    "Its odds were {steward} with the steward, and {plain} by plain tactics.",
    "勝率は家老の指揮で{steward}、並の戦術で{plain}でした。",
  ],
  "news.by.steward": ["{fief}, by the steward", "{fief}（家老）"],
  "news.by.stand-in": ["{fief}, by your stand-in", "{fief}（代理）"],
  "news.watchOn": [
    "{lord} switches Watch battles on: everyone now sees every battle.",
    "{lord}が観戦を有効にしました。すべての合戦が全員に表示されます。",
  ],
  "news.watchOff": [
    "{lord} switches Watch battles off: only those who fight a battle now see it.",
    "{lord}が観戦を無効にしました。合戦は当事者だけに表示されます。",
  ],
  "news.invading": [
    "{attacker} invades {target} from {source}, and is fighting {defender} now.",
    "{attacker}が{source}から{target}に攻め込み、{defender}と交戦中です。",
  ],
  "news.fighting": ["{defender} is fighting rebels in {target}.", "{defender}が{target}で反乱軍と交戦中です。"],
  "news.invaded": ["{attacker} invades {target} from {source}.", "{attacker}が{source}から{target}に攻め込みました。"],
  "news.motive.overwhelming": [
    "Why: {fief} was his weakest neighbour, and he had far more men.",
    "理由：{fief}は最も弱い隣国で、兵力差が大きかったためです。",
  ],
  "news.motive.reckless": [
    "Why: {fief} was his weakest neighbour, and a hopelessly outnumbered lord turns reckless.",
    "理由：{fief}は最も弱い隣国で、圧倒的に劣勢な大名は捨て身になるためです。",
  ],
  "news.motive.whim": [
    "Why: {fief} was his weakest neighbour, and he acted on a one-in-a-hundred whim.",
    "理由：{fief}は最も弱い隣国で、百に一つの気まぐれを起こしたためです。",
  ],
  "news.motive.pounce": [
    "Why: computer lords pounce on a player's fief when they have about as many men. {fief} had too few, or no rice for them.",
    "理由：コンピュータの大名は、兵力が互角以上ならプレイヤーの国を狙います。{fief}は兵か米が足りませんでした。",
  ],
  "news.motive.grudge": [
    "Why: his fief once revolted against the lord of {fief}, and bears a grudge.",
    "理由：かつて{fief}の領主に背いた遺恨があるためです。",
  ],
  "news.motive.standing": [
    "Why: {fief} looked his weakest neighbour, and he judged himself the stronger.",
    "理由：{fief}が最も弱く見え、自軍が勝ると判断したためです。",
  ],
  "news.invasion.attacker": [
    "{attacker} takes {target} from {defender}.",
    "{attacker}が{defender}を破り、{target}を奪いました。",
  ],
  "news.invasion.defender": [
    "{defender} holds {target} against {attacker}.",
    "{defender}が{attacker}を退け、{target}を守りました。",
  ],
  "news.rising.attacker": [
    "The rising in {target} overcomes {defender}.",
    "{target}の反乱軍が{defender}を破りました。",
  ],
  "news.rising.defender": ["{defender} puts down the rising in {target}.", "{defender}が{target}の反乱を鎮めました。"],
  "news.escaped": ["{loser} escapes.", "{loser}は落ち延びました。"],
  "news.taken": ["{lord} gains {fief}.", "{lord}が{fief}を手に入れました。"],
  "ending.undefended": ["{loser} had no men there.", "{loser}には守る兵がいませんでした。"],
  "ending.unprovisioned": [
    "{loser} had no rice there, and gave up without a fight.",
    "{loser}は兵糧がなく、戦わずして敗れました。",
  ],
  "ending.starved": ["{loser} ran out of rice.", "{loser}の兵糧が尽きました。"],
  "ending.time": ["{loser} had not won in thirty days.", "{loser}は三十日のうちに勝てませんでした。"],
  "ending.annihilated": ["{loser} lost every unit.", "{loser}の軍は全滅しました。"],
  "ending.commander": ["{loser} lost the command unit.", "{loser}の本陣が壊滅しました。"],
  "ending.flight": ["{loser} left the field.", "{loser}は退却しました。"],
  "ending.offscreen": [
    "It was decided off the field, where {loser} had the lesser sum of men, arms, skill and morale.",
    "戦場を使わない決着で、{loser}は兵・武装・訓練・士気の合計で及びませんでした。",
  ],

  "news.harvest": [
    "The harvest of {fief} is {gold} gold and {rice} rice. The men take {upkeep} of each.",
    "{fief}の収穫は金{gold}・米{rice}。兵に各{upkeep}を支給しました。",
  ],
  "news.harvests": [
    "The harvest of {count} fiefs is {gold} gold and {rice} rice. The men take {upkeep} of each.",
    "{count}国の収穫は金{gold}・米{rice}。兵に各{upkeep}を支給しました。",
  ],
  "news.repaid": ["The merchant collects {gold}.", "商人が金{gold}を取り立てました。"],
  "news.deserted": ["{men} unpaid {men|man deserts|men desert}.", "支給が足りず、兵{men}が逃亡しました。"],
  "news.springWear": [
    "The winter has cost {fief} {loss} loyalty, wealth and morale.",
    "冬を越して、{fief}の民忠・民財・士気が{loss}下がりました。",
  ],
  "news.disaster.typhoon": ["A typhoon sweeps the land.", "台風が襲来しました。"],
  "news.disaster.plague": ["Plague breaks out.", "疫病が流行しています。"],
  "news.struck.typhoon": ["A typhoon strikes {fief}: {changes}.", "{fief}が台風の被害を受けました：{changes}。"],
  "news.struck.plague": ["Plague strikes {fief}: {changes}.", "{fief}が疫病の被害を受けました：{changes}。"],
  "news.raided": ["Someone has sent ninja against {fief}.", "何者かが{fief}に忍者を放ちました。"],
  "news.sick": ["{lord} is ill this season.", "{lord}は今季、病に伏せています。"],
  "news.unrest.loyalty": [
    "{fief} riots, because its loyalty is under 45.",
    "{fief}で一揆が起きました。民忠が45未満のためです。",
  ],
  "news.unrest.tax": [
    "{fief} riots, because its tax is over 55.",
    "{fief}で一揆が起きました。税率が55を超えているためです。",
  ],
  "news.unrest.morale": [
    "{fief} revolts, because its morale is under 45.",
    "{fief}で謀反が起きました。士気が45未満のためです。",
  ],
  "news.unrest.charm": [
    "{fief} rises, because its lord's charm is under 45.",
    "{fief}で反乱が起きました。大名の魅力が45未満のためです。",
  ],
  "news.unrest.chance": ["{fief} rises, by sheer bad luck.", "{fief}で反乱が起きました。まったくの不運です。"],
  "news.rising.won": [
    "In {fief}, {count} {rebels} overcome {loyal} loyal men.",
    "{fief}で{rebels}{count}が守兵{loyal}を破りました。",
  ],
  "news.rising.lost": [
    "In {fief}, {loyal} loyal men put down {count} {rebels}.",
    "{fief}で守兵{loyal}が{rebels}{count}を鎮めました。",
  ],
  "rioters.peasants": ["peasants", "農民"],
  "rioters.zealots": ["zealots", "門徒"],
  "rioters.monks": ["monks", "僧兵"],
  "rioters.pirates": ["pirates", "海賊"],
  "rioters.christians": ["Christians", "切支丹"],
  "rioters.soldiers": ["mutineers", "謀反兵"],
  "news.calmed": ["{gold} gold calms the people of {fief}.", "金{gold}で{fief}の民は鎮まりました。"],
  "news.notCalmed": ["{gold} gold fails to calm the people of {fief}.", "金{gold}では{fief}の民は鎮まりませんでした。"],
  "news.treachery.begun": [
    "{traitor} has raised an army against {lord} at Honnō-ji.",
    "{traitor}が本能寺の{lord}に兵を挙げました。",
  ],
  "news.treachery.failed": [
    "{traitor} has failed, and {lord} keeps his realm.",
    "{traitor}は敗れ、{lord}は領国を保ちました。",
  ],
  "news.treachery.succeeded": [
    "The realm of {lord} is divided, and {traitor} keeps a part. You play on as {heir}.",
    "{lord}の領国は分かれ、一部は{traitor}のものになりました。以後は{heir}として続けます。",
  ],
  "news.treachery.divided": [
    "The realm of {lord} is divided. {traitor} keeps a part, and {heir} holds the capital.",
    "{lord}の領国は分かれました。一部は{traitor}のものになり、都は{heir}が押さえています。",
  ],

  "news.died": ["{lord} is dead in {fief}: {cause}.", "{lord}が{fief}で没しました（{cause}）。"],
  "news.vacated": ["No lord is left in {fief}.", "{fief}は領主を失いました。"],
  "news.rose": ["{lord} rises as the new lord of {fief}.", "{lord}が{fief}の新たな領主になりました。"],
  "news.auctionWon": ["{lord} buys {fief} at auction.", "{lord}が{fief}を落札しました。"],
  "news.auctionPaid": ["You pay {gold} gold for {fief}.", "{fief}の代金は金{gold}でした。"],

  "news.stopped.attacked": [
    "The standing order of {fief} stops: it is under attack.",
    "{fief}の常令を止めました：攻撃を受けています。",
  ],
  "news.stopped.threatened": [
    "The standing order of {fief} stops: it would leave the fief open to attack.",
    "{fief}の常令を止めました：続けると隣国に攻められる恐れがあります。",
  ],
  "news.stopped.unrest": [
    "The standing order of {fief} stops: there is unrest.",
    "{fief}の常令を止めました：不穏な動きがあります。",
  ],
  "news.stopped.desertion": [
    "The standing order of {fief} stops: its men would desert in fall.",
    "{fief}の常令を止めました：秋に兵が逃亡する見込みです。",
  ],
  "news.stopped.capital": [
    "The standing order of {fief} stops: it is now the capital.",
    "{fief}の常令を止めました：本拠になったためです。",
  ],
  "news.stopped.done": [
    "The standing order of {fief} stops: there is no more to do.",
    "{fief}の常令を止めました：これ以上は続けられません。",
  ],
  "news.dropped.disturbed": [
    "The plan for {fief} is dropped: something has happened there.",
    "{fief}の予約を取り消しました：国に異変がありました。",
  ],
  "news.dropped.target": [
    "The plan for {fief} is dropped: its target has changed hands.",
    "{fief}の予約を取り消しました：対象の国の領主が変わりました。",
  ],
  "news.dropped.illegal": [
    "The plan for {fief} is dropped: the order is no longer possible.",
    "{fief}の予約を取り消しました：その命令はもう出せません。",
  ],
} satisfies Messages;
