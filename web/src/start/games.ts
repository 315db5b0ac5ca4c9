import { type Abilities, api, type FileResult, got, type NewGame, type StoreEntry } from "../api/client";
import { go } from "../route";
import { guided } from "../settings";
import { branchName } from "./branchName";
import { draft, forgetFiefs } from "./draft";
import { shelfVersion } from "./land";

const enter = ({ id }: StoreEntry) => go("game", id);

/** Rolls a lord's abilities until they come to at least `total`. */
export const rollAbilities = (total = 0) => got<Abilities>(api.POST("/api/v1/abilities", { body: { total } }));

export async function begin(body: NewGame): Promise<void> {
  enter(await got(api.POST("/api/v1/games", { body })));
}

/** Oda of Owari is among the safest starts, and has weak neighbours to take. */
export async function beginRecommended(): Promise<void> {
  const owari = { fief: 16, ...(await rollAbilities(510)) };
  guided.value = true;
  await begin({ scenario: "17", difficulty: 1, house: ["truce"], players: [owari] });
}

async function playCopy(id: string, body: { season?: number; name?: string } = {}): Promise<void> {
  enter(await got(api.POST("/api/v1/games/{id}/copies", { params: { path: { id } }, body })));
}

/** Opens a copy of a game from an entry of its timeline, under a name of its own. */
export async function playBranch(id: string, season: number, title: string, date: string): Promise<void> {
  const games = await got<StoreEntry[]>(api.GET("/api/v1/games"));
  const names = games.map(({ name }) => name);
  await playCopy(id, { season, name: branchName(title, date, names) });
}

/** A named save stays as it is, so play goes on in a copy. */
export async function resume(game: StoreEntry): Promise<void> {
  if (game.is_save) await playCopy(game.id);
  else enter(game);
}

/** The server's limit. A browser that is cut off in mid-upload cannot tell why, so it is checked here too. */
export const mostFileBytes = 16 << 20;

export async function bringFile(file: File): Promise<FileResult> {
  const headers = { "Content-Type": "application/octet-stream" };
  const params = { query: { name: file.name.slice(0, 200) } };
  const result = await got<FileResult>(
    api.POST("/api/v1/files", { headers, params, body: "", bodySerializer: () => file }),
  );
  if (result.scenarios?.length) shelfVersion.value++;
  if (result.scenarios?.includes(draft.value.scenario)) forgetFiefs();
  return result;
}

export const exportAddress = (id: string) => `/api/v1/games/${encodeURIComponent(id)}/export`;
