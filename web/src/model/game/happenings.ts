import type {
  BattleOpened,
  Event,
  LordDied,
  Ordered,
  Rising,
  Targeted,
  Treachery,
  Unrest,
  WarBegan,
  WarEnded,
} from "../../api/types";

/** A war, a rising or a death, with its cause and all that came of it. */
export interface Happening {
  /** Its events, in order. */
  events: [Event, ...Event[]];
  /** Where it happened. */
  fief: number;
  /** The seat's order that caused it. */
  order?: Ordered;
  war?: WarBegan;
  motive?: Targeted["why"];
  battle?: { id: number; data: BattleOpened };
  result?: WarEnded;
  /** A riot or a revolt that was decided without a battle. */
  rising?: Rising;
  /** Known only of the seat's own fiefs. */
  unrest?: Unrest["why"];
  treachery?: Treachery;
  death?: LordDied;
  /** The fiefs that changed hands, or lost their lord. */
  fiefs: number[];
  /** The rebel who became a lord. */
  successor?: number;
}

export const firstId = ({ events }: Happening): number => events[0].id;
export const lastId = ({ events }: Happening): number => (events.at(-1) ?? events[0]).id;

export const isUndecided = ({ war, result }: Happening): boolean => war !== undefined && result === undefined;

const isByRebels = ({ war, rising }: Happening) =>
  rising !== undefined || war?.kind === "riot" || war?.kind === "revolt";

/** What an event adds to the happening just before it, if it belongs to it. */
function additionTo(current: Happening, { id, kind, data }: Event): Partial<Happening> | undefined {
  const previous = current.events.at(-1)?.kind;
  switch (kind) {
    case "war_began":
      return !current.war && (previous === "ordered" ? !current.death : current.treachery?.stage === "begun")
        ? { war: data, fief: data.target }
        : undefined;
    case "targeted":
      return { motive: data.why };
    case "battle_opened":
      return isUndecided(current) ? { battle: { id, data } } : undefined;
    case "war_ended":
      return isUndecided(current) ? { result: data } : undefined;
    case "treachery":
      return data.stage !== "begun" && current.war?.kind === "honnoji" ? { treachery: data } : undefined;
    case "lord_died": {
      const inWar = previous === "war_ended" && !["sickness", "old_age", "assassinated"].includes(data.cause);
      return inWar || (current.rising?.prevailed && current.fief === data.fief) ? { death: data } : undefined;
    }
    case "fief_taken":
    case "vacated":
      return { fiefs: [...current.fiefs, data.fief] };
    case "lord_rose":
      return isByRebels(current) && current.fief === data.fief ? { successor: data.person } : undefined;
    case "ordered":
      return data.result === "killed" && current.death && !current.order ? { order: data } : undefined;
    default:
      return undefined;
  }
}

function beginningOf({ kind, data }: Event): (Partial<Happening> & { fief: number }) | undefined {
  switch (kind) {
    case "ordered":
      return data.result === "marched" ? { order: data, fief: Number(data.answer.to) } : undefined;
    case "war_began":
      return { war: data, fief: data.target };
    // The events may start in the middle of a war.
    case "war_ended":
      return { war: data, result: data, fief: data.target };
    case "rising":
      return { rising: data, fief: data.fief };
    case "treachery":
      return { treachery: data, fief: -1 };
    case "lord_died":
      return { death: data, fief: data.fief };
    default:
      return undefined;
  }
}

/** Gathers the events of each war, rising and death. */
export function happeningsOf(events: Event[]): Happening[] {
  const all: Happening[] = [];
  const unrest = new Map<number, Unrest["why"]>();
  let current: Happening | undefined;
  for (const event of events) {
    if (event.kind === "season") unrest.clear();
    if (event.kind === "unrest") unrest.set(event.data.fief, event.data.why);
    const addition = current && additionTo(current, event);
    const beginning = beginningOf(event);
    if (current && addition) {
      Object.assign(current, addition).events.push(event);
    } else if (beginning) {
      current = { events: [event], fiefs: [], ...beginning };
      if (isByRebels(current)) current.unrest = unrest.get(current.fief);
      all.push(current);
    } else if (current && !isUndecided(current)) {
      current = undefined;
    }
  }
  return all;
}

/** Who came off best and worst. Rebels and nature are -1. While a war is undecided, they are its attacker and defender. */
export function partiesOf({ war, result, death, successor }: Happening): { winner: number; loser: number } {
  if (!war) return { winner: successor ?? -1, loser: death?.person ?? -1 };
  const attacker = successor ?? war.attacker;
  return result?.winner === "defender"
    ? { winner: war.defender, loser: attacker }
    : { winner: attacker, loser: war.defender };
}
