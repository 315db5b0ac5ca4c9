import { interpolateLab } from "d3-interpolate";
import { type Headwear, ownHeadwear } from "../../model/looks/headwear";
import { pick, seededRandom } from "../../model/looks/random";

export type Beard = "none" | "moustache" | "goatee" | "drooping" | "full";

export interface Appearance {
  headwear: Headwear;
  beard: Beard;
  /** Which ornament stands on the helmet, from 0 up to 1. */
  ornament: number;
  skin: string;
  hair: string;
  jaw: number;
  chin: number;
  browTilt: number;
  browWeight: number;
  eyeHeight: number;
  nose: number;
  frown: number;
  boy: boolean;
  wrinkles: number;
}

const comingOfAge = 15;

// The few whose likeness everyone knows.
const knownFaces: Record<string, Partial<Appearance>> = {
  "Oda Nobunaga": { beard: "goatee", jaw: 13, browTilt: 5, eyeHeight: 2.4 },
  "Uesugi Kenshin": { beard: "moustache" },
  "Takeda Shingen": { beard: "full", jaw: 20 },
  "Tokugawa Ieyasu": { jaw: 20, ornament: 0.5 },
  "Honganji Kennyo": { beard: "none" },
  "Tsutsui Junkei": { beard: "none" },
  "Imagawa Yoshimoto": { beard: "moustache", skin: "#f5e6d3" },
  "Mōri Motonari": { beard: "drooping" },
  "Date Terumune": { ornament: 0 },
  "Hashiba Hideyoshi": { beard: "goatee", jaw: 12 },
  "Shibata Katsuie": { beard: "full", jaw: 20 },
};

/** A lord's name seeds his features. Age and sickness then alter them. */
export function appearanceOf(name: string, age: number, sick: boolean, headwear = ownHeadwear(name)): Appearance {
  const random = seededRandom(name);
  const between = (min: number, max: number) => min + random() * (max - min);
  const grown: Appearance = {
    headwear,
    beard: pick(["none", "moustache", "moustache", "goatee", "goatee", "drooping", "full"], random),
    ornament: random(),
    skin: pick(["#f0d2ae", "#e8c39b", "#deb389", "#d3a47a"], random),
    hair: interpolateLab("#221d1b", "#e4e1da")(Math.min(1, Math.max(0, (age - between(38, 46)) / 26))),
    jaw: between(12, 20),
    chin: between(86, 90),
    browTilt: between(0, 5.5),
    browWeight: between(2, 4.2),
    eyeHeight: between(2.2, 3.8),
    nose: between(3, 5),
    frown: between(-0.6, 2),
    boy: false,
    wrinkles: age >= 58 ? 2 : age >= 42 ? 1 : 0,
    ...knownFaces[name],
  };
  if (age < 21) grown.beard = "none";
  if (sick) grown.skin = interpolateLab(grown.skin, "#c3cbbd")(0.7);
  if (age >= comingOfAge) return grown;
  return {
    ...grown,
    boy: true,
    jaw: 17,
    chin: 83,
    eyeHeight: 4.6,
    browTilt: 0.5,
    browWeight: 1.8,
    nose: 2.2,
    frown: -1,
  };
}
