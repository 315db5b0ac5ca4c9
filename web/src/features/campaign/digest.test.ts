import { expect, test } from "vitest";
import { Names } from "../../model/game/names";
import { language } from "../../model/i18n";
import { digestOf } from "./digest";

language.value = "en";

const named = (...names) => names.map((name) => ({ name, kanji: "" }));
const people = named("Oda", "Saitō", "Azai", "Mōri", "Amago", "Hashiba");
const fiefs = named("Owari", "Mino", "Ōmi", "Aki", "Izumo").map((fief, i) => ({ ...fief, neighbours: [i - 1, i + 1] }));
const seenBy = (person) =>
  new Names({
    scenario: { fiefs, lords: people },
    people,
    view: { seat: 0, players: [{ person }], fiefs: fiefs.map((_, i) => ({ mine: i === person })) },
  });
const digest = (events, person = 0) =>
  digestOf(
    events.map(([kind, data], id) => ({ id, kind, data })),
    seenBy(person),
  ).lines.map(({ text }) => text);

const unchanged = { before: {}, after: {}, lord_before: {}, lord_after: {}, fief: 0 };
const ordered = (answer, result, by?) => ["ordered", { ...unchanged, answer, result, by }];
function conquest(attacker, defender) {
  const war = { kind: "invasion", source: attacker, target: defender, attacker, defender };
  return [
    ["war_began", war],
    ["war_ended", { ...war, winner: "attacker", ending: "offscreen" }],
  ];
}
const taken = (fief, to) => ["fief_taken", { fief, to }];

test("an order is news only if it failed, and only until the next", () => {
  const [grow, arson] = [
    ordered({ order: "grow" }, "done"),
    ordered({ order: "ninja", mission: "arson", to: 1 }, "failed"),
  ];
  expect(digest([grow])).toEqual([]);
  expect(digest([grow, arson])).toEqual(["Owari: Ninja: arson → Mino. It fails."]);
  expect(digest([arson, grow])).toEqual([]);
});

test("my own affairs come first, then my harvest, my border and the far west", () => {
  const harvest = ["harvest", { fief: 0, gold: 9, rice: 8, upkeep: 1, repaid: 0, deserted: 0 }];
  const events = [["raided", { fief: 0 }], ...conquest(2, 1), taken(1, 2), harvest, ...conquest(3, 4), taken(4, 3)];
  expect(digest(events)).toEqual([
    "Someone has sent ninja against Owari.",
    "The harvest of Owari is 9 gold and 8 rice. The men take 1 of each.",
    "Azai takes Mino from Saitō.",
    "Mōri takes Izumo from Amago.",
  ]);
});

test("a battle that others are still fighting comes before other lords' deaths", () => {
  const [began] = conquest(3, 4);
  const death = ["lord_died", { person: 1, fief: 1, cause: "invaded" }];
  expect(digest([...conquest(2, 1), death, taken(1, 2), began])[0]).toMatch(/is fighting Amago now/);
});

test("a war, a death and a realm won are one line", () => {
  const death = ["lord_died", { person: 1, fief: 1, cause: "invaded" }];
  expect(digest([...conquest(0, 1), death, taken(1, 0), taken(2, 0)])).toEqual([
    "Oda takes Mino from Saitō, who dies defending it. All his land goes to the victor: Mino and Ōmi.",
  ]);
});

test("a murder names the steward who ordered it, to his own lord", () => {
  const death = [
    ["lord_died", { person: 3, fief: 3, cause: "assassinated" }],
    ["vacated", { fief: 3 }],
  ];
  const order = ordered({ order: "ninja", mission: "assassinate", to: 3, ninja: 2 }, "killed", "steward");
  expect(digest([...death, order])).toEqual([
    "Ninja kill Mōri in Aki. Your steward sent 2 ninja from Owari. No lord is left in Aki.",
  ]);
  expect(digest(death, 1)).toEqual(["Ninja kill Mōri in Aki. No lord is left in Aki."]);
});

test("after Honno-ji, only Oda's player is told that he plays on", () => {
  const events = [["treachery", { stage: "succeeded", lord: 0, traitor: 1, heir: 5 }]];
  expect(digest(events, 5)[0]).toContain("You play on as Hashiba");
  expect(digest(events, 3)[0]).not.toContain("You");
});
