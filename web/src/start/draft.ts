import { signal } from "@preact/signals";
import type { Abilities, NewGame } from "../api/client";
import { defaultSetting, rulesOf, type Setting } from "./SettingFields";

export interface Player {
  fief?: number;
  abilities?: Abilities;
  /** The opponent that plays this seat, if no person does. */
  bot?: string;
}

export interface Draft extends Setting {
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

export const mostPlayers = 8;

/** The game being set up. It outlives the screen, so that a look at the rule book loses nothing. */
export const draft = signal<Draft>({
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

export function amend(change: Partial<Draft>): void {
  if (change.scenario !== undefined && change.scenario !== draft.value.scenario) forgetFiefs();
  draft.value = { ...draft.value, ...change };
}

/** A fief's number means another place in another scenario, or in one that is imported again. */
export function forgetFiefs(): void {
  amend({ players: draft.value.players.map(({ abilities, bot }) => ({ abilities, bot })), turn: 0 });
}

export function amendPlayer(turn: number, change: Player): void {
  amend({ players: draft.value.players.map((player, i) => (i === turn ? { ...player, ...change } : player)) });
}

export const isSolo = ({ players }: Draft): boolean => players.filter(({ bot }) => !bot).length === 1;

export const seedOf = (game: Draft): string => (isSolo(game) ? game.seed.normalize("NFKC").trim() : "");

export const hasBadSeed = (game: Draft): boolean =>
  !/^\d{0,20}$/.test(seedOf(game)) || BigInt(seedOf(game)) >= 2n ** 64n;

/** The request for a draft in which every player has chosen. */
export function requestOf(game: Draft): NewGame {
  const { scenario, difficulty, house, watch, ironman } = game;
  const players = game.players.flatMap(({ fief, abilities }) =>
    fief !== undefined && abilities ? [{ fief, ...abilities }] : [],
  );
  const name = game.name.trim();
  const opponents = { bots: game.players.map(({ bot = "" }) => bot) };
  return {
    ...opponents,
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
