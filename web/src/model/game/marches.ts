import type { AnswerForm, BattleForecast, UnitOption } from "../../api/types";
import { type Cell, otherSide, type Scene, type Side, sameCell } from "./battleScene";

/** A unit's order for the days to come. Each day's step is an ordinary move, so the game itself stores nothing. */
export interface March {
  side: Side;
  unit: number;
  /** A cell, or an enemy unit to follow. With neither, the unit holds its ground. */
  goal: { cell?: Cell; enemy?: number };
  /** The day of its next step, and where and how strong it should then be. After an undo, these no longer fit. */
  day: number;
  at: Cell;
  men: number;
  /** What was left of its way after the last step. */
  path: Cell[];
  commandThreatened: boolean;
  waited: boolean;
}

export type StopReason = "contact" | "ahead" | "danger" | "blocked";

/** The cells on the way to a goal, without the unit's own. It is empty if there is no way. */
export function pathTo({ routes }: BattleForecast, goal: Cell | undefined): Cell[] {
  const path: Cell[] = [];
  const stepTo = (cell: Cell | undefined) => routes.find((step) => sameCell(step.cell, cell));
  for (let step = stepTo(goal); step; step = stepTo(step.from)) path.unshift(step.cell);
  return path;
}

/** The option that begins a path. If a friend stands on its first cell, the unit waits. */
export function firstStep({ options }: BattleForecast, path: Cell[]): UnitOption | undefined {
  return options.find(({ answer, cell }) => answer.action === "move" && sameCell(cell, path[0])) ?? options[0];
}

export interface Step {
  answer: AnswerForm;
  /** The order for tomorrow, unless this step arrives. */
  tomorrow?: March;
}

/** Takes today's step toward a goal, whatever its danger. */
export function stepToward(
  { side, unit, goal }: Pick<March, "side" | "unit" | "goal">,
  scene: Scene,
  forecast: BattleForecast,
): (Step & { option: UnitOption; noWay: boolean }) | undefined {
  const enemy = goal.enemy === undefined ? undefined : scene[otherSide(side)].units[goal.enemy];
  const holds = !goal.cell && !enemy;
  const path = pathTo(forecast, enemy?.men ? enemy.cell : goal.cell);
  const option = firstStep(forecast, path);
  if (!option) return undefined;
  const moves = option.answer.action === "move";
  const tomorrow: March = {
    ...{ side, unit, goal, day: scene.day + 1, at: option.cell, men: scene[side].units[unit]?.men ?? 0 },
    path: moves ? path.slice(1) : path,
    commandThreatened: option.command_worst > 0,
    waited: !holds && !moves,
  };
  const arrives = sameCell(option.cell, goal.cell);
  return {
    answer: option.answer,
    tomorrow: arrives ? undefined : tomorrow,
    option,
    noWay: !holds && path.length === 0,
  };
}

/** Whether an order belongs to this moment of the battle. */
export function isDue(march: March, scene: Scene): boolean {
  return march.day === scene.day && sameCell(march.at, scene[march.side].units[march.unit]?.cell);
}

/** Today's step of an order that is due, or why the player must decide. */
export function continueMarch(march: March, scene: Scene, forecast: BattleForecast): Step | StopReason {
  const step = stepToward(march, scene, forecast);
  if (forecast.options[0]?.contact) return "contact";
  if (!step || step.noWay || (march.waited && step.tomorrow?.waited)) return "blocked";
  if (step.option.contact) return "ahead";
  const weakened = (scene[march.side].units[march.unit]?.men ?? 0) < march.men;
  const newThreat = step.option.command_worst > 0 && !march.commandThreatened;
  return weakened || newThreat || step.option.risk !== "none" ? "danger" : step;
}
