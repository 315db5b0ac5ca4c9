import { api, unwrap } from "../../api/client";
import type { PuzzleEntry } from "../../api/types";
import { nameOf, t } from "../i18n";

export const loadCourse = async (signal?: AbortSignal): Promise<PuzzleEntry[]> =>
  (await unwrap(api.GET("/api/v1/puzzles", { signal }))).puzzles;

/** The first unsolved puzzle after a number of the course, going round to its start. */
export function nextPuzzle(course: PuzzleEntry[], solved: string[], after = 0): PuzzleEntry | undefined {
  const unsolved = course.filter(({ id, number }) => !solved.includes(id) && number !== after);
  return unsolved.find(({ number }) => number > after) ?? unsolved[0];
}

export const puzzleTitle = ({ theme, place }: PuzzleEntry): string =>
  t("puzzle.title", { theme: t(`puzzle.theme.${theme}`), fief: nameOf(place) });
