import { api, fileBody, unwrap } from "../../api/client";
import type { Copying, FileResult, NewGame, SavedGame } from "../../api/types";
import { go } from "../app/route";
import { guided } from "../app/settings";
import { branchName } from "./branchName";
import { forgetFiefs, gameSetup, hasBadSeed, maxPlayers, seedOf, updatePlayer } from "./gameSetup";
import { scenariosVersion } from "./scenarios";

const openGame = ({ id }: SavedGame) => go("game", id);

/** Rolls a lord's abilities until they come to at least `total`. */
export const rollAbilities = (total = 0) => unwrap(api.POST("/api/v1/abilities", { body: { total } }));

const validSeed = () => (hasBadSeed(gameSetup.value) ? "" : seedOf(gameSetup.value));

/** Rolls a lord for one player of the game being set up. Two people who type one seed are given the same lords in turn. */
export async function rollPlayer(turn: number, total = 0) {
  const [seed, last] = [validSeed(), gameSetup.value.players[turn]?.rolls];
  const count = last?.total === total ? last.count : 0;
  const body = { total, seed, rerolls: count * maxPlayers + turn };
  const abilities = await unwrap(api.POST("/api/v1/abilities", { body }));
  if (seed !== validSeed()) return undefined;
  updatePlayer(turn, { abilities, rolls: { total, count: count + 1 } });
  return abilities;
}

export async function startGame(body: NewGame): Promise<void> {
  openGame(await unwrap(api.POST("/api/v1/games", { body })));
}

/** Oda of Owari is among the safest starts, and has weak neighbours to take. */
export async function startFirstGame(): Promise<void> {
  const owari = { fief: 16, ...(await rollAbilities(510)) };
  guided.value = true;
  await startGame({ scenario: "17", difficulty: 1, house: ["truce"], players: [owari] });
}

async function playCopy(id: string, body: Copying = {}): Promise<void> {
  openGame(await unwrap(api.POST("/api/v1/games/{id}/copies", { params: { path: { id } }, body })));
}

/** Opens a copy of a game from an entry of its timeline or from one of its prompts, under a name of its own. */
export async function playBranch(
  id: string,
  from: Pick<Copying, "season" | "at">,
  title: string,
  date: string,
): Promise<void> {
  const games = await unwrap(api.GET("/api/v1/games"));
  const names = games.map(({ name }) => name);
  await playCopy(id, { ...from, name: branchName(title, date, names) });
}

/** A named save stays as it is, so play goes on in a copy. */
export async function resumeGame(game: SavedGame): Promise<void> {
  if (game.is_save) await playCopy(game.id);
  else openGame(game);
}

/** The server's limits. A browser that is cut off in mid-upload cannot tell why, so they are checked here too. */
export const isTooLarge = ({ name, size }: File): boolean =>
  size > (name.includes(".tenka-backup") ? 256 : 16) * 2 ** 20;

export async function importFile(file: File, signal: AbortSignal): Promise<FileResult> {
  const params = { query: { name: file.name.slice(0, 200) } };
  const result = await unwrap(api.POST("/api/v1/files", { params, signal, ...fileBody(file) }));
  if (result.scenarios?.length) scenariosVersion.value++;
  if (result.scenarios?.includes(gameSetup.value.scenario)) forgetFiefs();
  return result;
}
