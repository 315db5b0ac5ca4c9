import type { AnswerForm, BattleForecast, UnitOption, ViewAttack, ViewUnitPrompt } from "../../api/types";
import { type Cell, otherSide, type Scene, sameCell, unitAt } from "../../model/game/battleScene";
import { type March, pathTo, stepToward } from "../../model/game/marches";
import type { CellOption } from "./HexField";

/** What picking a cell does, with all that the engine says of it. */
export interface Choice {
  kind: CellOption["kind"];
  cell: Cell;
  /** Today's move. For a march, its first step. */
  answer: AnswerForm;
  option?: UnitOption;
  attack?: ViewAttack;
  /** A march's cells, short of any enemy at its end. */
  path?: Cell[];
  tomorrow?: March;
}

export function choicesOf(scene: Scene, unitPrompt: ViewUnitPrompt, forecast: BattleForecast | undefined): Choice[] {
  const { side, unit, cells, attacks } = unitPrompt;
  if (scene.day === 0) return cells.map((cell) => ({ kind: "deploy", cell, answer: { prompt: "deploy", to: cell } }));

  const moves = cells.map((cell): Choice => {
    const answer: AnswerForm = { prompt: "unit", action: "move", to: cell };
    return { kind: "move", cell, answer, option: optionOf(forecast, answer) };
  });
  const strikes = attacks.flatMap((attack): Choice[] => {
    const cell = scene[otherSide(side)].units[attack.target]?.cell;
    const answer: AnswerForm = { prompt: "unit", action: "attack", target: attack.target };
    return cell ? [{ kind: "attack", cell, answer, option: optionOf(forecast, answer), attack }] : [];
  });
  const near = [...moves, ...strikes];
  const marches = forecast?.routes.flatMap(({ cell }): Choice[] => {
    const there = unitAt(scene, ...cell);
    if (there?.side === side || choiceAt(near, cell)) return [];
    const step = stepToward({ side, unit, goal: there ? { enemy: there.unit } : { cell } }, scene, forecast);
    const path = pathTo(forecast, cell).slice(0, there ? -1 : undefined);
    return step ? [{ ...step, kind: "march", cell, path }] : [];
  });
  return [...near, ...(marches ?? [])];
}

export const optionOf = (forecast: BattleForecast | undefined, { action, to, target }: AnswerForm) =>
  forecast?.options.find(
    ({ answer }) => answer.action === action && answer.target === target && `${answer.to}` === `${to}`,
  );

export const choiceAt = (choices: Choice[], cell: Cell | undefined): Choice | undefined =>
  choices.find((choice) => sameCell(choice.cell, cell));

const riskOrder = ["none", "possible", "expected"];

/** Whether another action of the unit is further from losing the battle. */
export const hasSaferOption = ({ options }: BattleForecast, { risk }: UnitOption): boolean =>
  options.some((other) => riskOrder.indexOf(other.risk) < riskOrder.indexOf(risk));
