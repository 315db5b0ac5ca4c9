import type { ScenarioRegion } from "../../api/types";
import type { House } from "../art/Crest";

export interface MapFief {
  name: string;
  kanji: string;
  /** Province numbers; the castle stands in the first. */
  provinces: number[];
  /** Its ground on a generated map, which then takes the place of Japan. */
  region?: ScenarioRegion;
  /** With these, the map of Japan draws a route for each border that its provinces lack. */
  neighbours?: number[];
  /** What a screen reader says. */
  label: string;
  fill: string;
  crest?: House;
  /** The name to write across its lord's lands. */
  clan?: string;
  capital: boolean;
  vacant: boolean;
  mine?: boolean;
  /** The rally point has a banner. */
  rally?: boolean;
  badge?: string;
  mark?: "target" | "dim" | "done";
}
