import type { Event, Position } from "../../api/types";
import { Names } from "./names";

function newOwnerIn({ kind, data }: Event): [fief: number, person: number] | undefined {
  if (kind === "fief_taken") return [data.fief, data.to];
  if (kind === "auction_won" || kind === "lord_rose") return [data.fief, data.person];
  return kind === "vacated" ? [data.fief, -1] : undefined;
}

/** The land as it was at an event between two positions, for the map behind a scene. It asks nothing, and has no battle. */
export function backdropAt({ id, year, season }: Event, before: Position, after: Position): Position {
  const ownersBy = (events: Event[]) => new Map(events.map(newOwnerIn).filter((change) => change !== undefined));
  const earlier = ownersBy(after.events.filter((event) => event.id <= id));
  const later = ownersBy(after.events.filter((event) => event.id > id));
  const names = new Names(after);
  const fiefs = after.view.fiefs.map((fief, i) => {
    const was = before.view.fiefs[i];
    if (!was || !later.has(i)) return fief;
    const person = earlier.get(i) ?? was.person;
    return person === was.person ? was : { ...was, person, mine: names.isMe(person), capital: false };
  });
  const view = { ...after.view, year, season, fiefs, battle: undefined };
  return { ...after, revision: before.revision, prompt: undefined, result: undefined, view };
}
