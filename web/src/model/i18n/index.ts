import type { Problem } from "../../api/types";
import { stored } from "../app/stored";
import { catalogue, type Key } from "./catalogue";

export type { Key };
export type Language = "en" | "ja";

export const language = stored<Language>("language", globalThis.navigator?.language?.startsWith("ja") ? "ja" : "en");

export type Parameters = Record<string, string | number>;

/** Fills a message: {name} is a parameter, and {name|one|many} a word that agrees with it. */
export function t(key: Key, parameters: Parameters = {}): string {
  const message = catalogue[key][language.value === "ja" ? 1 : 0];
  return message.replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, name: string, one?: string, many?: string) => {
    const value = parameters[name] ?? "";
    return one === undefined ? String(value) : String(value) === "1" ? one : (many ?? "");
  });
}

const isKey = (key: string): key is Key => Object.hasOwn(catalogue, key);

/** For a key made from a name that the server sent, which the catalogue may not have. */
export const tryT = (key: string, parameters?: Parameters): string | undefined =>
  isKey(key) ? t(key, parameters) : undefined;

/** A fief's or a lord's name in the chosen language. */
export function nameOf(named: { name: string; kanji: string } | undefined): string {
  return (language.value === "ja" && named?.kanji) || (named?.name ?? "");
}

export const list = (items: string[]): string => new Intl.ListFormat(language.value).format(items);

export const dateOf = (year: number, season: number): string =>
  t("date", { year, season: tryT(`season.${season & 3}`) ?? "" });

/** A chance from 0 to 1. Only a certainty reads 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  if (rounded === 0 && chance > 1e-9) return "<1%";
  if (rounded === 100 && chance < 1 - 1e-9) return ">99%";
  return `${rounded}%`;
}

/** A chance of winning that trials gave. The enemy may be stronger than in any of them, so it never reads 100%. */
export const winChance = (chance: number): string => percent(Math.min(chance, 0.999));

/** "12", or "12–15". */
export const span = ([min, max]: readonly [number, number]): string =>
  min === max ? String(min) : t("span", { min, max });

export const signed = (n: number): string => (n < 0 ? `−${-n}` : `+${n}`);

/** What went wrong and what to do, in the most particular sentence that the catalogue has. */
export function explain({ code, cause, values, range, field = "", detail }: Problem): string {
  if (range) return range[0] > range[1] ? t("problem.no_amount") : t("reason.range", { min: range[0], max: range[1] });
  const key = [`problem.${code}.${cause}`, `reason.${code}`, `problem.${code}`].find(isKey) ?? "problem.unknown";
  return t(key, { ...values, code, field, detail });
}
