import { stored } from "./stored";

/** How quickly the computer's moves are shown. */
export const pace = stored<"slow" | "normal" | "fast" | "off">("pace", "normal");

/** Whether great events get a scene. */
export const showsScenes = stored("scenes", true);

/** Whether the first year of a game comes with advice. */
export const guided = stored("guided", true);

/** Whether single letters give commands. Speech input and some screen readers need them off. */
export const shortcuts = stored("shortcuts", true);

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
