import type { AnswerForm, PuzzleDetails, PuzzleOutcome } from "../../api/types";
import { otherSide, type Scene } from "../../model/game/battleScene";
import { cellName, type Names, unitName } from "../../model/game/names";
import { t } from "../../model/i18n";

/** The names that a puzzle's sentences use. */
export interface Cast {
  fief: string;
  lord: string;
  enemy: string;
}

export const castOf = ({ side }: PuzzleDetails, scene: Scene, names: Names): Cast => ({
  fief: names.fief(scene.target),
  lord: names.person(scene[side].person),
  enemy: names.person(scene[otherSide(side)].person),
});

export function goalText({ side, day, escape_from, solution_end }: PuzzleDetails, cast: Cast): string {
  // Only the course has shown that a battle cannot be won, and only it has such goals.
  if (escape_from) return t(`puzzle.goal.${escape_from > day ? "holdOut" : "escape"}`, { ...cast, day: escape_from });
  const par = solution_end ? t("puzzle.par", { day: solution_end.day }) : t("puzzle.noWin");
  return `${t(`puzzle.goal.${side}`, { ...cast })} ${par}`;
}

export function plainText({ solved, ending, day }: PuzzleOutcome): string {
  if (solved) return t("puzzle.plain.wins");
  return t(`puzzle.plain.${ending === "starved" || ending === "time" || ending === "flight" ? ending : "fell"}`, {
    day,
  });
}

const nameInSentence = (unit: number) => (unit === 0 ? t("puzzle.commandUnit") : unitName(unit));

/** The hint or the explanation, filled in with what the miner found in this position. */
export function ideaText(puzzle: PuzzleDetails, part: "hint" | "why", cast: Cast): string | undefined {
  if (!puzzle.idea) return undefined;
  const { kind, day, unit, target, cell, figures } = puzzle.idea;
  return t(`idea.${kind}.${part}`, {
    ...cast,
    day,
    unit: nameInSentence(unit),
    target: nameInSentence(target),
    cell: cellName(cell),
    a: figures[0],
    b: figures[1],
    last: puzzle.solution_end?.day ?? day,
    plain: puzzle.plain_end.day,
  });
}

export function moveText({ action = "pass", to, target = 0, gold = 0 }: AnswerForm, unit: number): string {
  const cell = Array.isArray(to) ? cellName([to[0], to[1]]) : "";
  return t(`puzzle.move.${action}`, { unit: unitName(unit), target: unitName(target), cell, gold });
}
