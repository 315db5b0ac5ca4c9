import type { Scenario } from "../../api/types";
import { colourDistance } from "./colourDistance";
import { clanColour, shades } from "./dyes";
import { type Headwear, headwears, knownHeadwear, ownHeadwear, reservedHeadwear } from "./headwear";

/** What tells a house from its neighbours at a glance. */
export interface Look {
  colour: string;
  headwear: Headwear;
}

/** By person. */
export type Looks = Record<number, Look>;

/** Who holds what. */
export interface Land {
  people: { clan: string; name: string }[];
  /** Each fief's lord, or -1. */
  owners: number[];
  fiefs: { neighbours: number[] }[];
  /** The players' lords, who are the last to change their looks. */
  players?: number[];
}

/** Neighbours' colours are at least so far apart. */
export const minColourDistance = 20;
/** Colours as close as this can hardly be told apart, even side by side. */
const sameColourDistance = 6;

export function ownLook({ people }: Pick<Land, "people">, person: number): Look {
  const { clan = "Rebels", name = "" } = people[person] ?? {};
  return { colour: clanColour(clan, Math.max(0, person)), headwear: ownHeadwear(name) };
}

/** One part of a look, and how to choose another. */
interface Trait<T> {
  choices: readonly T[];
  /** From 0, which is none, up to 1 for two that are the same. */
  likeness(a: T, b: T): number;
  /** What counts against changing from one to another, given what all the other houses have. */
  cost(from: T, to: T, all: T[]): number;
}

const colours: Trait<string> = {
  choices: shades,
  likeness: (a, b) => Math.max(0, 1 - colourDistance(a, b) / minColourDistance),
  // The nearest shade leaves a house easiest to recognise.
  cost: (from, to, all) =>
    colourDistance(from, to) / 8 + all.filter((other) => colourDistance(to, other) < sameColourDistance).length,
};

const headwear: Trait<Headwear> = {
  choices: headwears,
  likeness: (a, b) => Number(a === b),
  cost: (_, to, all) => (reservedHeadwear.includes(to) ? 50 : all.filter((other) => other === to).length / 10),
};

function neighboursByLord({ owners, fiefs }: Land): Map<number, Set<number>> {
  const all = new Map(owners.filter((owner) => owner >= 0).map((owner) => [owner, new Set<number>()]));
  for (const [fief, owner] of owners.entries()) {
    for (const other of (fiefs[fief]?.neighbours ?? []).map((i) => owners[i] ?? -1)) {
      if (other < 0 || owner < 0 || other === owner) continue;
      all.get(owner)?.add(other);
      all.get(other)?.add(owner);
    }
  }
  return all;
}

/** Each lord keeps what he has unless an earlier neighbour's is like it. The rest then choose, with the next borders in mind. */
function tellApart<T>(wanted: [number, T][], neighbours: Map<number, Set<number>>, trait: Trait<T>): Map<number, T> {
  const given = new Map<number, T>();
  const around = (lord: number) => [...(neighbours.get(lord) ?? [])];
  const clash = (choice: T, lords: number[]) =>
    lords.reduce((sum, lord) => {
      const theirs = given.get(lord);
      return sum + (theirs === undefined ? 0 : trait.likeness(choice, theirs));
    }, 0);

  for (const [lord, own] of wanted) if (clash(own, around(lord)) === 0) given.set(lord, own);
  for (const [lord, own] of wanted.filter(([lord]) => !given.has(lord))) {
    const [near, all] = [around(lord), [...given.values()]];
    const nextNear = [...new Set(near.flatMap(around))];
    const clashes = trait.choices.map((choice) => ({ choice, clash: clash(choice, near) }));
    const least = Math.min(...clashes.map(({ clash }) => clash));
    const [best] = clashes
      .filter(({ clash }) => clash === least)
      .map(({ choice }) => ({ choice, cost: 3 * clash(choice, nextNear) + trait.cost(own, choice, all) }))
      .sort((a, b) => a.cost - b.cost);
    given.set(lord, best?.choice ?? own);
  }
  return given;
}

/** The looks of the lords who hold land. Each keeps the look that he had, unless a greater neighbour's is like it. */
export function settleLooks(land: Land, had: Looks = {}): Looks {
  const neighbours = neighboursByLord(land);
  const lords = [...neighbours.keys()].map((person) => ({
    person,
    look: had[person] ?? ownLook(land, person),
    isPlayer: Number(land.players?.includes(person) ?? false),
    isKnown: Number(knownHeadwear.has(land.people[person]?.name ?? "")),
    isSettled: Number(person in had),
    fiefs: land.owners.filter((owner) => owner === person).length,
    borders: neighbours.get(person)?.size ?? 0,
  }));
  lords.sort(
    (a, b) => b.isPlayer - a.isPlayer || b.isSettled - a.isSettled || b.fiefs - a.fiefs || b.borders - a.borders,
  );
  const dyed = tellApart(
    lords.map(({ person, look }) => [person, look.colour]),
    neighbours,
    colours,
  );
  lords.sort((a, b) => b.isPlayer - a.isPlayer || b.isKnown - a.isKnown);
  const dressed = tellApart(
    lords.map(({ person, look }) => [person, look.headwear]),
    neighbours,
    headwear,
  );
  return Object.fromEntries(
    lords.map(({ person, look }) => [
      person,
      { colour: dyed.get(person) ?? look.colour, headwear: dressed.get(person) ?? look.headwear },
    ]),
  );
}

const starts = new WeakMap<Scenario, Looks>();

/** The looks with which a scenario begins. */
export function startingLooks(scenario: Scenario): Looks {
  const { lords, fiefs } = scenario;
  const looks = starts.get(scenario) ?? settleLooks({ people: lords, fiefs, owners: fiefs.map(({ owner }) => owner) });
  starts.set(scenario, looks);
  return looks;
}
