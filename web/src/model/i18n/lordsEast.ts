import type { Biographies } from "./biography";

export const east: Biographies = {
  "Kakizaki Yoshihiro": {
    life: [
      "Lord of the Japanese settlements at the southern tip of Ezo. He won control of the trade with the Ainu from Hideyoshi and Ieyasu, and renamed his house Matsumae.",
      "蝦夷地南端の和人地の領主。秀吉と家康からアイヌとの交易の支配を認められ、家名を松前と改めた。",
    ],
    caveat: ["His father Suehiro headed the house until about 1582.", "1582年頃までは父の季広が当主だった。"],
    before: 1582,
  },
  "Tsugaru Tamenobu": {
    life: [
      "He broke with the Nanbu in the 1570s, and took the Tsugaru plain from them. Hideyoshi confirmed him in it, and his house became the lords of Hirosaki.",
      "1570年代に南部氏から離れ、津軽地方を切り取った。秀吉に所領を認められ、弘前藩の祖となった。",
    ],
    caveat: [
      "He took the name Tsugaru later: his house was the Ōura, which he headed from about 1567.",
      "津軽を名乗るのは後年で、もとは大浦氏。家を継ぐのは1567年頃である。",
    ],
    before: 1583,
  },
  "Nanbu Harumasa": {
    life: [
      "From Sannohe he spread Nanbu rule over much of the far north. His last years went in a feud with his adopted heir, Nobunao.",
      "三戸を本拠に、北奥の広い範囲へ南部氏の勢力を伸ばした。晩年は養嗣子の信直と対立した。",
    ],
    caveat: [
      "He is usually said to have been born in 1517, so the game makes him far too old.",
      "生年は1517年とされることが多く、ゲームの年齢はかなり高い。",
    ],
  },
  "Nanbu Nobunao": {
    life: [
      "He became head of the Nanbu in a disputed succession, about 1582. He lost Tsugaru, but with Hideyoshi's armies put down the Kunohe revolt of 1591.",
      "1582年頃、家督争いの末に南部氏を継いだ。津軽は失ったが、1591年の九戸政実の乱を豊臣軍の力で鎮めた。",
    ],
  },
  "Kasai Harunobu": {
    life: [
      "The last lord of the Kasai, long at odds with the neighbouring Ōsaki. He did not join Hideyoshi at Odawara in 1590, and lost his lands.",
      "葛西氏最後の当主で、隣の大崎氏と長く争った。1590年の小田原攻めに参陣せず、所領を没収された。",
    ],
    caveat: [
      "The records of his house disagree, and his dates are uncertain.",
      "葛西氏の系図には異同が多く、生没年も確かでない。",
    ],
  },
  "Akita Chikasue": {
    life: [
      "He united the two branches of the Andō, who lived by the northern sea trade. He exchanged gifts with Nobunaga, and died on campaign in 1587.",
      "北の海の交易で栄えた安東氏の、檜山・湊の両家を統合した。信長とも贈答を交わし、1587年に陣中で没した。",
    ],
    caveat: [
      "He is better known as Andō Chikasue: the house took the name Akita later.",
      "安東愛季の名で知られる。家名を秋田とするのは後のこと。",
    ],
  },
  "Date Terumune": {
    life: [
      "Lord of Yonezawa, who made way for his son Masamune in 1584. The next year a rival took him hostage, and he died in the pursuit.",
      "米沢の領主で、1584年に子の政宗へ家督を譲った。翌年、畠山義継に拉致され、追跡の中で命を落とした。",
    ],
    caveat: ["His father Harumune ruled until about 1564.", "1564年頃までは父の晴宗が当主だった。"],
    before: 1564,
  },
  "Mogami Yoshimori": {
    life: [
      "Lord of Yamagata from early childhood, and a grandfather of Date Masamune. In 1574 he went to war with his own heir, Yoshiaki.",
      "幼くして山形の当主となった。伊達政宗の外祖父にあたり、1574年には嫡男の義光と争った。",
    ],
  },
  "Mogami Yoshiaki": {
    life: [
      "From Yamagata he subdued much of Dewa, by intrigue as often as by war. He held off the Uesugi in 1600, and Ieyasu made him one of the greatest lords of the north.",
      "山形を本拠に、調略と合戦で出羽の多くを従えた。1600年に上杉軍を防ぎ、家康のもとで北国屈指の大名となった。",
    ],
  },
  "Yūki Harutomo": {
    life: [
      "He kept an old house alive by changing sides between the Hōjō and the Uesugi. In 1590 he adopted Ieyasu's son Hideyasu as his heir.",
      "北条と上杉の間で立場を変えながら、名門の家を保った。1590年、家康の子の秀康を養嗣子に迎えた。",
    ],
    caveat: [
      "His seat was in Shimōsa. Another branch of the Yūki held Shirakawa, further north.",
      "本拠は下総の結城。北の白河を治めたのは別流の結城氏である。",
    ],
  },
  "Ashina Moriuji": {
    life: [
      "Lord of Aizu, under whom the Ashina reached their height. He outlived his heir, and the house fell nine years after his death in 1580.",
      "会津の領主で、蘆名氏の最盛期を築いた。嫡男に先立たれ、1580年の死から九年で家は滅んだ。",
    ],
  },
  "Ashina Moritaka": {
    life: [
      "Born a Nikaidō, he came to Aizu as a hostage and was made heir of the Ashina. A retainer killed him in his own castle in 1584.",
      "二階堂氏に生まれ、人質として会津に入ったのち蘆名氏を継いだ。1584年、居城で家臣に殺された。",
    ],
  },
  "Uesugi Kenshin": {
    life: [
      "Lord of Echigo, a devotee of the war god Bishamonten, who never married. He faced Shingen five times at Kawanakajima, and died suddenly in 1578.",
      "毘沙門天を信仰し、生涯妻を持たなかった越後の雄。川中島で信玄と五度対陣し、1578年に急死した。",
    ],
    caveat: ["In 1560 his name was still Nagao Kagetora.", "1560年にはまだ長尾景虎と名乗っていた。"],
    before: 1561,
  },
  "Uesugi Kagekatsu": {
    life: [
      "Kenshin's nephew, who won the war over his succession. Nobunaga's death saved him in 1582, and his defiance of Ieyasu in 1600 cost him most of his lands.",
      "謙信の甥で、御館の乱に勝って跡を継いだ。1582年は信長の死で窮地を脱したが、1600年に家康と対立して大きく減封された。",
    ],
  },
  "Satake Yoshishige": {
    life: [
      "Lord of Hitachi, called the Demon for his ferocity in battle. He led alliances against the Hōjō in the south and the Date in the north.",
      "「鬼義重」と恐れられた常陸の領主。諸家を束ね、南の北条、北の伊達と戦った。",
    ],
    caveat: ["His father Yoshiaki ruled until about 1562.", "1562年頃までは父の義昭が当主だった。"],
    before: 1562,
  },
  "Utsunomiya Hirotsuna": {
    life: [
      "Driven from Utsunomiya as a small child, he regained it with the help of the Satake. He stood with them against the Hōjō, but was often ill and died young.",
      "幼くして宇都宮城を追われ、佐竹氏の助けで取り戻した。佐竹と結んで北条に対したが、病がちで若くして没した。",
    ],
  },
  "Satomi Yoshitaka": {
    life: [
      "He seized the headship from a cousin, and mastered the south of the Bōsō peninsula. For decades he fought the Hōjō by land and sea.",
      "従兄弟を倒して家督を握り、房総半島の南部を制した。陸と海で、数十年にわたり北条氏と戦った。",
    ],
  },
  "Satomi Yoshihiro": {
    life: [
      "Yoshitaka's son, who lost to the Hōjō at Kōnodai in 1564 and beat them at Mifuneyama in 1567. He made peace with them shortly before his death in 1578.",
      "義堯の子で、1564年の国府台で北条に敗れ、1567年の三船山で雪辱した。1578年の死の少し前に北条と和睦した。",
    ],
  },
  "Satomi Yoshiyori": {
    life: [
      "He won the struggle for the Satomi lands after Yoshihiro's death in 1578. He kept an uneasy peace with the Hōjō, and died in 1587.",
      "1578年の義弘の死後、家督争いを制して里見領をまとめた。北条とは緊張をはらむ和睦を保ち、1587年に没した。",
    ],
  },
  "Hōjō Ujimasa": {
    life: [
      "The fourth Hōjō lord of Odawara, under whom the house held most of the Kantō. He defied Hideyoshi, and was ordered to kill himself when the castle fell in 1590.",
      "小田原北条氏の四代目で、関東の大半に版図を広げた。秀吉に従わず、1590年の開城後に切腹を命じられた。",
    ],
    caveat: [
      "His father Ujiyasu had retired, but still held much of the power.",
      "父の氏康は隠居していたが、なお実権の多くを握っていた。",
    ],
    before: 1571,
  },
  "Takeda Shingen": {
    life: [
      "He banished his father, took Kai and conquered Shinano, and was as able in government as in war. He routed Ieyasu at Mikatagahara, and died on campaign in 1573.",
      "父を追放して甲斐を継ぎ、信濃を平定し、内政にも優れた。三方ヶ原で家康を破ったが、1573年に陣中で病没した。",
    ],
  },
  "Takeda Katsuyori": {
    life: [
      "Shingen's son and successor, who lost his best generals at Nagashino in 1575. Deserted by his vassals before the Oda invasion, he died in the spring of 1582.",
      "信玄の跡を継いだが、1575年の長篠で多くの重臣を失った。織田軍の侵攻に家臣の離反が続き、1582年の春に滅んだ。",
    ],
  },
  "Kiso Yoshimasa": {
    life: [
      "Lord of the Kiso valley, and a son-in-law of Shingen. His defection to Nobunaga in 1582 began the fall of the Takeda.",
      "木曽谷の領主で、信玄の娘婿。1582年に信長へ寝返り、武田氏滅亡のきっかけを作った。",
    ],
    caveat: ["His house had served the Takeda since the 1550s.", "木曽氏は1550年代から武田氏に従っていた。"],
  },
};
