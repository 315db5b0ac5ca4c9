import type { Position } from "../../api/types";

export interface Outcome {
  /** It is open if nobody has won and the viewer has not lost, as when a simulation runs out of seasons. */
  kind: "victory" | "defeat" | "open";
  /** Whose story it is, or -1 if it is nobody's. */
  hero: number;
  spectator: boolean;
}

/** A game's outcome for the seats at this screen. It is a victory if any person here has won, or met its goal. */
export function outcomeOf(
  { result, summary, bots, view: { players, seat } }: Position,
  holds: (seat: number) => boolean,
): Outcome {
  // A goal is a solo game's, so whoever has met it is the one person.
  const achiever = summary.goal && summary.outcome === "won" ? players[bots.indexOf("")]?.person : undefined;
  const winner = achiever ?? result?.winner ?? -1;
  const here = players.filter((_, i) => i === seat || (holds(i) && !bots[i]));
  const looking = players[seat] ?? here[0];
  const spectator = !looking;
  if (winner >= 0 && (spectator || here.some(({ person }) => person === winner)))
    return { kind: "victory", hero: winner, spectator };
  return { kind: looking?.out || winner >= 0 ? "defeat" : "open", hero: looking?.person ?? -1, spectator };
}
