import { readFileSync } from "node:fs";
import { parse } from "smol-toml";

export type Place = [latitude: number, longitude: number];

export interface ProvinceRecord {
  name: string;
  kanji: string;
  island: string;
  points: Place[];
  field: string;
}

export interface FiefRecord {
  name: string;
  provinces: string[];
  neighbours: string[];
  lord: { clan: string; name: string; age: number };
}

function read(name: string): unknown {
  return parse(readFileSync(new URL(`../../internal/scenario/data/${name}.toml`, import.meta.url), "utf8"));
}

/** The engine's own province table, so that the map cannot drift from it. */
export function readProvinces(): ProvinceRecord[] {
  return (read("provinces") as { province: ProvinceRecord[] }).province;
}

export function readFiefs(scenario: string): FiefRecord[] {
  return (read(scenario) as { fief: FiefRecord[] }).fief;
}
