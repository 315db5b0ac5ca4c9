import { signal } from "@preact/signals";
import type { Abilities, NewGame } from "../../api/types";
import { keepAcrossReload } from "../app/reload";
import { defaultSetting, rulesOf, type Setting } from "./setting";

export interface Player {
  fief?: number;
  abilities?: Abilities;
  /** With a seed, the total that was last asked for, and how many lords have been rolled to it. */
  rolls?: { total: number; count: number };
  /** The opponent that plays this seat, if no person does. */
  bot?: string;
}

export interface GameSetup extends Setting {
  name: string;
  house: string[];
  watch: boolean;
  ironman: boolean;
  /** Fight on the battlefields of the player's cartridge. */
  cartridgeFields: boolean;
  seed: string;
  players: Player[];
  /** The player who is choosing. */
  turn: number;
}

export const maxPlayers = 8;

/** The game being set up. It is global, so that leaving the screen for the rule book loses nothing. */
export const gameSetup = signal<GameSetup>({
  ...defaultSetting,
  name: "",
  house: ["truce"],
  watch: false,
  ironman: false,
  cartridgeFields: false,
  seed: "",
  players: [{}],
  turn: 0,
});

keepAcrossReload("tenka.draft", gameSetup);

export function updateSetup(change: Partial<GameSetup>): void {
  if (change.scenario !== undefined && change.scenario !== gameSetup.value.scenario) forgetFiefs();
  const next = { ...gameSetup.value, ...change };
  // A seed has its own lords, so those rolled before it was typed must go.
  if (seedOf(next) && seedOf(next) !== seedOf(gameSetup.value))
    next.players = next.players.map(({ fief, bot }) => ({ fief, bot }));
  gameSetup.value = next;
}

/** Clears the players' fiefs, since their numbers mean nothing in another scenario or a new import of this one. */
export function forgetFiefs(): void {
  updateSetup({ players: gameSetup.value.players.map(({ fief: _, ...player }) => player), turn: 0 });
}

export function updatePlayer(turn: number, change: Player): void {
  updateSetup({
    players: gameSetup.value.players.map((player, i) => (i === turn ? { ...player, ...change } : player)),
  });
}

export const isSolo = ({ players }: GameSetup): boolean => players.filter(({ bot }) => !bot).length === 1;

export const seedOf = (game: GameSetup): string => (isSolo(game) ? game.seed.normalize("NFKC").trim() : "");

export const hasBadSeed = (game: GameSetup): boolean =>
  !/^\d{0,20}$/.test(seedOf(game)) || BigInt(seedOf(game)) >= 2n ** 64n;

/** The request for a draft in which every player has chosen. */
export function requestOf(game: GameSetup): NewGame {
  const { scenario, difficulty, house, watch, ironman } = game;
  const players = game.players.flatMap(({ fief, abilities }) =>
    fief !== undefined && abilities ? [{ fief, ...abilities }] : [],
  );
  const name = game.name.trim();
  const bots = game.players.map(({ bot = "" }) => bot);
  return {
    bots,
    name,
    scenario,
    difficulty,
    house,
    watch,
    ironman,
    players,
    rules: rulesOf(game),
    seed: seedOf(game),
    battlefields: game.cartridgeFields ? "cartridge" : undefined,
  };
}
