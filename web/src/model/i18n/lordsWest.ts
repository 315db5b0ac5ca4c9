import type { Biographies } from "./biography";

export const west: Biographies = {
  "Yamana Toyokuni": {
    life: [
      "Lord of Tottori, from a house that had once governed eleven provinces. He submitted to Hideyoshi in 1580, while his retainers fought on, and ended his days in Ieyasu's service.",
      "かつて十一か国の守護を兼ねた山名氏の出で、鳥取城主。1580年に抗戦派の家臣と別れて秀吉に降り、晩年は家康に仕えた。",
    ],
    caveat: [
      "He came to power in Inaba only in the course of the 1570s.",
      "因幡で実権を得るのは1570年代に入ってからである。",
    ],
    before: 1573,
  },
  "Bessho Nagaharu": {
    life: [
      "Lord of Miki castle in Harima, who turned against Nobunaga in 1578. After a siege of nearly two years, he killed himself so that his garrison would be spared.",
      "播磨三木城の城主で、1578年に信長に背いた。二年近い兵糧攻めの末、城兵の助命と引き換えに自害した。",
    ],
    caveat: ["His father Yasuharu ruled until about 1570.", "1570年頃までは父の安治が当主だった。"],
    before: 1570,
  },
  "Amago Haruhisa": {
    life: [
      "Lord of Izumo, whom the shogun named governor of eight provinces. He held the Iwami silver mine against the Mōri, who destroyed his house within six years of his sudden death in 1561.",
      "出雲の領主で、幕府から八か国の守護に任じられた。石見銀山を毛利から守ったが、1561年の急死から六年のうちに家は毛利に降った。",
    ],
  },
  "Ukita Naoie": {
    life: [
      "He rose from a ruined family to rule Bizen from Okayama, with a name for plots and murder. He left the Mōri for Nobunaga in 1579.",
      "没落した家から身を起こし、謀略を重ねて岡山から備前を治めた。1579年に毛利を離れて信長についた。",
    ],
    caveat: [
      "He threw off his overlords, the Urakami, for good only in 1575.",
      "主家の浦上氏を最終的に追うのは1575年のことである。",
    ],
    before: 1575,
  },
  "Ukita Hideie": {
    life: [
      "Naoie's son, who inherited as a child and became a favourite of Hideyoshi. After Sekigahara he lived for half a century in exile on Hachijō island.",
      "直家の子で、幼くして家を継ぎ、秀吉に寵愛された。関ヶ原で敗れ、八丈島で半世紀の流人生活を送った。",
    ],
  },
  "Mōri Motonari": {
    life: [
      "A minor lord of Aki, who won most of western Honshū by patience and stratagem. He crushed Sue Harukata at Itsukushima in 1555, and urged his three sons to stand together.",
      "安芸の小領主から、忍耐と謀略で中国地方の大半を制した。1555年に厳島で陶晴賢を破り、三人の息子に結束を説いた。",
    ],
  },
  "Mōri Terumoto": {
    life: [
      "Motonari's grandson, who fought Nobunaga with the help of two able uncles. He headed the losing side in 1600 without going to Sekigahara, and kept only two provinces.",
      "元就の孫で、二人の叔父に支えられて信長と戦った。1600年に西軍の総大将となったが関ヶ原には出ず、領国は二か国に減らされた。",
    ],
  },
  "Sogō Masayasu": {
    life: [
      "A Miyoshi by birth, adopted by the Sogō of Sanuki, who long resisted Chōsokabe Motochika. He fell at the Hetsugi river, in Hideyoshi's war on the Shimazu.",
      "三好氏に生まれて讃岐の十河氏を継ぎ、長宗我部元親に長く抵抗した。秀吉の九州攻めに加わり、戸次川で討死した。",
    ],
    caveat: [
      "In 1560 he was a small child, and Sogō Kazumasa headed the house.",
      "1560年にはまだ幼く、当主は十河一存だった。",
    ],
    before: 1561,
  },
  "Hosokawa Harumoto": {
    life: [
      "Raised in Awa, he was for years the real power behind the shogun. His own vassal, Miyoshi Nagayoshi, overthrew him in 1549.",
      "阿波で育ち、長く幕府の実権を握った。1549年、家臣の三好長慶に敗れて失脚した。",
    ],
    caveat: [
      "By 1560 he was in exile, and the Miyoshi ruled Awa.",
      "1560年にはすでに没落しており、阿波は三好氏が治めていた。",
    ],
  },
  "Miyoshi Nagaharu": {
    life: [
      "A nephew of Nagayoshi, who inherited Awa as a child. He destroyed his ablest retainer, Shinohara Nagafusa, and died in a revolt a few years later.",
      "長慶の甥で、幼くして阿波を継いだ。重臣の篠原長房を滅ぼし、その数年後に反乱の中で死んだ。",
    ],
  },
  "Kōno Michinobu": {
    life: [
      "Lord of Yuzuki castle, and head of the ancient ruling house of Iyo. Beset by rebels and invaders, he leaned on the Mōri and the Murakami seamen.",
      "伊予の名門河野氏の当主で、湯築城に拠った。内乱と外敵に悩まされ、毛利氏と村上水軍を頼った。",
    ],
    caveat: ["He had retired by this date, about 1568.", "1568年頃に隠居しており、この年には当主ではなかった。"],
    after: 1568,
  },
  "Kōno Michinao": {
    life: [
      "The last Kōno lord of Iyo, who inherited as a child and relied on the Mōri. He surrendered to Hideyoshi's army in 1585, and died two years later.",
      "伊予河野氏最後の当主で、幼くして家を継ぎ、毛利氏を頼った。1585年に秀吉の軍に降り、二年後に没した。",
    ],
  },
  "Chōsokabe Motochika": {
    life: [
      "With an army of farmer-soldiers he united Tosa, and then took nearly all Shikoku. Hideyoshi cut him back to Tosa in 1585.",
      "一領具足と呼ばれる兵を率いて土佐を統一し、四国の大半を制した。1585年に秀吉に敗れ、土佐一国に戻された。",
    ],
  },
  "Ichijō Kanesada": {
    life: [
      "Head of a branch of Kyoto's high nobility that had settled at Nakamura in Tosa. Driven out, he became a Christian, and failed to win back his lands from the Chōsokabe in 1575.",
      "土佐中村に土着した、摂家一条氏の分家の当主。国を追われてキリシタンとなり、1575年に旧領回復を図って長宗我部に敗れた。",
    ],
  },
  "Kii Shigefusa": {
    life: [
      "Lord of the Kii valley in Buzen, from a branch of the Utsunomiya. He refused to leave it at Hideyoshi's order, and the Kuroda murdered him in 1588.",
      "宇都宮氏の一流で、豊前城井谷の領主。秀吉の国替えの命を拒み、1588年に黒田氏に謀殺された。",
    ],
    caveat: [
      "He was one local lord among many: the Ōtomo and the Mōri were contesting Buzen.",
      "実際は国人の一人で、豊前は大友と毛利が争っていた。",
    ],
  },
  "Ryūzōji Takanobu": {
    life: [
      "A former monk, called the Bear of Hizen, who overran north-western Kyūshū. He was killed at Okitanawate in 1584, fighting the Shimazu and the Arima.",
      "僧から還俗し、「肥前の熊」と呼ばれて九州の北西部を席巻した。1584年、沖田畷で島津・有馬の軍に討たれた。",
    ],
  },
  "Ōtomo Sōrin": {
    life: [
      "Lord of Bungo and, at his height, governor of six provinces, who welcomed the Jesuits and their trade. He was baptised in 1578, and that year the Shimazu broke his army at Mimigawa.",
      "豊後を本拠に最盛期には六か国の守護を兼ね、宣教師と南蛮貿易を迎えた。1578年に洗礼を受け、同年、耳川で島津に大敗した。",
    ],
    caveat: ["In 1560 his name was still Yoshishige.", "1560年にはまだ義鎮と名乗っていた。"],
    before: 1562,
  },
  "Aso Koremasa": {
    life: [
      "High priest of the Aso shrine, and the warlord of its lands. He survived among stronger neighbours with the help of his general, Kai Sōun.",
      "阿蘇神社の大宮司であり、その所領を治める武将でもあった。重臣の甲斐宗運に支えられ、強国の間で家を保った。",
    ],
    caveat: ["He held only a part of Higo.", "治めていたのは肥後の一部にすぎない。"],
  },
  "Itō Yoshisuke": {
    life: [
      "He brought the Itō to their height in Hyūga, and loved the culture of Kyoto. The Shimazu beat his army at Kizaki in 1572, and five years later he fled the province.",
      "日向で伊東氏の最盛期を築き、京の文化を好んだ。1572年に木崎原で島津に大敗し、五年後に国を捨てて逃れた。",
    ],
  },
  "Shimazu Takahisa": {
    life: [
      "He reunited the feuding Shimazu, and received Francis Xavier in 1549. His four sons went on to conquer most of Kyūshū.",
      "内紛の続く島津氏をまとめ、1549年にはザビエルを引見した。四人の息子は、のちに九州の大半を制した。",
    ],
  },
  "Shimazu Yoshihisa": {
    life: [
      "The eldest of four warlike brothers, who directed their conquest of nearly all Kyūshū. He submitted to Hideyoshi in 1587, and the house kept its old provinces.",
      "島津四兄弟の長兄で、弟たちを指揮して九州の大半を制した。1587年に秀吉に降ったが、家は薩摩と大隅を保った。",
    ],
  },
};
