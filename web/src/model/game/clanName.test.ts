import { afterEach, expect, test } from "vitest";
import { language } from "../i18n";
import { clanNameOf } from "./clanName";

afterEach(() => {
  language.value = "en";
});

test.each([
  ["織田信長", "織田"],
  ["長宗我部元親", "長宗我部"],
  ["山田 太郎左衛門", "山田"],
  ["ヤマダタロウ", "ヤマダタロウ"],
  ["", "Yamada"],
])("in Japanese, the clan of %s is %s", (kanji, clan) => {
  language.value = "ja";
  expect(clanNameOf({ clan: "Yamada", kanji })).toBe(clan);
});
