import { api, unwrap } from "./client";
import { whole } from "./game";
import type { Position } from "./types";

export function battleAdvice({ id, view }: Position, signal: AbortSignal) {
  const params = { path: { id }, query: { seat: view.seat } };
  return unwrap(api.GET("/api/v1/games/{id}/battle/advice", { params, signal }));
}

/** Takes a solo game back to the deployment of the battle that an event opened. */
export async function fightAgain({ id, revision }: Position, opening: number): Promise<Position> {
  const request = { params: { path: { id } }, body: { revision, opening } };
  return whole(await unwrap(api.POST("/api/v1/games/{id}/battle/again", request)));
}
