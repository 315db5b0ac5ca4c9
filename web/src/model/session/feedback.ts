import type { Event } from "../../api/types";
import type { Names } from "../game/names";

export type GameSound = "order" | "war" | "clash" | "conquest" | "season" | "disaster";

/** How a session tells the player things. The game screen provides it, since the model cannot import the ui. */
export interface Feedback {
  playSound(sound: GameSound): void;
  showError(error: unknown): void;
  /** Hides the notice on the screen. Given an error code, it hides only a notice of that error. */
  dismiss(code?: string): void;
  /** Reads events out to screen readers. */
  announce(events: Event[], names: Names): void;
}
