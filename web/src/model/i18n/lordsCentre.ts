import type { Biographies } from "./biography";

export const centre: Biographies = {
  "Hatakeyama Yoshitsuna": {
    life: [
      "Lord of Noto, who tried to win back power from his senior retainers. They drove him out in 1566, and he never regained the province.",
      "能登の領主で、重臣たちから実権を取り戻そうとした。1566年に追放され、復帰は果たせなかった。",
    ],
    caveat: ["By this date he was in exile.", "この年にはすでに能登を追われていた。"],
    after: 1566,
  },
  "Jinbō Ujiharu": {
    life: [
      "Lord of Moriyama castle in Etchū, caught between the Uesugi and the Oda. He later served Sassa Narimasa, and then Ieyasu.",
      "越中守山城の城主で、上杉と織田の間に立たされた。のちに佐々成政、次いで家康に仕えた。",
    ],
    caveat: ["The leading Jinbō of 1560 was another man, Nagamoto.", "1560年に神保氏を率いていたのは神保長職である。"],
  },
  "Anegakōji Yoritsuna": {
    life: [
      "His family, the Mitsuki, took over the name of a house of court nobles. He mastered Hida in the 1580s, and lost it to Hideyoshi's army in 1585.",
      "三木氏の出で、家は公家の姉小路の名跡を継いだ。1580年代に飛騨を制したが、1585年に秀吉方の金森長近に敗れた。",
    ],
    caveat: [
      "His father Yoshiyori lived, and led the house, until 1572.",
      "1572年までは父の良頼が健在で、家を率いていた。",
    ],
    before: 1572,
  },
  "Imagawa Yoshimoto": {
    life: [
      "A former monk who came to rule Suruga, Tōtōmi and Mikawa, and governed them well. He marched on Owari in 1560, and Nobunaga's far smaller army killed him at Okehazama.",
      "僧から還俗して家を継ぎ、駿河・遠江・三河をよく治めた。1560年に尾張へ攻め入り、桶狭間で寡兵の信長に討たれた。",
    ],
  },
  "Honganji Kennyo": {
    life: [
      "Head of the Honganji, the Pure Land temple whose armed followers ruled Kaga. He fought Nobunaga for ten years, until 1580.",
      "本願寺の宗主で、その門徒は加賀一国を支配した。1580年まで十年にわたり信長と戦った。",
    ],
    caveat: [
      "He was born in 1543, so the game makes him too old, and he lived at Ōsaka, not in Kaga.",
      "1543年生まれで、ゲームの年齢は高すぎる。本拠も加賀ではなく大坂だった。",
    ],
  },
  "Asakura Yoshikage": {
    life: [
      "Lord of Echizen, whose town of Ichijōdani was a haven for poets and courtiers. He fought Nobunaga beside the Azai, and killed himself in 1573, betrayed by a kinsman.",
      "越前の領主で、一乗谷には公家や文人が集まった。浅井氏とともに信長と戦い、1573年に一族に裏切られて自害した。",
    ],
  },
  "Saitō Yoshitatsu": {
    life: [
      "He took Mino by killing his father, Dōsan, in battle in 1556. He kept Nobunaga out until his own early death in 1561.",
      "1556年、長良川で父の道三を討って美濃を握った。1561年に若くして病没するまで、信長の侵攻を退けた。",
    ],
  },
  "Tokugawa Ieyasu": {
    life: [
      "A hostage as a boy, he became Nobunaga's ally and outlasted every rival. He won at Sekigahara in 1600, and founded a shogunate that ruled until 1867.",
      "人質として育ち、信長の盟友となって好機を待ち続けた。1600年に関ヶ原で勝ち、1867年まで続く江戸幕府を開いた。",
    ],
    caveat: [
      "As 1560 began he was Matsudaira Motoyasu, a vassal of the Imagawa.",
      "1560年の初めには松平元康といい、今川氏に従っていた。",
    ],
    before: 1566,
  },
  "Oda Nobunaga": {
    life: [
      "From a part of Owari he rose to take Kyoto, depose the shogun and rule central Japan. His general Akechi Mitsuhide turned on him in 1582, and he died at Honnō-ji.",
      "尾張の一角から身を起こして上洛し、将軍を追放して中央を制した。1582年、家臣の明智光秀に襲われ、本能寺で果てた。",
    ],
  },
  "Kitabatake Tomonori": {
    life: [
      "Heir to the noble governors of Ise, and a famous swordsman. He had to accept Nobunaga's son as heir to the house in 1569, and was murdered in 1576.",
      "伊勢国司の家に生まれ、剣の達人として知られた。1569年に信長の子を家の跡継ぎに迎えさせられ、1576年に殺された。",
    ],
  },
  "Azai Nagamasa": {
    life: [
      "He freed northern Ōmi from the Rokkaku, and married Nobunaga's sister Oichi. He then sided with the Asakura against him, and died when Odani castle fell in 1573.",
      "六角氏から北近江を自立させ、信長の妹お市を妻とした。のち朝倉方について信長と戦い、1573年の小谷落城で自害した。",
    ],
  },
  "Rokkaku Yoshikata": {
    life: [
      "Lord of southern Ōmi, and a noted archer. Nobunaga swept him from Kannonji castle in 1568, and he fought on for years from the hills of Kōka.",
      "南近江の領主で、弓の名手。1568年に信長に観音寺城を追われ、その後も甲賀に拠って抵抗を続けた。",
    ],
    caveat: [
      "His seat was in Ōmi. Iga was mostly run by its own local warriors.",
      "本拠は近江で、伊賀の大部分は地侍たちが治めていた。",
    ],
  },
  "Isshiki Yoshimichi": {
    life: [
      "Of the house that had long governed Tango. He is said to have died in 1579, resisting the Oda conquest.",
      "代々丹後の守護を務めた一色氏の人。1579年、織田軍の丹後攻めに抗して死んだと伝わる。",
    ],
    caveat: [
      "He is known mainly from later war tales, and little about him is certain.",
      "事績の多くは後世の軍記によるもので、確かなことは少ない。",
    ],
  },
  "Hatano Hideharu": {
    life: [
      "Lord of Yakami castle in Tanba, who turned on Akechi Mitsuhide in 1576. Starved out in 1579, he was executed at Azuchi.",
      "丹波八上城の城主で、1576年に明智光秀に背いた。1579年に兵糧攻めで降り、安土で処刑された。",
    ],
    caveat: ["In 1560 the Miyoshi side held most of Tanba.", "1560年の丹波は、大半が三好方の支配下にあった。"],
    before: 1566,
  },
  "Ashikaga Yoshiaki": {
    life: [
      "The last Ashikaga shogun, installed by Nobunaga in 1568. He rallied the lords against his patron, who drove him from Kyoto in 1573.",
      "1568年に信長に擁立された、室町幕府最後の将軍。諸大名に信長打倒を呼びかけ、1573年に京を追われた。",
    ],
    caveat: [
      "In 1560 he was a monk in Nara, and his brother Yoshiteru was shogun.",
      "1560年には奈良の僧で、将軍は兄の義輝だった。",
    ],
    before: 1568,
  },
  "Tsutsui Junkei": {
    life: [
      "A warrior monk of Yamato, who inherited his house as an infant and fought Matsunaga Hisahide for years. He ruled the province for Nobunaga, and withheld his help from Akechi in 1582.",
      "幼くして家を継いだ大和の衆徒で、松永久秀と長く争った。信長のもとで大和を治め、1582年には光秀に味方しなかった。",
    ],
  },
  "Matsunaga Hisahide": {
    life: [
      "He rose in the service of the Miyoshi to rule Yamato, and was a noted collector of tea wares. He turned against Nobunaga twice, and died at Shigisan castle in 1577.",
      "三好氏に仕えて大和を治め、茶器の収集でも知られた。二度信長に背き、1577年に信貴山城で果てた。",
    ],
  },
  "Miyoshi Nagayoshi": {
    life: [
      "He overthrew his Hosokawa master, and dominated Kyoto and its shogun before Nobunaga did. He lost his brothers and his son within a few years, and died in 1564.",
      "主家の細川氏を倒し、信長に先んじて京と将軍を押さえた。数年のうちに弟たちと嫡男を失い、1564年に没した。",
    ],
  },
  "Horiuchi Ujiyoshi": {
    life: [
      "Lord of Shingū, and a leader of the Kumano seamen. He served Hideyoshi, and lost his lands for taking the losing side in 1600.",
      "新宮の領主で、熊野水軍を率いた。秀吉に仕えたが、1600年に西軍について所領を失った。",
    ],
    caveat: [
      "In 1560 he was a child, and no one lord ruled Kii.",
      "1560年にはまだ子供で、紀伊を一人で治める大名もいなかった。",
    ],
  },
  "Suzuki Shigehide": {
    life: [
      "A leader of the gunners of Saika, who fought for the Honganji against Nobunaga. He is often taken to be the Saika Magoichi of legend.",
      "雑賀の鉄砲衆の頭目の一人で、本願寺方として信長と戦った。伝説の雑賀孫市と同一視されることが多い。",
    ],
    caveat: [
      "Saika was a league with no single lord, and his dates are unknown.",
      "雑賀は一人の領主を持たない連合で、彼の生没年も分かっていない。",
    ],
  },
  "Akechi Mitsuhide": {
    life: [
      "A cultured general of obscure origin, who conquered Tanba for Nobunaga. He destroyed his master in 1582, for reasons still unknown, and was beaten by Hideyoshi within two weeks.",
      "前半生は謎に包まれた教養ある武将で、信長のために丹波を平定した。1582年に主君を討ったが、動機は今も不明で、二週間足らずで秀吉に敗れた。",
    ],
  },
  "Hashiba Hideyoshi": {
    life: [
      "Born a commoner, he rose to be one of Nobunaga's chief generals, and avenged him. As Toyotomi Hideyoshi he united Japan in 1590, and twice invaded Korea.",
      "低い身分から信長の重臣に上り、主君の仇を討った。豊臣秀吉として1590年に天下を統一し、二度朝鮮へ侵攻した。",
    ],
  },
  "Shibata Katsuie": {
    life: [
      "A veteran Oda general, who commanded the northern front from Echizen. Beaten by Hideyoshi at Shizugatake in 1583, he died with his wife Oichi.",
      "織田家の宿老で、越前から北陸方面の軍を率いた。1583年に賤ヶ岳で秀吉に敗れ、妻のお市とともに自害した。",
    ],
  },
};
