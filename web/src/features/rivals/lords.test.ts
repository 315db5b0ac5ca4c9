import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { language } from "../../model/i18n";
import { biographyOf } from "../../model/i18n/lords";

// Source of truth: the scenario files. A lord, or one of Honno-ji's three, is a clan followed by a name.
test.each(["17", "50", "1571", "1582"])("every lord of %s has two sentences in each language", (scenario) => {
  const file = readFileSync(`../internal/scenario/data/${scenario}.toml`, "utf8");
  const lords = [...file.matchAll(/clan = "[^"]+",?\s+name = "([^"]+)"/g)].map((match) => match[1]);
  expect(lords.length).toBeGreaterThanOrEqual(17);
  for (const [chosen, sentenceEnd] of [
    ["en", /\.( |$)/g],
    ["ja", /。/g],
  ]) {
    language.value = chosen;
    expect(lords.filter((name) => biographyOf(name, 1560)?.life.match(sentenceEnd)?.length !== 2)).toEqual([]);
  }
});

test("a caveat is given only where the scenario's year calls for it", () => {
  const hasCaveat = (name) => [1560, 1571].map((year) => biographyOf(name, year).caveat !== undefined);
  expect(hasCaveat("Uesugi Kenshin")).toEqual([true, false]);
  expect(hasCaveat("Hatakeyama Yoshitsuna")).toEqual([false, true]);
  expect(biographyOf("constructor", 1560)).toBeUndefined();
});
