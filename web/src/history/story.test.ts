import { expect, test } from "vitest";
import { Names } from "../game/names";
import { language } from "../i18n";
import { outcomeOf, Story } from "./story";

language.value = "en";

const named = (...names) => names.map((name) => ({ name, kanji: "" }));
const moment = (year, owners) => ({ year, season: 0, owners, capitals: [...new Set(owners)], realms: [] });
const happened = (year, kind, data) => ({ id: year, year, season: 1, kind, data });
const position = (winner, players) => ({
  scenario: { year: 1560, fiefs: named("Owari", "Mino", "Ise", "Kai") },
  people: named("Oda", "Saitō", "Kitabatake", "Takeda"),
  view: { year: 1563, season: 1, seat: 0, players },
  result: { winner },
});

test("a story names the first conquest, the rivals, the height, the setback and the end", () => {
  const timeline = [
    moment(1560, [0, 1, 2, 3]),
    moment(1561, [0, 0, 2, 3]),
    moment(1562, [0, 3, 2, 3]),
    moment(1563, [3, 3, 2, 3]),
  ];
  const events = [
    happened(1560, "war_ended", { attacker: 0, defender: 1, winner: "attacker" }),
    happened(1560, "lord_died", { person: 1, fief: 1, cause: "invaded" }),
    happened(1560, "fief_taken", { fief: 1, from: 1, to: 0 }),
    happened(1561, "fief_taken", { fief: 1, from: 0, to: 3 }),
    happened(1562, "war_ended", { attacker: 0, defender: 3, winner: "defender" }),
    happened(1562, "lord_died", { person: 0, fief: 0, cause: "invading" }),
    happened(1562, "fief_taken", { fief: 0, from: 0, to: 3 }),
  ];
  expect(new Story(new Names(position(-1, [{ person: 0, out: true }])), timeline, events).paragraphs()).toEqual([
    "In 1560, 4 lords were at war, and Oda held Owari. His first conquest came in Summer 1560, when he took Mino from Saitō.",
    "He destroyed Saitō in 1560. At his height, in Spring 1561, he held 2 of the 4 fiefs. His darkest season was Summer 1561, when he lost Mino to Takeda.",
    "In Summer 1562, Oda led his army against Takeda, and did not come back. The wars went on, and no lord held more than the 3 fiefs of Takeda.",
  ]);
});

test("the ending is a victory if any player at the screen united the land", () => {
  const players = [
    { person: 0, out: true },
    { person: 3, out: false },
  ];
  expect(outcomeOf(position(3, players))).toEqual({ kind: "victory", hero: 3 });
  expect(outcomeOf(position(2, players))).toEqual({ kind: "defeat", hero: 0 });
  expect(outcomeOf(position(-1, players.slice(1)))).toEqual({ kind: "open", hero: 3 });
});
