import type { ScenarioRegion } from "../api/client";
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
  capital: boolean;
  vacant: boolean;
  mine?: boolean;
  badge?: string;
  mark?: "target" | "dim" | "danger" | "done";
}

export interface MapArrow {
  from: number;
  to: number;
  kind: "march" | "threat" | "pact" | "marriage" | "attack";
  label?: string;
}

/** Plays once, when its id first appears. */
export interface MapEffect {
  id: string | number;
  fief: number;
  kind: "conquest" | "typhoon" | "plague" | "riot" | "revolt" | "death" | "raid" | "battle";
}

export interface MapTexts {
  map: string;
  zoomIn: string;
  zoomOut: string;
  fit: string;
}
