import { api, unwrap } from "./client";
import { GameApi, whole } from "./game";
import type { AnswerForm, Event, Move, Position, PuzzleAttempt } from "./types";

/** A puzzle of the course, or one that a code holds. */
export type PuzzleSource = { id: string } | { code: string };

export const puzzleOf = (id: string, query: { seat: number; opening: number; day: number }, signal: AbortSignal) =>
  unwrap(api.GET("/api/v1/games/{id}/puzzle", { params: { path: { id }, query }, signal }));

/** Answers a battle screen's questions from a puzzle. Nothing is stored: each request sends every answer so far. */
export class PuzzleApi extends GameApi {
  /** The answers that led to the latest position. */
  answers: AnswerForm[] = [];
  onPlayed?: (attempt: PuzzleAttempt, answers: AnswerForm[]) => void;
  private revision = 0;

  constructor(private readonly source: PuzzleSource) {
    super("");
  }

  override position(): Promise<Position> {
    return this.play(this.answers);
  }

  override async move(known: Position, { answer }: Move): Promise<Position> {
    const position = await this.play(answer ? [...this.answers, answer] : this.answers);
    return { ...position, events: position.events.slice(known.event_count) };
  }

  override async events(): Promise<Event[]> {
    return [];
  }

  /** A puzzle has no map to forecast. */
  override outlook(): Promise<never> {
    return Promise.reject(new Error("a puzzle has no outlook"));
  }

  async play(answers: AnswerForm[]): Promise<Position> {
    const attempt = await unwrap(api.POST("/api/v1/puzzles/attempt", { body: { ...this.source, answers } }));
    this.answers = answers;
    this.onPlayed?.(attempt, answers);
    // As in a game, the revision also rises when a move is taken back.
    return { ...whole(attempt.position), revision: this.revision++ };
  }
}
