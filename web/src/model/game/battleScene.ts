import type { BattleClosed, BattleOpened, Event, Stores, ViewBattle } from "../../api/types";

export type Side = "attacker" | "defender";

/** Plays once, when its id changes. */
export interface BattleClash {
  id: string | number;
  from: [x: number, y: number];
  to: [x: number, y: number];
  /** The men lost by the striker, then by the struck. */
  losses: [number, number];
}

export type Cell = readonly [x: number, y: number];

export const sameCell = (a: Cell | undefined, b: Cell | undefined): boolean =>
  a !== undefined && a[0] === b?.[0] && a[1] === b[1];

/** A unit. It has no cell until it is deployed, and no men once it is gone. */
export interface Unit {
  men: number;
  cell?: Cell;
}

export interface Force extends Stores {
  person: number;
  led: boolean;
  /** The days that its rice lasts. The events of earlier releases do not say. */
  riceDays?: number;
  units: Unit[];
}

/** A battle at one moment: the live one, or one rebuilt from events. */
export interface Scene {
  kind: BattleOpened["kind"];
  source: number;
  target: number;
  field: string;
  /** 0 during deployment. */
  day: number;
  attacker: Force;
  defender: Force;
  /** The unit that acted last. */
  acting?: { side: Side; unit: number };
  clash?: BattleClash;
  result?: BattleClosed;
}

export const sides = ["attacker", "defender"] as const;
export const otherSide = (side: Side): Side => (side === "attacker" ? "defender" : "attacker");

/** The events that only the battlefield shows. */
export const battleEventKinds: Event["kind"][] = [
  "deployed",
  "day_ended",
  "castle_held",
  "unit_moved",
  "clashed",
  "bribed",
  "fled",
  "battle_closed",
];

export function liveScene({ kind, source, target, field, day, armies }: ViewBattle): Scene {
  const force = (side: 0 | 1): Force => {
    const { person, led, men, gold, rice, units, sizes, rice_days } = armies[side];
    const placed = sizes.map((size, u) => ({ men: size, cell: units[u]?.men ? units[u].cell : undefined }));
    return { person, led, men, gold, rice, riceDays: rice_days, units: placed };
  };
  return { kind, source, target, field, day, attacker: force(0), defender: force(1) };
}

export function openingScene(opened: BattleOpened): Scene {
  const { kind, source, target, field, persons, led, stores, units, rice_days } = opened;
  const force = (side: 0 | 1): Force => ({
    ...stores[side],
    person: persons[side],
    led: led[side],
    riceDays: rice_days?.[side],
    // The generated type wrongly nests an array of arrays once more.
    units: units[side].flat().map((men) => ({ men })),
  });
  return { kind, source, target, field, day: 0, attacker: force(0), defender: force(1) };
}

function changeMen(force: Force, unit: number, by: number) {
  const changed = force.units[unit];
  if (changed) changed.men += by;
  force.men += by;
}

/** Returns the scene after an event. It only copies the figures that the event carries. */
export function advance(before: Scene, event: Event): Scene {
  const copy = (force: Force) => ({ ...force, units: force.units.map((unit) => ({ ...unit })) });
  const scene: Scene = {
    ...before,
    attacker: copy(before.attacker),
    defender: copy(before.defender),
    clash: undefined,
  };
  switch (event.kind) {
    case "deployed":
    case "unit_moved": {
      const { side, unit, cell } = event.data;
      Object.assign(scene[side].units[unit] ?? {}, { cell });
      scene.acting = { side, unit };
      break;
    }
    case "clashed": {
      const { side, unit, target, losses } = event.data;
      const [from, to] = [scene[side].units[unit]?.cell, scene[otherSide(side)].units[target]?.cell];
      changeMen(scene[side], unit, -losses[0]);
      changeMen(scene[otherSide(side)], target, -losses[1]);
      scene.acting = { side, unit };
      scene.clash = from && to && { id: event.id, from: [...from], to: [...to], losses };
      break;
    }
    case "bribed":
      scene[event.data.side].gold -= event.data.gold;
      changeMen(scene[event.data.side], 0, event.data.men);
      changeMen(scene[otherSide(event.data.side)], event.data.target, -event.data.men);
      break;
    case "day_ended":
      scene.day = event.data.day + 1;
      for (const side of [0, 1] as const) {
        const { men, gold, rice } = event.data.hosts[side];
        Object.assign(scene[sides[side]], { men, gold, rice, riceDays: event.data.rice_days?.[side] });
      }
      break;
    case "battle_closed":
      Object.assign(scene, { result: event.data, day: event.data.days, acting: undefined });
      break;
  }
  return scene;
}

/** Returns the unit on a cell. */
export function unitAt(scene: Scene, x: number, y: number): { side: Side; unit: number; men: number } | undefined {
  return sides
    .flatMap((side) => scene[side].units.map(({ men, cell }, unit) => ({ side, unit, men, cell })))
    .find(({ men, cell }) => men > 0 && cell?.[0] === x && cell[1] === y);
}
