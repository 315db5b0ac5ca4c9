import { lab } from "d3-color";

export { clanColour } from "../../model/looks/dyes";

export const ink = "#26211c";
export const paper = "#f7f0de";
export const gold = "#d9ac45";

/** Ink or paper, whichever shows better on a colour. */
export function inkOn(colour: string): string {
  return lab(colour).l > 60 ? ink : paper;
}

export function darken(colour: string, amount = 1): string {
  return lab(colour).darker(amount).formatHex();
}
