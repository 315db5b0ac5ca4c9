import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { catalogue, parts } from "./catalogue";
import { language, percent, span, t } from "./index";

const entries = Object.entries(catalogue);
// A problem's English can use the server's own detail, where Japanese has only its code and field to go by.
const parameters = (message) =>
  [...new Set([...message.matchAll(/\{(?!(?:detail|code|field)\})(\w+)\}/g)].map((match) => match[1]))].sort();

test("every message is in both languages, with the same parameters", () => {
  const faulty = entries.filter(
    ([, [english, japanese]]) => !english || !japanese || String(parameters(english)) !== String(parameters(japanese)),
  );
  expect(faulty).toEqual([]);
});

test("no English sentence stands in for a Japanese one", () => {
  const untranslated = entries.filter(
    ([key, [, japanese]]) =>
      key !== "otherLanguage" && /[a-z]{3,} [a-z]{3,}/.test(japanese) && !/[぀-鿿]/.test(japanese),
  );
  expect(untranslated).toEqual([]);
});

test("no part of the catalogue overwrites another", () => {
  expect(Object.values(parts).flatMap(Object.keys)).toHaveLength(entries.length);
});

test("every key that the source names is in the catalogue, and every key is used", () => {
  const source = readdirSync("src", { recursive: true })
    .filter((path) => /\.tsx?$/.test(path) && !/\.(test|gen)\./.test(path))
    .map((path) => readFileSync(`src/${path}`, "utf8"))
    .filter((text) => !text.includes("satisfies Messages"))
    .join("\n");
  const named = [...source.matchAll(/\bt\(\s*"([^"]+)"/g)].map((match) => match[1]);
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((key) => !(key in catalogue))).toEqual([]);

  const families = [...source.matchAll(/`([\w.-]+\.)\$\{/g)].map((match) => match[1]);
  const used = (key) => source.includes(`"${key}"`) || families.some((family) => key.startsWith(family));
  expect(Object.keys(catalogue).filter((key) => !used(key))).toEqual([]);
});

test("a message follows the language", () => {
  language.value = "ja";
  expect(t("date", { year: 1560, season: t("season.0") })).toBe("1560年 春");
  language.value = "en";
  expect(t("date", { year: 1560, season: t("season.0") })).toBe("Spring 1560");
});

test("only a certainty reads 0% or 100%", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
});

test("English agrees with every number: no article before one, and no bare plural after one that can be 1", () => {
  const faulty = entries.filter(([, [english]]) =>
    /\ban? \{(chance|odds|percent)\}|\{\w+\} (men|days)\b/.test(english),
  );
  expect(faulty).toEqual([]);
  language.value = "en";
  expect(t("fief.likelyMen", { men: span([1, 1]) })).toBe("By now it likely has 1 man.");
});
