import { api, unwrap } from "./client";
import { type EventQuery, GameApi, whole } from "./game";
import { jsonLines, type LabJob } from "./lab";
import type { AnswerForm, LabLineWhatIfResult, LabPlace, LabPosition, Position, Proposal } from "./types";

/** Answers a game screen's questions from one prompt of a game, past or present. It stores nothing. */
export class PlaceApi extends GameApi {
  /** The latest position that was fetched, with its place in the game. */
  latest?: LabPosition;

  constructor(private place: LabPlace) {
    super(place.game ?? "");
  }

  override async position(): Promise<Position> {
    return whole((await this.fetchPosition(this.place)).position);
  }

  /** Moves to another prompt of the same seat. Given the position before it, it brings the events between them. */
  async moveTo(at: number, known?: Position) {
    const place = { ...this.place, at };
    return (await this.fetchPosition(place, { brief: true, from: known?.event_count })).position;
  }

  override events({ seat: _, ...query }: EventQuery, signal?: AbortSignal) {
    return unwrap(api.POST("/api/v1/lab/events", { body: { ...this.place, ...query }, signal }));
  }

  override outlook(_seat: number, signal: AbortSignal) {
    return unwrap(api.POST("/api/v1/lab/outlook", { body: this.place, signal }));
  }

  override preview(_seat: number, { answer, suggest_army }: Proposal, signal: AbortSignal) {
    return unwrap(api.POST("/api/v1/lab/preview", { body: { ...this.place, answer, suggest_army }, signal }));
  }

  whatIf(answers: AnswerForm[], games: number): LabJob<LabLineWhatIfResult> {
    const body = { ...this.place, answers, games };
    return (signal) => jsonLines(api.POST("/api/v1/lab/whatif", { body, signal, parseAs: "stream" }));
  }

  /** Gives an answer in the stored game itself. */
  playInGame(revision: number, answer: AnswerForm) {
    const params = { path: { id: this.id }, query: { brief: true } };
    return unwrap(api.POST("/api/v1/games/{id}/moves", { params, body: { revision, answer } }));
  }

  private async fetchPosition(place: LabPlace, more: { brief?: boolean; from?: number } = {}): Promise<LabPosition> {
    const shown = await unwrap(api.POST("/api/v1/lab/position", { body: { ...place, ...more } }));
    this.place = {
      game: place.game,
      model: place.model,
      start: place.start,
      at: shown.at,
      seat: shown.position.view.seat,
    };
    this.latest = shown;
    return shown;
  }
}
