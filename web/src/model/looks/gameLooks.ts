import type { Position } from "../../api/types";
import { gameMemory } from "../app/gameMemory";
import { headwears } from "./headwear";
import { type Land, type Looks, settleLooks, startingLooks } from "./looks";

function isLooks(value: unknown): value is Looks {
  return (
    value instanceof Object &&
    Object.values(value).every((look) => /^#[\da-f]{6}$/.test(look?.colour) && headwears.includes(look.headwear))
  );
}

/** A house that had to change its look keeps the new one, after a reload too. */
const remembered = gameMemory("looks.1", isLooks);

/** Scenes and the timeline need the looks of the dead, but a long game has hundreds. */
const maxDead = 80;

let latest: { key: string; looks: Looks } | undefined;

export const landOf = (
  { people, scenario, view }: Position,
  owners = view.fiefs.map(({ person }) => person),
): Land => ({
  people,
  owners,
  fiefs: scenario.fiefs,
  players: view.players.map(({ person }) => person),
});

/** The looks of a game's lords, which follow from those that they last had at this screen. */
export function looksIn(position: Position): Looks {
  const land = landOf(position);
  const key = `${position.id} ${position.scenario.name} ${land.owners}`;
  if (key === latest?.key) return latest.looks;
  // A position of the Lab that is not stored has no id.
  const had = (position.id && remembered.get(position.id)) || startingLooks(position.scenario);
  const living = settleLooks(land, had);
  const dead = Object.entries(had).filter(([person]) => !(person in living));
  latest = { key, looks: { ...Object.fromEntries(dead.slice(-maxDead)), ...living } };
  if (position.id) remembered.set(position.id, latest.looks);
  return latest.looks;
}
