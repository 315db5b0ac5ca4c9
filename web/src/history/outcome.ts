import type { Position } from "../api/client";

export interface Outcome {
  /** It is open if nobody has won and the viewer has not lost, as when a simulation runs out of seasons. */
  kind: "victory" | "defeat" | "open";
  /** Whose story it is, or -1 if it is nobody's. */
  hero: number;
  onlooker: boolean;
}

/** How a game has turned out for whoever holds some of its seats. A victory of anyone at the screen is the screen's. */
export function outcomeOf(
  { result, bots, view: { players, seat } }: Position,
  holds: (seat: number) => boolean,
): Outcome {
  const winner = result?.winner ?? -1;
  const here = players.filter((_, i) => i === seat || (holds(i) && !bots[i]));
  const looking = players[seat] ?? here[0];
  const onlooker = !looking;
  if (winner >= 0 && (onlooker || here.some(({ person }) => person === winner)))
    return { kind: "victory", hero: winner, onlooker };
  return { kind: looking?.out || winner >= 0 ? "defeat" : "open", hero: looking?.person ?? -1, onlooker };
}
