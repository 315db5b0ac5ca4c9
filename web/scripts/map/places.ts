import type { Place } from "../scenarios";

// Approximate, from general knowledge, and for drawing only.

/** The four crossings of scenario.map: one shore, a point that the route bends toward, the other shore. */
// biome-ignore format: one route a line
export const seaRoutes: { between: [string, string]; by: Place[] }[] = [
  { between: ["Ezo", "Mutsu"], by: [[41.5, 140.12], [41.2, 140.0], [41.05, 140.4]] },
  { between: ["Harima", "Awa (Shikoku)"], by: [[34.27, 134.8], [34.02, 134.92], [34.02, 134.54]] },
  { between: ["Aki", "Buzen"], by: [[34.06, 131.22], [33.8, 131.3], [33.72, 130.95]] },
  { between: ["Iyo", "Bungo"], by: [[33.36, 132.48], [33.1, 132.2], [33.18, 131.78]] },
];

/** Ridge lines, each with the height of its peaks in map units. */
// biome-ignore format: one range a line
export const ranges: Record<string, { height: number; ridge: Place[] }> = {
  hidaka: { height: 19, ridge: [[44.6, 142.5], [43.6, 142.9], [42.9, 142.7], [42.3, 143.0]] },
  oshima: { height: 14, ridge: [[42.85, 141.1], [42.65, 140.1], [42.1, 140.2]] },
  ou: { height: 16, ridge: [[40.65, 140.9], [39.85, 140.85], [38.95, 140.72], [38.15, 140.48], [37.15, 139.95]] },
  kitakami: { height: 12, ridge: [[40.1, 141.5], [39.15, 141.5]] },
  dewa: { height: 13, ridge: [[40.45, 140.2], [39.1, 140.15], [38.5, 140.0]] },
  abukuma: { height: 10, ridge: [[37.7, 140.75], [36.8, 140.55]] },
  echigo: { height: 16, ridge: [[38.2, 139.85], [37.2, 139.3], [36.8, 138.95], [36.5, 138.5]] },
  nikko: { height: 13, ridge: [[36.95, 139.6], [36.6, 139.3]] },
  kanto: { height: 14, ridge: [[36.1, 138.65], [35.8, 138.95], [35.5, 139.12]] },
  hida: { height: 20, ridge: [[36.78, 137.75], [36.3, 137.62], [35.88, 137.48]] },
  kiso: { height: 15, ridge: [[35.85, 137.85], [35.3, 137.6]] },
  akaishi: { height: 19, ridge: [[35.8, 138.22], [35.15, 138.05]] },
  ryohaku: { height: 15, ridge: [[36.3, 136.8], [35.85, 136.7], [35.6, 136.35]] },
  suzuka: { height: 10, ridge: [[35.2, 136.42], [34.8, 136.3]] },
  kii: { height: 15, ridge: [[34.35, 136.2], [34.05, 135.9], [34.0, 135.45]] },
  tanba: { height: 10, ridge: [[35.28, 135.8], [35.25, 135.2]] },
  chugoku: { height: 13, ridge: [[35.25, 134.7], [35.27, 133.6], [34.95, 132.9], [34.6, 132.15], [34.3, 131.5]] },
  shikoku: { height: 15, ridge: [[33.85, 134.25], [33.8, 133.3], [33.42, 132.85]] },
  kyushu: { height: 16, ridge: [[33.2, 131.25], [32.6, 131.12], [31.92, 130.88]] },
  tsukushi: { height: 10, ridge: [[33.42, 130.25], [33.45, 130.95]] },
};

export const fuji: Place = [35.3, 138.73];

// biome-ignore format: an outline
export const lakeBiwa: Place[] = [
  [35.51, 136.17], [35.44, 136.2], [35.37, 136.27], [35.28, 136.24], [35.21, 136.13], [35.14, 136.05], [35.12, 135.95],
  [35.0, 135.91], [35.03, 135.87], [35.14, 135.92], [35.23, 135.96], [35.31, 136.06], [35.4, 136.05], [35.46, 136.1],
];

/** A new view stops here in the north, since the game's Ezo is only the Oshima peninsula. */
export const northernLimit: Place = [42.6, 141.2];
export const ezoAnchor: Place = [41.95, 140.35];
