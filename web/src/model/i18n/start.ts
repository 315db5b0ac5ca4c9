import type { Messages } from "./messages";
import { records } from "./records";

export const start = {
  comma: [", ", "、"],
  fiefCount: ["{count} {count|fief|fiefs}", "{count}か国"],
  menCount: ["{count} {count|man|men}", "兵{count}"],
  "column.fief": ["Fief", "国"],
  "column.lord": ["Lord", "大名"],
  "column.neighbours": ["Neighbours", "隣国数"],
  "map.views": ["What is shown", "表示の切り替え"],

  "start.tagline": [
    "Japan, 1560. Rule one fief, outlast your rivals, and unite the land under heaven.",
    "1560年、戦国の世。一国から身を起こし、群雄を退けて天下を統一せよ。",
  ],
  "start.first": ["Start a first game", "はじめての天下取り"],
  "start.first.about": [
    "Oda Nobunaga among 17 fiefs, at the easiest, with advice",
    "織田信長・17か国・難易度1。助言付きです",
  ],
  "start.new": ["New game", "新しいゲーム"],
  "start.new.about": [
    "Choose the land, the rules and your house, for 1 to 8 players",
    "舞台と規則と大名を選びます。1〜8人で遊べます",
  ],
  "start.import": ["Import a file", "ファイルを読み込む"],
  "start.drop": [
    "Drop a game, a save, a cartridge image or a scenario",
    "記録、セーブ、イメージ、シナリオをここに落とすと開きます",
  ],
  "start.notKoei": [
    "Tenka is a free remake of Nobunaga’s Ambition. It is not Koei’s, and Koei does not endorse it.",
    "天下は『信長の野望』の非公式リメイクです。コーエーの製品ではなく、同社とは無関係です。",
  ],

  "saved.games": ["Your games", "これまでのゲーム"],
  "saved.saves": ["Named saves", "名前付きの保存"],
  "saved.saves.about": [
    "Opening one starts a copy of it, so the save stays as it is.",
    "開くと複製で続きを遊びます。保存そのものは変わりません。",
  ],
  "saved.unnamed": ["Unnamed game", "名前のないゲーム"],
  "saved.branch": ["{title} (branch {number}, {date})", "{title} (分岐{number}、{date})"],
  "saved.united": ["United by {lord}", "{lord}が天下統一"],
  "saved.over": ["Ended", "終了"],
  "saved.damaged": [
    "This game is damaged and cannot be opened. The others are not affected.",
    "この記録は壊れていて開けません。ほかの記録には影響ありません。",
  ],
  "saved.manage": ["Rename, export or delete {name}", "{name}の名前変更・書き出し・削除"],
  "saved.rename": ["Rename", "名前を変える"],
  "saved.export": ["Export", "書き出す"],
  "saved.delete": ["Delete", "削除する"],
  "saved.confirm": ["Delete {name}?", "{name}を削除しますか？"],
  "saved.confirm.about": [
    "The game and its whole history will be gone for good.",
    "このゲームと履歴はすべて消え、元に戻せません。",
  ],
  "saved.keep": ["Keep it", "残す"],
  "saved.deleted": ["{name} was deleted.", "{name}を削除しました。"],

  "scenario.17": ["Central Japan, 17 fiefs", "中央 17か国"],
  "scenario.50": ["All Japan, 50 fiefs", "全国 50か国"],

  "difficulty.1": [
    "Easiest. You fight at full strength, and gold buys the most growth. Computer fiefs start with 5 more of most figures.",
    "最も易しい設定です。合戦では戦力をすべて発揮でき、投資の効果も最大です。コンピュータの国は大半の数値が5多い状態で始まります。",
  ],
  "difficulty.2": [
    "You fight at 85% strength, and gold buys four fifths of the growth. Computer fiefs start with 10 more of most figures. Pacts, spies and merchants come harder with each level.",
    "合戦の戦力は85%、投資の効果は5分の4です。コンピュータの国は大半の数値が10多く始まります。難易度が上がるほど同盟や密偵は難しく、商人も来にくくなります。",
  ],
  "difficulty.3": [
    "You fight at 70% strength, and gold buys three fifths of the growth. Computer fiefs start with 15 more of most figures. Pacts, spies and merchants come harder with each level.",
    "合戦の戦力は70%、投資の効果は5分の3です。コンピュータの国は大半の数値が15多く始まります。難易度が上がるほど同盟や密偵は難しく、商人も来にくくなります。",
  ],
  "difficulty.4": [
    "You fight at 55% strength, and gold buys two fifths of the growth. Computer fiefs start with 20 more of most figures. Pacts, spies and merchants come harder with each level.",
    "合戦の戦力は55%、投資の効果は5分の2です。コンピュータの国は大半の数値が20多く始まります。難易度が上がるほど同盟や密偵は難しく、商人も来にくくなります。",
  ],
  "difficulty.5": [
    "Hardest. You fight at 40% strength, and gold buys one fifth of the growth. Computer fiefs start with 25 more of most figures. Pacts, spies and merchants are at their hardest.",
    "最も難しい設定です。合戦の戦力は40%、投資の効果は5分の1です。コンピュータの国は大半の数値が25多く始まります。同盟や密偵は最も難しく、商人も最も来にくくなります。",
  ],

  "ruleSet.nes": [
    "The NES game, roll for roll. It is the only set recorded from a running original.",
    "NES版を乱数の一つまで再現します。実際に動く原作から記録した唯一の規則です。",
  ],
  "ruleSet.snes": [
    "NES with three changes from a published comparison of the two versions. It was not checked against a cartridge, and two of the three may be misreadings. In the first five years it fights about ten times as many wars as NES (87 against 9 with 17 fiefs), though its source says that the two behave alike. It uses the NES’s lords.",
    "両版を比べた公開資料に基づき、NES版の3点を変えたものです。実物では未確認で、うち2点は誤読の可能性があります。資料では両版の動きは同様とされますが、最初の5年間の戦の数はNES版の約10倍です（17か国で87回対9回）。大名の能力はNES版のものを使います。",
  ],
  "ruleSet.pc98": [
    "NES with seven changes, where Koei’s manuals describe the game otherwise. The manuals give no numbers, so those are ours.",
    "コーエーの説明書の記述に合わせ、NES版の7点を変えたものです。説明書に数値はないため、数値は独自のものです。",
  ],
  "switch.snes.one-resolver": [
    "Every war is a hex battle, watched or not.",
    "観戦の有無にかかわらず、すべての戦をヘックス戦で決めます。",
  ],
  "switch.snes.standing": [
    "Computer lords judge a war by standing, and a player’s fief can look weaker than it is. This brings most of the SNES set’s extra wars.",
    "コンピュータは勢力値で開戦を判断します。プレイヤーの国は実際より弱く見られることがあります。SNES規則で戦が増える主な原因です。",
  ],
  "switch.snes.lucky-fief": [
    "One fief at random starts with half as many men again, in place of the favoured fiefs.",
    "優遇される国の代わりに、無作為の一国が1.5倍の兵で始まります。",
  ],
  "switch.pc98.lifespan": ["Each lord has a hidden lifespan.", "大名ごとに隠れた寿命があります。"],
  "switch.pc98.illness": ["Sickness costs health, and can linger.", "病で健康が下がり、長引くこともあります。"],
  "switch.pc98.grudge": [
    "A lord with a grudge goes for his old master first.",
    "遺恨のある大名は、旧主をまず狙います。",
  ],
  "switch.pc98.leader": ["A side led by its lord has its strength doubled.", "大名が率いる軍は戦力が2倍になります。"],
  "switch.pc98.kaga": ["Kaga never riots, whoever holds it.", "加賀では、誰が治めても一揆が起きません。"],
  "switch.pc98.guards": ["An assassin must first pass the garrison.", "刺客はまず守備兵をかいくぐらねばなりません。"],
  "switch.pc98.regent": ["While you rest, a regent runs your fiefs.", "休養中は名代が領国を治めます。"],

  "house.truce": ["Truce", "初手の休戦"],
  "house.truce.about": [
    "Until your first turn is over, nobody attacks you and your fiefs do not rise. Without it, as in the original, a weak lord often dies before giving an order.",
    "最初の手番が終わるまで、攻められず、一揆や謀反も起きません。外すと原作どおり、弱い大名は命令を出す前に滅ぶことがよくあります。",
  ],
  "house.open": ["Open figures", "情報公開"],
  "house.open.about": [
    "Every fief’s and lord’s figures are shown to all, with no spy.",
    "密偵を使わなくても、すべての国と大名の数値が見えます。",
  ],
  "house.no-assassins": ["No assassins", "暗殺なし"],
  "house.no-assassins.about": [
    "No player may send ninja to assassinate a lord. Their other missions stay open.",
    "プレイヤーは忍者に大名の暗殺を命じられません。ほかの任務はそのまま使えます。",
  ],

  "prospect.first_order": ["Lives to his first order", "初手まで生存"],
  "prospect.five_years": ["Lives five years", "5年間生存"],

  "setup.step.campaign": ["1. The campaign", "一、舞台と規則"],
  "setup.step.house": ["2. Your house", "二、大名"],
  "setup.scenario": ["Scenario", "シナリオ"],
  "setup.difficulty": ["Difficulty", "難易度"],
  "setup.level": ["Difficulty {difficulty}", "難易度{difficulty}"],
  "setup.rules": ["Rule set", "規則"],
  "setup.switches": ["Single switches ({count} added)", "個別の切り替え（{count}件追加）"],
  "setup.switches.about": [
    "Add any one rule of another set. The snes ones rest on a published comparison and the pc98 ones on the manuals; neither was recorded from an original.",
    "ほかの規則から一つずつ追加できます。snes は公開された比較資料、pc98 は説明書に基づき、どちらも原作からの記録ではありません。",
  ],
  "setup.house": ["House rules", "特別ルール"],
  "setup.options": ["How you play", "遊び方"],
  "setup.watch": ["Watch the computer’s battles", "他家の合戦を観戦する"],
  "setup.watch.matters": [
    "This changes who wins them: a watched war is fought on the hex field, and an unwatched one is settled by comparing strengths.",
    "勝敗も変わります。観戦する戦はヘックス戦で行われ、観戦しない戦は戦力の比較だけで決まります。",
  ],
  "setup.watch.free": [
    "Under these rules every war is a hex battle, so watching changes nothing.",
    "この規則ではすべての戦がヘックス戦なので、観戦しても結果は変わりません。",
  ],
  "setup.ironman": ["Ironman", "真剣勝負"],
  "setup.ironman.about": [
    "No undo, named saves or branches. The game is still kept after every move.",
    "取り消し・名前付きの保存・分岐ができません。一手ごとの自動記録は行われます。",
  ],
  "setup.name": ["Name", "名前"],
  "setup.name.about": ["Optional. It is shown in the list of games.", "省略できます。記録の一覧に表示されます。"],
  "setup.seed": ["Seed", "シード"],
  "setup.seed.about": [
    "Optional. It fixes the dice and the lord that is rolled. To race, it is easier to send the code from a game’s menu.",
    "省略できます。乱数と大名の能力がシードで決まります。競争するなら、ゲームのメニューからコードを送ると簡単です。",
  ],
  "setup.seed.solo": ["Only a solo game takes a seed.", "シードは一人用のゲームでのみ使えます。"],
  "setup.next": ["Choose your house", "大名を選ぶ"],
  "setup.players": ["Players", "プレイヤー"],
  "setup.player": ["Player {number}", "プレイヤー{number}"],
  "setup.add": ["Add a player", "プレイヤーを追加"],
  "setup.add.about": ["Up to 8 players take turns at this screen.", "この画面で、8人まで交代で遊べます。"],
  "setup.remove": ["Remove player {number}", "プレイヤー{number}を外す"],
  "setup.pick": ["Pick a fief on the map", "地図から国を選んでください"],
  "setup.pick.about": [
    "Starts are far from equal. Survival shows which of them last, and List sorts them all.",
    "国によって有利不利は大きく違います。「生存率」で生き残りやすさを、「一覧」で全国の比較を見られます。",
  ],
  "setup.picked": ["{lord} of {fief} is chosen.", "{fief}の{lord}を選びました。"],
  "setup.taken": [
    "Player {number} has taken {fief}. Pick another fief.",
    "{fief}はプレイヤー{number}が選んでいます。ほかの国を選んでください。",
  ],
  "setup.waiting": [
    "Player {number} has yet to pick a fief and roll abilities.",
    "プレイヤー{number}の国と能力がまだ決まっていません。",
  ],
  "setup.view.lords": ["Lords", "大名"],
  "setup.view.survival": ["Survival", "生存率"],
  "setup.view.men": ["Men", "兵数"],
  "setup.view.list": ["List", "一覧"],
  "setup.list": ["Starts", "開始国"],
  "setup.survival.truce": ["Lives five years, with truce", "5年間生存（休戦あり）"],
  "setup.survival.noTruce": ["Lives five years, without truce", "5年間生存（休戦なし）"],
  "setup.lordOf": ["Lord of {fief}, aged {age}", "{fief}の大名・{age}歳"],
  "setup.abilities": ["Abilities", "能力"],
  "setup.total": ["Total", "合計"],
  "setup.total.about": [
    "Each ability is rolled from 60 to 109. Reroll as often as you like: it costs nothing.",
    "各能力は60〜109で決まります。何度でも振り直せます。",
  ],
  "setup.reroll": ["Reroll", "振り直す"],
  "setup.wanted": ["Total of at least", "目標"],
  "setup.rollTo": ["Roll until reached", "出るまで"],
  "setup.chances": ["Chances at difficulty {difficulty}", "難易度{difficulty}での見込み"],
  "setup.withTruce": ["With truce", "休戦あり"],
  "setup.withoutTruce": ["Without truce", "休戦なし"],
  "setup.method": [
    "Each is from {games} games played by the caretaker, a plain bot that keeps its fief fed, calm and garrisoned, with abilities rolled once. Ranges are 95% intervals. You can do better than it does.",
    "兵糧・民心・守備を保つだけの「留守居」ボットが、振り直しなしの能力で各{games}回遊んだ結果です。範囲は95%信頼区間。腕次第でこれを上回れます。",
  ],
  "setup.measuring": ["Measuring the chances. You need not wait.", "見込みを計測中です。待たずに始められます。"],
  "setup.neighbours": ["Neighbours", "隣国"],
  "setup.figures": ["The fief", "領国"],
  "setup.figures.about": [
    "These are the scenario’s figures. Computer fiefs get more at set-up, and a favoured few may have their men doubled or tripled.",
    "シナリオの基本値です。コンピュータの国は開始時に上乗せされ、優遇される一部の国は兵が2〜3倍になることがあります。",
  ],
  "setup.begin": ["Begin the campaign", "いざ、出陣"],
  "setup.beginAs": ["Begin as {lord}", "{lord}で始める"],

  ...records,
} satisfies Messages;
