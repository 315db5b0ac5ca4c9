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
