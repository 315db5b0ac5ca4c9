import type { Messages } from "./messages";

export const lab = {
  "book.search": ["Search the rules", "規則を検索（英語）"],
  "book.contents": ["Contents", "目次"],
  "book.found": ["{count} {count|section matches|sections match}.", "{count}件の節が見つかりました。"],
  "book.notFound": [
    "No section has all those words. Try fewer, or a rule’s name such as season.harvest.",
    "該当する節はありません。本文は英語です。harvest や season.riot などで検索してください。",
  ],
  "book.opening": ["The game in short", "遊び方の要点"],
  "book.about": [
    "This page is all you need to begin. The chapters after it give every rule exactly, down to each roll of the dice.",
    "始めるにはこのページだけで十分です。続く各章は、乱数の一つに至るまで規則を正確に記したもので、英語のみです。",
  ],
  "book.basic.aim.title": ["The aim", "目的"],
  "book.basic.aim": [
    "Hold every fief, and you win. If your lord dies, in battle, of sickness or by a knife in the night, you lose, however much he held.",
    "すべての国を治めれば勝ちです。どれほど領国が広くても、大名が討死・病死・暗殺で世を去れば負けです。",
  ],
  "book.basic.turn.title": ["A season", "季節"],
  "book.basic.turn": [
    "Each season every fief has one turn, in an order drawn afresh. On its turn a fief of yours gives one order: grow, build, hire, train, trade, treat or march.",
    "毎季、すべての国に一度ずつ手番が回り、順番は毎回変わります。自国の手番では、開墾・町造り・雇用・訓練・取引・外交・出陣などの命令を一つ出します。",
  ],
  "book.basic.land.title": ["The land", "内政"],
  "book.basic.land": [
    "Gold and rice come in once a year, in fall, and then the men are paid: the unpaid desert. Keep loyalty and morale at 45 or more and tax at 55 or less, or expect a rising.",
    "金と米が入るのは年に一度、秋だけです。その後に兵へ支払い、足りなければ兵は去ります。民忠と士気は45以上、税率は55以下に保たないと、一揆や謀反を招きます。",
  ],
  "book.basic.war.title": ["War", "合戦"],
  "book.basic.war": [
    "Five units a side fight on a hex field for up to 30 days, eating rice as they go. Blows have no luck in them: men, skill, arms, ground and the lords decide. Neighbours attack whoever has the fewest men.",
    "両軍最大5隊が、米を消費しながら最長30日戦います。攻撃に運の要素はなく、兵数・訓練・武装・地形・大名の能力で決まります。隣国は、兵の最も少ない国を狙います。",
  ],
  "book.bonuses": ["The computer’s advantages", "コンピュータの優遇"],
  "book.bonuses.about": [
    "The computer does not play by your rules. These come from the original game, and Tenka keeps them all.",
    "コンピュータはプレイヤーと同じ条件では戦いません。以下はすべて原作にあるもので、天下もそのまま再現しています。",
  ],
  "book.bonus.boost": [
    "It starts ahead. For each level of difficulty, its fiefs get 10 more gold and 5 more of every other value but debt, and its lords 5 more of each ability.",
    "開始時、難易度1につき金が10、借金を除くほかの数値と大名の各能力が5ずつ上乗せされます。",
  ],
  "book.bonus.favour": [
    "Certain great houses are favoured, each half of the time: gold, loyalty and morale double, men double or triple, and rice triples or quadruples. All the favoured are married to each other.",
    "特定の有力大名は2分の1の確率で優遇され、金・民忠・士気が2倍、兵が2〜3倍、米が3〜4倍になります。優遇された大名同士は婚姻で結ばれます。",
  ],
  "book.bonus.spring": [
    "From the second spring on, each of its fiefs has an even chance of free wealth and loyalty. Above difficulty 1, yours may lose a little loyalty, wealth and morale.",
    "2年目からの春、2分の1の確率で民財と民忠が無償で増えます。難易度2以上では、プレイヤーの国は民忠・民財・士気が少し下がることがあります。",
  ],
  "book.bonus.harvest": [
    "Every fall it gets extra gold, and half of the time extra output.",
    "毎年秋に金が余分に入り、2分の1の確率で石高も増えます。",
  ],
  "book.bonus.growth": [
    "It never pays for growing its output, and the growth counts twice. It buys arms for a whole army at the price of one man’s.",
    "開墾の費用を払わず、その効果は二重に加算されます。武器は一人分の値段で全軍の分を買えます。",
  ],
  "book.bonus.taxes": [
    "It changes its tax without angering anyone, trades with no merchant, makes gifts as if at difficulty 1, and does several such things in one turn.",
    "税率を変えても民は怒らず、商人がいなくても取引でき、施しは常に難易度1の効果です。しかも一度の手番でいくつもの行動をとります。",
  ],
  "book.bonus.gifts": [
    "It is handed rice when it has none, and two men when its capital is empty. Now and then it gains arms, abilities, or a tenth more gold, rice and men.",
    "米が尽きれば米が、本拠の兵が尽きれば兵2が与えられます。ときおり武装や能力が上がり、金・米・兵が1割増えることもあります。",
  ],
  "book.bonus.aim": [
    "It knows its neighbours’ men without a spy. It may pounce on a player at about even odds, while it drops half of its attacks on other computer lords.",
    "密偵なしで隣国の兵数を知っています。プレイヤーには互角程度でも襲いかかることがある一方、コンピュータ同士の攻撃は半分を取りやめます。",
  ],
  "book.bonus.handicap": [
    "You bear a handicap. At difficulty 1 to 5, your units fight at 100, 85, 70, 55 or 40% of their strength, and each level takes a fifth from what gold buys in growth, building and gifts.",
    "プレイヤーには不利が課されます。難易度1〜5で部隊の戦力は100・85・70・55・40%になり、開墾・町造り・施しの効果も1段階ごとに5分の1ずつ減ります。",
  ],
} satisfies Messages;
