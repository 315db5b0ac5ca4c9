export interface MapArrow {
  from: number;
  to: number;
  kind: "march" | "threat" | "pact" | "marriage" | "attack";
  label?: string;
  /** An order that is only planned is drawn faintly. */
  planned?: boolean;
}

/** Plays once, when its id first appears. */
export interface MapEffect {
  id: string | number;
  fief: number;
  kind: "conquest" | "typhoon" | "plague" | "riot" | "revolt" | "death" | "raid" | "repulse";
}
