import type { LabStart } from "../../api/types";
import { startLink } from "./analysisLinks";

let opened: { source?: string; from: string } | undefined;

/** Opens a game of the strategist's from a page other than the Lab, and remembers the way back. */
export function watchFromHere(start: LabStart): void {
  const link = startLink(start);
  opened = { source: link.split("/")[2], from: location.hash };
  location.hash = link;
}

/** The address that the game on screen was opened from, if that was done here. */
export const wayBack = (): string | undefined =>
  opened && opened.source === location.hash.split("/")[2] ? opened.from : undefined;
