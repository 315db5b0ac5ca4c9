import { siteUrl } from "../../api/client";
import type { KeptPuzzle, PuzzleDetails, PuzzleEntry, SolvedPuzzle } from "../../api/types";
import { isHosted } from "../../model/app/server";
import { stored } from "../../model/app/stored";
import { loadCourse, nextPuzzle } from "../../model/puzzles/course";
import { loadRecords, markSolved } from "../../model/setup/records";

type Help = SolvedPuzzle["help"];

/** The tutorial is offered until the player answers, opens a puzzle, or fights a battle. */
export const tutorialOffered = stored("tutorialOffered", false);

/** The help seen in each puzzle. It is remembered so that a reload does not hide it. */
const helpSeen = stored<Record<string, Help>>("puzzleHelp", {});
/** A hosted server keeps no records, so there the browser does. */
const solvedHere = stored<Record<string, Help>>("puzzlesSolved", {});

export interface Progress {
  course: PuzzleEntry[];
  /** The least help with which each puzzle was solved, by id. */
  solved: Map<string, Help>;
  kept: KeptPuzzle[];
}

export async function loadProgress(signal?: AbortSignal): Promise<Progress> {
  const [course, { solved, kept }] = await Promise.all([loadCourse(signal), loadRecords(signal)]);
  const recorded = solved.map(({ puzzle, help }) => [puzzle, help] as const);
  return { course, kept, solved: new Map(isHosted() ? Object.entries(solvedHere.value) : recorded) };
}

export const nextUnsolved = ({ course, solved }: Progress, after = 0): PuzzleEntry | undefined =>
  nextPuzzle(course, [...solved.keys()], after);

export const puzzleLink = (code: string): string => siteUrl(`#/puzzle/${code}`);

/** A code ends with its check characters, so its end tells it from others. */
const helpKey = ({ entry, code }: PuzzleDetails) => entry?.id ?? code.slice(-12);

export function noteHelp(puzzle: PuzzleDetails, help: Help): void {
  if (helpSeen.value[helpKey(puzzle)] !== "solution") helpSeen.value = { ...helpSeen.value, [helpKey(puzzle)]: help };
}

/** Records a puzzle of the course, or a kept one, as solved. */
export async function noteSolved(puzzle: PuzzleDetails): Promise<void> {
  const help = helpSeen.value[helpKey(puzzle)] ?? "none";
  const id = puzzle.entry?.id ?? (await loadRecords()).kept.find(({ code }) => code === puzzle.code)?.id;
  if (id && isHosted()) solvedHere.value = { [id]: help, ...solvedHere.value };
  else if (id) await markSolved(id, help);
}
