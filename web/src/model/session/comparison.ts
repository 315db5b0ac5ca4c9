import { batch, signal } from "@preact/signals";
import type { PlaceApi } from "../../api/analysis";
import { retryWhileBusy } from "../../api/lab";
import { ApiError, problemOf } from "../../api/problems";
import type { AnswerForm, Problem, WhatIfResult } from "../../api/types";

/** The games played from each answer, at first and each time that the player asks for more. */
const rounds = [50, 200, 1000];
const maxOwnAnswers = 6;

/** The comparison of answers at the prompt that is shown. */
export class Comparison {
  /** It fills in while the games are played. */
  readonly result = signal<WhatIfResult | undefined>(undefined);
  /** From 0 to 1, while they are. */
  readonly progress = signal<number | undefined>(undefined);
  readonly problem = signal<Problem | undefined>(undefined);

  private answers: AnswerForm[] = [];
  private request?: AbortController;

  constructor(private readonly api: PlaceApi) {}

  /** The number of games that `run` would play to next, unless the most have been played. */
  get nextRound(): number | undefined {
    return rounds.find((games) => games > (this.result.value?.games ?? 0));
  }

  /** Adds one of the player's own. Past the limit, it replaces his oldest. */
  add(answer: AnswerForm): Promise<void> {
    const others = this.answers.filter((other) => JSON.stringify(other) !== JSON.stringify(answer));
    const answers = [...others, answer].slice(-maxOwnAnswers);
    return this.run(rounds[0], answers);
  }

  /** The server remembers the games already played, so only the new ones take time. */
  async run(games = this.nextRound ?? 0, answers = this.answers): Promise<void> {
    this.stop();
    const request = new AbortController();
    this.request = request;
    batch(() => {
      this.progress.value = 0;
      this.problem.value = undefined;
    });
    try {
      for await (const line of retryWhileBusy(this.api.whatIf(answers, games), request.signal)) {
        if (request.signal.aborted) return;
        if (line.problem) throw new ApiError(line.problem);
        this.answers = answers;
        batch(() => {
          this.progress.value = line.progress;
          this.result.value = line.result ?? line.partial;
        });
      }
    } catch (error) {
      if (!request.signal.aborted) this.problem.value = problemOf(error);
    }
    if (!request.signal.aborted) this.progress.value = undefined;
  }

  /** Keeps the result so far. */
  stop(): void {
    this.request?.abort();
    this.progress.value = undefined;
  }

  clear(): void {
    this.stop();
    this.answers = [];
    this.result.value = this.problem.value = undefined;
  }
}
