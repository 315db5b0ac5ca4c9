import { pick, seededRandom } from "./random";

/** Each has an outline of its own, which is what tells two small portraits apart. */
export const headwears = [
  "helmet",
  "tallHelmet",
  "hornedHelmet",
  "manedHelmet",
  "hat",
  "cap",
  "courtCap",
  "softCap",
  "hood",
  "headband",
  "topknot",
  "shaven",
] as const;
export type Headwear = (typeof headwears)[number];

/** The few whose likeness everyone knows. */
export const knownHeadwear = new Map<string, Headwear>([
  ["Oda Nobunaga", "topknot"],
  ["Uesugi Kenshin", "hood"],
  ["Takeda Shingen", "manedHelmet"],
  ["Tokugawa Ieyasu", "helmet"],
  ["Honganji Kennyo", "shaven"],
  ["Tsutsui Junkei", "shaven"],
  ["Ōtomo Sōrin", "shaven"],
  ["Imagawa Yoshimoto", "cap"],
  ["Ashikaga Yoshiaki", "courtCap"],
  ["Ichijō Kanesada", "courtCap"],
  ["Mōri Motonari", "cap"],
  ["Date Terumune", "helmet"],
  ["Akechi Mitsuhide", "cap"],
  ["Hashiba Hideyoshi", "tallHelmet"],
  ["Shibata Katsuie", "headband"],
]);

/** These say that a lord was a monk, or that he is Kenshin or Shingen, so they are not dealt out by chance. */
export const reservedHeadwear: Headwear[] = ["shaven", "hood", "manedHelmet"];
const dealtOut = headwears.filter((headwear) => !reservedHeadwear.includes(headwear));

export function ownHeadwear(name: string): Headwear {
  return knownHeadwear.get(name) ?? pick(dealtOut, seededRandom(`${name} headwear`));
}
