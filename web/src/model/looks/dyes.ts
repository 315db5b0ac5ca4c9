import { hcl } from "d3-color";
import { hash } from "./random";

// After traditional dyes, dealt out so that no two starting neighbours look alike.
const clanColours = new Map(
  Object.entries({
    Kakizaki: "#93683f", // kurumi
    Tsugaru: "#c23558", // beni
    Nanbu: "#9a8bcb", // fuji
    Kasai: "#b23a3a", // akane
    Akita: "#7f7c2a", // uguisu
    Date: "#38485a", // aisumi
    Mogami: "#d55f8d", // tsutsuji
    Yūki: "#b0b53c", // hiwa
    Ashina: "#2d5a3a", // chitose
    Uesugi: "#24509b", // ruri
    Satake: "#1f4a48", // tetsu
    Utsunomiya: "#dc7c8e", // kōbai
    Satomi: "#7d8794", // ginnezu
    Hōjō: "#dfa320", // yamabuki
    Takeda: "#9b1f35", // enji
    Hatakeyama: "#a6737a", // umenezu
    Jinbō: "#bc7426", // kohaku
    Anegakōji: "#1c5570", // ai
    Kiso: "#bd9a3c", // karashi
    Imagawa: "#73509f", // sumire
    Honganji: "#62b070", // wakatake
    Asakura: "#b65b35", // taisha
    Saitō: "#ab68ac", // ayame
    Tokugawa: "#2c7a4b", // tokiwa
    Oda: "#cf3f24", // shu
    Kitabatake: "#1a98a5", // asagi
    Azai: "#7fa632", // moegi
    Rokkaku: "#74305c", // ebizome
    Isshiki: "#14727c", // nando
    Hatano: "#b9478a", // botan
    Ashikaga: "#72a3d8", // wasurenagusa
    Tsutsui: "#e89a5c", // anzu
    Miyoshi: "#57592c", // miru
    Horiuchi: "#7d3c8c", // murasaki
    Yamana: "#e57d66", // sango
    Bessho: "#2c7fb0", // hanada
    Amago: "#6c6790", // fujinezu
    Ukita: "#557a30", // matsuba
    Mōri: "#dc6d2b", // kaki
    Sogō: "#4c6cc0", // gunjō
    Hosokawa: "#663c26", // kuri
    Kōno: "#6fb09b", // seiji
    Chōsokabe: "#d9b73a", // kuchinashi
    Ichijō: "#8a3b4a", // suō
    Kii: "#4c8a6c", // rokushō
    Ryūzōji: "#96402a", // bengara
    Ōtomo: "#5a4fa8", // kikyō
    Aso: "#2f9c7c", // aotake
    Itō: "#c9a27a", // chōji
    Shimazu: "#27366b", // kon
    Akechi: "#62b0c0", // mizuasagi
    Hashiba: "#c99700", // kogane
    Shibata: "#553240", // kurobeni
  }),
);

const goldenAngle = 137.5;

/** A clan's own colour as #rrggbb. The lord's number keeps two made-up clans of one name apart. */
export function clanColour(clan: string, lord: number): string {
  const seed = hash(clan);
  return clanColours.get(clan) ?? hcl((seed + lord * goldenAngle) % 360, 42, 38 + (seed % 5) * 6).formatHex();
}

/** What a house can change to: the dyes, and a grid of shades that are as muted. */
export const shades: string[] = [
  ...clanColours.values(),
  ...[28, 40, 52, 64, 76].flatMap((lightness) =>
    [22, 38, 54].flatMap((chroma) =>
      Array.from({ length: 18 }, (_, step) => hcl(step * 20, chroma, lightness))
        // A pale yellow would pass for the paper of a vacant fief.
        .filter((shade) => shade.displayable() && !(shade.l > 70 && shade.c < 30 && shade.h >= 60 && shade.h <= 120))
        .map((shade) => shade.formatHex()),
    ),
  ),
];
