import { type Happening, isUndecided, partiesOf } from "./happenings";
import type { Names } from "./names";

/** In a land of no more fiefs, nothing is far away. */
const smallLand = 20;

/** From this importance up, a happening gets a scene. */
export const greatImportance = 45;
/** The seat's own affairs start here. Those that change nothing, such as a war that the defender wins, get no more. */
export const ownImportance = 60;
/** More scenes in a row would be a chore. The news has the rest. */
export const maxScenes = 3;

/** Whether the seat's own order was behind it. A finished game shows every player's orders, without saying whose they were. */
export function isOwnOrder({ order }: Happening, { position }: Names): boolean {
  return order !== undefined && (!position.result || position.view.players.length === 1);
}

export function concernsMe(happening: Happening, names: Names): boolean {
  const { winner, loser } = partiesOf(happening);
  const { treachery, unrest } = happening;
  const people = [winner, loser, treachery?.heir ?? -1];
  return people.some((person) => names.isMe(person)) || unrest !== undefined || isOwnOrder(happening, names);
}

export function bordersMe(fiefs: number[], { position: { scenario, view } }: Names): boolean {
  return fiefs.some((fief) => scenario.fiefs[fief]?.neighbours.some((other) => view.fiefs[other]?.mine));
}

function importanceToMe(happening: Happening, names: Names): number {
  const { death, fiefs, treachery, successor } = happening;
  if (treachery || (death && names.isMe(death.person))) return 100;
  if (isUndecided(happening)) return 95;
  if (death) return 85 + Math.min(fiefs.length, 9);
  if (fiefs.length === 0 && successor === undefined) return ownImportance;
  return names.isMe(partiesOf(happening).winner) ? 75 : 82;
}

/** How much a happening matters to the seat, from 0 to 100. */
export function importanceOf(happening: Happening, names: Names): number {
  if (concernsMe(happening, names)) return importanceToMe(happening, names);
  const { death, fief, fiefs, treachery } = happening;
  const { scenario, view } = names.position;
  const isNear = bordersMe([fief, ...fiefs], names);
  if (treachery) return 59;
  if (isUndecided(happening)) return 44;
  if (!death) return (fiefs.length > 0 ? 14 : 4) + (isNear ? 22 : 0);

  const isPlayer = view.players.some(({ person }) => person === death.person);
  const isGreat = isPlayer || fiefs.length >= Math.max(3, scenario.fiefs.length / 10);
  // Made-up lords rise and fall all the time.
  const isKnown = death.person < scenario.lords.length || fiefs.length > 1;
  const matters = isGreat || (isKnown && (isNear || scenario.fiefs.length <= smallLand));
  return (matters ? greatImportance : 18) + (isNear ? 5 : 0) + Math.min(fiefs.length, 9);
}

/** The few happenings that deserve a scene, in the order in which they happened. */
export function greatest(happenings: Happening[], names: Names, most = maxScenes): Happening[] {
  const chosen = happenings
    .filter((happening) => importanceOf(happening, names) >= greatImportance)
    .sort((a, b) => importanceOf(b, names) - importanceOf(a, names))
    .slice(0, most);
  return happenings.filter((happening) => chosen.includes(happening));
}
