import { expect, test } from "vitest";
import { Names } from "../../model/game/names";
import { language } from "../../model/i18n";
import { outcomeOf } from "./outcome";
import { seasonsOf } from "./seasons";
import { Story } from "./story";

language.value = "en";

const [spring, summer, fall, winter] = [0, 1, 2, 3];
const [oda, saito, kitabatake, takeda] = [0, 1, 2, 3];
const [owari, mino, ise] = [0, 1, 2];

const named = (...names) => names.map((name) => ({ name, kanji: "" }));
const moment = (year, season, owners, more) => ({
  ...{ year, season, owners, realms: [], next_event: 0 },
  capitals: [...new Set(owners)].filter((owner) => owner >= 0),
  ...more,
});
const numbered = (...events) => events.map(([year, season, kind, data], id) => ({ id, year, season, kind, data }));
const position = ({ winner, players, seat = 0, bots = [] }) => ({
  scenario: { year: 1560, fiefs: named("Owari", "Mino", "Ise", "Kai") },
  people: named("Oda", "Saitō", "Kitabatake", "Takeda"),
  view: { year: 1563, season: summer, seat, players },
  result: winner === undefined ? undefined : { winner },
  summary: {},
  bots,
});
const atOneScreen = () => true;

function storyOf(game, timeline, events) {
  const outcome = outcomeOf(game, (seat) => seat === game.view.seat);
  return new Story(new Names(game), outcome, seasonsOf(timeline, events), events).paragraphs();
}

const setUp = moment(1559, winter, [0, 1, 2, 3], { season_over: true });
const campaign = [
  setUp,
  moment(1560, summer, [0, 1, 2, 3]),
  moment(1561, summer, [0, 0, 2, 3]),
  moment(1562, summer, [0, 3, 2, 3]),
  moment(1563, summer, [3, 3, 2, 3]),
];
const wars = numbered(
  [1560, summer, "war_ended", { target: mino, attacker: oda, defender: saito, winner: "attacker" }],
  [1560, summer, "lord_died", { person: saito, fief: mino, cause: "invaded" }],
  [1560, summer, "fief_taken", { fief: mino, from: saito, to: oda }],
  [1561, summer, "fief_taken", { fief: mino, from: oda, to: takeda }],
  [1562, summer, "war_ended", { target: mino, attacker: oda, defender: takeda, winner: "defender" }],
  [1562, summer, "lord_died", { person: oda, fief: owari, cause: "invading" }],
  [1562, summer, "fief_taken", { fief: owari, from: oda, to: takeda }],
);
const fallen = { person: oda, out: true };
const death = "In Summer 1562, Oda led his army into Mino against Takeda, and fell there.";

test("a story names the first conquest, the rivals, the height, the setback and the end", () => {
  expect(storyOf(position({ winner: -1, players: [fallen] }), campaign, wars)).toEqual([
    "In 1560, 4 lords were at war, and Oda held Owari. His first conquest came in Summer 1560, when he took Mino from Saitō.",
    "He destroyed Saitō in 1560. At his height, in Summer 1560, he held 2 of the 4 fiefs. His darkest season was Summer 1561, when he lost Mino to Takeda.",
    `${death} The wars went on, and no lord held more than the 3 fiefs of Takeda.`,
  ]);
});

test("a player who is out has a story while the others play on", () => {
  const game = position({ players: [fallen, { person: takeda }] });
  expect(outcomeOf(game, atOneScreen)).toMatchObject({ kind: "defeat", hero: oda });
  expect(storyOf(game, campaign, wars).at(-1)).toBe(
    `${death} The wars go on, and no lord holds more than the 3 fiefs of Takeda.`,
  );
});

test("a spectator has no house to lose, and hears how the players fell", () => {
  const game = position({ winner: -1, players: [fallen], seat: -1 });
  expect(outcomeOf(game, () => false).kind).toBe("open");
  const story = storyOf(game, campaign, wars);
  expect(story[0]).toContain("Takeda held Kai");
  expect(story.at(-1)).toBe(`${death} The chronicle breaks off in Summer 1563.`);
});

test("a story stops where its player resigned", () => {
  const events = [{ id: -1, year: 1560, season: spring, kind: "resigned", data: { person: oda } }, ...wars];
  expect(storyOf(position({ winner: -1, players: [fallen] }), campaign, events).join(" ")).not.toMatch(/Mino|Saitō/);
});

test("a lord who starts with a realm is told of no season before the first", () => {
  const timeline = [{ ...setUp, owners: [0, 0, 2, 3], capitals: [0, 2, 3] }, moment(1563, summer, [0, 0, 2, 3])];
  const story = storyOf(position({ winner: -1, players: [{ person: oda }] }), timeline, []).join(" ");
  expect(story).toContain("In 1560, 3 lords were at war, and Oda held 2 fiefs, with his seat in Owari.");
  expect(story).not.toContain("1559");
});

test("an imported game's story claims nothing about the years before it", () => {
  const army = (men) => ({ realms: [{ person: oda, men }] });
  const timeline = [moment(1562, fall, [0, 0, 2, 3], army(0)), moment(1563, summer, [0, 0, 0, 3], army(1))];
  const events = numbered([1562, fall, "fief_taken", { fief: ise, from: kitabatake, to: oda }]);
  const game = position({ winner: -1, players: [{ person: oda }] });
  expect(storyOf(game, timeline, events).slice(0, 2)).toEqual([
    "This chronicle opens in Fall 1562, when 3 lords were left and Oda held 2 fiefs, with his seat in Owari. In Fall 1562 he took Ise from Kitabatake.",
    "By Fall 1562 he had come to hold 3 of the 4 fiefs. In 1563 his armies reached 1 man. In this chronicle, no enemy took a fief from him.",
  ]);
  expect(storyOf(game, timeline, [])[0]).toContain("From then on he took no fief");
});

test("a season has its own conquests, and not the next one's auctions", () => {
  const timeline = [
    setUp,
    moment(1560, spring, [0, 1, 2, 3]),
    moment(1560, summer, [0, 0, 3, 3], { next_event: 2 }),
    moment(1560, summer, [0, 0, 3, 3], { next_event: 2 }),
  ];
  const events = numbered(
    [1560, spring, "fief_taken", { fief: mino, from: saito, to: oda }],
    [1560, spring, "vacated", { fief: ise }],
  );
  expect(seasonsOf(timeline, events)).toMatchObject([
    { year: 1560, season: spring, owners: [0, 1, 2, 3], entry: 0 },
    { year: 1560, season: spring, owners: [0, 0, -1, 3], capitals: [0, 3], entry: 1 },
    { year: 1560, season: summer, owners: [0, 0, 3, 3], entry: 2 },
  ]);
});

test("the ending is a victory only if a person at this screen united the land", () => {
  const players = [fallen, { person: takeda }];
  const outcome = (game, holds = atOneScreen) => outcomeOf(position({ players, ...game }), holds);
  expect(outcome({ winner: takeda })).toMatchObject({ kind: "victory", hero: takeda });
  expect(outcome({ winner: takeda }, (seat) => seat === 0)).toMatchObject({ kind: "defeat", hero: oda });
  expect(outcome({ winner: takeda, bots: ["", "strategist"] })).toMatchObject({ kind: "defeat", hero: oda });
  expect(outcome({ winner: kitabatake })).toMatchObject({ kind: "defeat", hero: oda });
  expect(outcome({ winner: kitabatake, seat: -1 }, () => false)).toMatchObject({ kind: "victory", hero: kitabatake });
  expect(outcome({ winner: -1, seat: 1 })).toMatchObject({ kind: "open", hero: takeda });
});
