import { api, unwrap } from "./client";
import type { AnswerForm, BriefPosition, Event, MatchSteward, Move, Position, Proposal } from "./types";

export interface EventQuery {
  seat: number;
  from?: number;
  before?: number;
  limit: number;
  only?: Event["kind"][];
  except?: Event["kind"][];
}

export function whole({ scenario, ...position }: BriefPosition): Position {
  if (!scenario) throw new Error("the position has no scenario");
  return { ...position, scenario };
}

/** The requests about one game. Those that take a `known` position return it updated, with only the new events. */
export class GameApi {
  constructor(readonly id: string) {}

  /** The position as a seat sees it, by default the awaited seat. */
  async position(seat?: number, from?: number): Promise<Position> {
    return whole(await unwrap(api.GET("/api/v1/games/{id}", { params: this.params({ seat, from }) })));
  }

  async undo(revision: number): Promise<Position> {
    return whole(await unwrap(api.POST("/api/v1/games/{id}/undo", { params: this.params({}), body: { revision } })));
  }

  refresh(known: Position) {
    return unwrap(api.GET("/api/v1/games/{id}", { params: this.since(known) }));
  }

  move(known: Position, body: Move) {
    return unwrap(api.POST("/api/v1/games/{id}/moves", { params: this.since(known), body }));
  }

  setStandIn(known: Position, on: boolean) {
    const [path, params] = ["/api/v1/games/{id}/stand-in", this.since(known)] as const;
    return unwrap(on ? api.POST(path, { params }) : api.DELETE(path, { params }));
  }

  setSteward(known: Position, body: MatchSteward) {
    return unwrap(api.PUT("/api/v1/games/{id}/steward", { params: this.since(known), body }));
  }

  cancelStanding(known: Position, fief: number) {
    return unwrap(api.DELETE("/api/v1/games/{id}/standing/{fief}", { params: this.inFief(fief, this.since(known)) }));
  }

  /** Plans a fief's next order. Without an answer, it cancels the plan. */
  setPlan(known: Position, fief: number, answer?: AnswerForm) {
    const [path, params] = ["/api/v1/games/{id}/plans/{fief}", this.inFief(fief, this.since(known))] as const;
    return unwrap(answer ? api.PUT(path, { params, body: { answer } }) : api.DELETE(path, { params }));
  }

  planMenu(seat: number | undefined, fief: number) {
    return unwrap(api.GET("/api/v1/games/{id}/plans/{fief}/menu", { params: this.inFief(fief, { query: { seat } }) }));
  }

  events(query: EventQuery, signal?: AbortSignal) {
    const querySerializer = { array: { style: "form", explode: false } } as const;
    return unwrap(api.GET("/api/v1/games/{id}/events", { params: this.params(query), querySerializer, signal }));
  }

  timeline(seat: number, signal: AbortSignal) {
    return unwrap(api.GET("/api/v1/games/{id}/timeline", { params: this.params({ seat }), signal }));
  }

  outlook(seat: number, signal: AbortSignal) {
    return unwrap(api.GET("/api/v1/games/{id}/outlook", { params: this.params({ seat }), signal }));
  }

  rivals(seat: number, signal: AbortSignal) {
    return unwrap(api.GET("/api/v1/games/{id}/rivals", { params: this.params({ seat }), signal }));
  }

  advice(seat: number, signal: AbortSignal) {
    return unwrap(api.GET("/api/v1/games/{id}/advice", { params: this.params({ seat }), signal }));
  }

  preview(seat: number, body: Proposal, signal: AbortSignal) {
    return unwrap(api.POST("/api/v1/games/{id}/preview", { params: this.params({ seat }), body, signal }));
  }

  private params<Query>(query: Query) {
    return { path: { id: this.id }, query };
  }

  private since({ view, event_count }: Position) {
    return this.params({ seat: view.seat, from: event_count, brief: true });
  }

  private inFief<Query>(fief: number, { query }: { query: Query }) {
    return { path: { id: this.id, fief }, query };
  }
}
