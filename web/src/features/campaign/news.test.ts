import { expect, test } from "vitest";
import { Names } from "../../model/game/names";
import { newsStart, withNews } from "../../model/game/recentNews";
import { language } from "../../model/i18n";
import { newsOf } from "./news";

language.value = "en";

const named = (...names) => names.map((name) => ({ name, kanji: "" }));
const seenFrom = (seat) =>
  new Names({
    scenario: { fiefs: named("Owari", "Mino") },
    people: named("Oda", "Saitō"),
    view: { seat, players: [{ person: 0 }, { person: 1 }] },
  });
const numbered = (...events) => events.map(([kind, data = {}], id) => ({ id, kind, data }));
const content = (events, seat) => newsOf(events, seenFrom(seat)).map(({ text }) => text);
const war = { kind: "invasion", source: 0, target: 1, attacker: 0, defender: 1 };
const lost = { ...war, winner: "defender", ending: "offscreen" };

test("a lord who is killed invading dies in the fief that he invaded", () => {
  const events = numbered(["war_ended", lost], ["lord_died", { person: 0, fief: 0, cause: "invading" }]);
  expect(content(events, -1).at(-1)).toBe("Oda is dead in Mino: killed invading.");
});

test("a spectator is told of a war while it is fought, and then only of its end", () => {
  expect(content(numbered(["war_began", war]), -1)).toEqual([
    "Oda invades Mino from Owari, and is fighting Saitō now.",
  ]);
  expect(content(numbered(["war_began", war], ["war_ended", lost]), -1)).toHaveLength(1);
});

test("a stand-in's orders are marked, a war among them", () => {
  const same = { before: {}, after: {}, lord_before: {}, lord_after: {}, fief: 0, by: "stand-in" };
  const events = numbered(
    ["ordered", { ...same, answer: { order: "pass" }, result: "done" }],
    ["ordered", { ...same, answer: { order: "war", to: 1 }, result: "marched" }],
  );
  expect(content(events, 0)).toEqual(["Owari, by your stand-in: Pass.", "Owari, by your stand-in: War → Mino."]);
});

test("a player's war gives its army, and its odds if they were stored", () => {
  const answer = { order: "war", to: 1, men: 40, rice: 30 };
  const order = { before: {}, after: {}, lord_before: {}, lord_after: {}, fief: 0, answer, result: "marched" };
  const odds = { win: 0.35, win_steward: 0.8 };
  const wars = numbered(
    ["ordered", { ...order, odds }],
    ["war_ended", lost],
    ["war_ended", lost],
    ["ordered", order],
    ["war_ended", lost],
  );
  const [withOdds, anothers, older] = content(wars, 0);
  expect(withOdds).toMatch(
    /The army: 40 men and 30 rice\. Its odds were 80% with the steward, and 35% by plain tactics\.$/,
  );
  expect(anothers).not.toContain("army:");
  expect(older).toMatch(/The army: 40 men and 30 rice\.$/);
});

test("the news begins at the player's own last order of the season before, or else at its start", () => {
  const steward = { by: "steward" };
  expect(newsStart(numbered(["season"], ["ordered"], ["ordered"], ["ordered", steward], ["season"], ["ordered"]))).toBe(
    2,
  );
  expect(newsStart(numbered(["ordered"], ["season"], ["war_ended"], ["season"]))).toBe(1);
  expect(newsStart(numbered(["season"], ["ordered"]))).toBe(0);
});

test("a turnover drops old news, but not a battle that has just ended", () => {
  const events = numbered(["season"], ["ordered"], ["ordered"], ["battle_opened"], ["war_ended"], ["season"]);
  expect(withNews(events.slice(0, 4), events.slice(4))).toEqual(events.slice(2));
  expect(withNews(events.slice(0, 3), events.slice(3, 5))).toEqual(events.slice(0, 5));
});
