import { computed, signal } from "@preact/signals";
import { PuzzleApi, type PuzzleSource } from "../../api/puzzles";
import type { AnswerForm, PuzzleAttempt, PuzzleDetails, SolvedPuzzle } from "../../api/types";
import type { Feedback } from "./feedback";
import { Session } from "./session";

export type PuzzleHelp = SolvedPuzzle["help"];

/** How long each move of the solution is pointed out before it is played. */
const solutionPause = 1100;

/** What a puzzle's page does as it is played. */
export interface PuzzleListener {
  /** The answers to come back to after a reload. */
  onProgress: (answers: AnswerForm[]) => void;
  onHelp: (puzzle: PuzzleDetails, help: PuzzleHelp) => void;
  onSolved: (puzzle: PuzzleDetails) => void;
}

const keyOf = ({ action, to, target, gold }: AnswerForm) =>
  JSON.stringify([action, action === "move" && to, action !== "move" && (target ?? 0), gold ?? 0]);

/** One puzzle on the battle's own screen. */
export class PuzzleSession extends Session {
  override readonly playsMoves = false;
  declare readonly api: PuzzleApi;
  readonly attempt = signal<PuzzleAttempt | undefined>(undefined);
  readonly answers = signal<AnswerForm[]>([]);
  /** Set from the start of the solution until the player takes over, so that its end is not his. */
  readonly watching = signal<symbol | undefined>(undefined);
  /** The move that is pointed out on the board. */
  readonly pointer = signal<AnswerForm | undefined>(undefined);
  /** How many of the player's answers agree with the solution. */
  private readonly agreed = computed(() => {
    const solution = this.attempt.value?.puzzle.solution ?? [];
    const differs = this.answers.value.findIndex((answer, i) => keyOf(answer) !== keyOf(solution[i] ?? answer));
    return differs < 0 ? this.answers.value.length : differs;
  });
  readonly followsSolution = computed(() => this.agreed.value === this.answers.value.length);
  readonly hinted = signal(false);
  /** Counts the times that moves were taken back. The board then starts afresh, and forgets its marches. */
  readonly rewinds = signal(0);
  private movesShown = 0;

  constructor(
    source: PuzzleSource,
    feedback: Feedback,
    private readonly listener: PuzzleListener,
  ) {
    super(new PuzzleApi(source), feedback);
    this.api.onPlayed = (attempt, answers) => this.notePlayed(attempt, answers);
  }

  /** Opens the puzzle after some answers, or at its start if they no longer fit. */
  async resume(answers: AnswerForm[]): Promise<void> {
    this.api.answers = answers;
    await this.open();
    if (answers.length > 0 && this.problem.value?.status === 422) await this.resume([]);
  }

  override close(): void {
    this.watching.value = undefined;
    super.close();
  }

  override async answer(answer: AnswerForm): Promise<boolean> {
    return !this.watching.value && this.move({ answer });
  }

  override undo(): Promise<boolean> {
    return this.goBack((answers) => answers.slice(0, -1));
  }

  restart(): Promise<boolean> {
    return this.goBack(() => []);
  }

  showHint(): void {
    this.hinted.value = true;
    if (this.attempt.value) this.listener.onHelp(this.attempt.value.puzzle, "hint");
  }

  /** Points out the solution's next move. If the player has left the solution, it first goes back to where he did. */
  async showMove(): Promise<void> {
    const puzzle = this.attempt.value?.puzzle;
    if (!puzzle || this.pointer.value) return;
    if (!(await this.goBack((answers) => answers.slice(0, this.agreed.value)))) return;
    this.listener.onHelp(puzzle, this.movesShown++ === 0 ? "hint" : "solution");
    this.pointer.value = puzzle.solution[this.answers.value.length];
  }

  async watchSolution(): Promise<void> {
    const puzzle = this.attempt.value?.puzzle;
    if (!puzzle || !(await this.restart())) return;
    this.listener.onHelp(puzzle, "solution");
    const run = Symbol();
    this.watching.value = run;
    for (const answer of puzzle.solution) {
      this.pointer.value = answer;
      await new Promise((resolve) => setTimeout(resolve, solutionPause));
      const played = this.watching.value === run && (await this.move({ answer }));
      if (this.watching.value !== run) return;
      if (!played) return this.stopWatching();
    }
  }

  stopWatching(): void {
    this.watching.value = this.pointer.value = undefined;
  }

  /** Cuts short whatever is being shown, a result too, and goes to an earlier point. */
  private async goBack(earlier: (answers: AnswerForm[]) => AnswerForm[]): Promise<boolean> {
    const resumePlayback = this.playback.suspend();
    // A move of the solution that is still on its way must not count as the player's.
    if (this.watching.value) this.watching.value = Symbol();
    const went = await this.run(async () => {
      this.stopWatching();
      await this.jumpTo(await this.api.play(earlier(this.answers.value)));
      this.rewinds.value++;
    });
    resumePlayback();
    return went;
  }

  private notePlayed(attempt: PuzzleAttempt, answers: AnswerForm[]) {
    [this.attempt.value, this.answers.value, this.pointer.value] = [attempt, answers, undefined];
    if (this.watching.value) return;
    this.listener.onProgress(attempt.outcome ? [] : answers);
    if (attempt.outcome?.solved) this.listener.onSolved(attempt.puzzle);
  }
}
