import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Cutscenes } from "./cutscenes";
import { ScreenState } from "./screenState";

// Fifty fiefs in a row, each its lord's. The player is lord 0.
const [me, neighbour, distant] = [0, 1, 30];
const row = Array.from({ length: 50 }, (_, i) => i);
const scenario = { lords: row.map(() => ({})), fiefs: row.map((i) => ({ neighbours: [i - 1, i + 1] })) };

const war = (attacker, defender) => ({ kind: "invasion", source: attacker, target: defender, attacker, defender });
const opens = (attacker, defender) => [["war_began", war(attacker, defender)], ["battle_opened"]];
const ends = (attacker, defender, winner) => ["war_ended", { ...war(attacker, defender), winner }];
const conquers = (attacker, defender) => [
  ends(attacker, defender, "attacker"),
  ["fief_taken", { fief: defender, from: defender, to: attacker }],
];
const dies = (person, fiefs = 1, cause = "old_age") => [
  ["lord_died", { person, fief: person, cause }],
  ...row.slice(person, person + fiefs).map((fief) => ["vacated", { fief }]),
];
const murder = [...dies(distant, 1, "assassinated"), ["ordered", { result: "killed", by: "steward", answer: {} }]];

let games = 0;
let game: ConstructorParameters<typeof Cutscenes>[0];
let cutscenes: Cutscenes;

function positionAfter(before, events, { view, ...more } = {}) {
  const from = before?.event_count ?? 0;
  const fiefs = row.map((person) => ({ person, mine: person === me }));
  return {
    ...{ id: `game ${games}`, scenario, revision: (before?.revision ?? 0) + 1, awaited: 0, prompt: { kind: "order" } },
    events: events.map(([kind, data = {}], i) => ({ id: from + i, kind, data })),
    event_count: from + events.length,
    view: { seat: 0, players: [{ person: me }], fiefs, ...view },
    ...more,
  };
}

/** Does what the animator does, with battles that take no time. */
async function move(events, more) {
  const before = game.position.value;
  const after = positionAfter(before, events, more);
  cutscenes.beginMove(before, after);
  for (const event of after.events)
    if (event.kind === "battle_opened") await cutscenes.beforeBattle(event, before, after, () => false);
  await cutscenes.beforeEnding(before, after);
  const queue = cutscenes.scenesAfter(after);
  game.position.value = after;
  game.log.news.value = [...game.log.news.value, ...after.events];
  cutscenes.setQueue(queue);
}

function reload(isUnhidden = false) {
  cutscenes = new Cutscenes(game);
  cutscenes.open(game.log.news.value, isUnhidden);
}

const showing = () => cutscenes.current.value?.happening;
const wait = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

/** Goes through the queue, and returns where each scene was. */
function places() {
  const seen = [];
  for (; showing(); cutscenes.next()) seen.push(showing().fief);
  return seen;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
  games++;
  game = {
    ...{ position: signal(positionAfter(undefined, [])), screen: new ScreenState(), log: { news: signal([]) } },
    ...{ steward: { running: signal(false) }, playsMoves: true, holds: (seat) => seat === 0 },
  };
  reload();
});
afterEach(() => vi.useRealTimers());

test("a neighbour's death and a great lord's have scenes, and far-off small affairs have none", async () => {
  await move([...dies(neighbour), ...dies(distant), ["war_began", war(20, 21)], ...conquers(20, 21), ...dies(40, 8)]);
  expect(cutscenes.current.value).toMatchObject({ comesFirst: false, more: 1 });
  expect(places()).toEqual([neighbour, 40]);
});

test("only the three greatest are shown, in their order, and the next move drops those that are left", async () => {
  const many = [...dies(10, 5), ...dies(20, 7), ...dies(40, 6), ...murder];
  await move(many);
  expect(places()).toEqual([20, 40, distant]);
  await move(many);
  await move([]);
  expect(places()).toEqual([]);
});

test("a conquest is told before the next battle, whose invasion then waits for the player", async () => {
  const events = [["war_began", war(me, neighbour)], ...conquers(me, neighbour), ...opens(2, me)];
  const moved = move(events, { view: { battle: {} } });
  await wait();
  expect([showing().fiefs, cutscenes.backdrop.value.view.battle]).toEqual([[neighbour], undefined]);
  await wait(600_000);
  expect([showing().war.attacker, game.position.value.revision]).toEqual([2, 1]);
  cutscenes.next();
  await moved;
  expect(places()).toEqual([]);

  // He has watched it, so holding the fief needs no scene.
  await move([ends(2, me, "defender")]);
  expect(places()).toEqual([]);
});

test("an invasion that the steward beats off has a scene", async () => {
  await move([["war_began", war(neighbour, me)], ends(neighbour, me, "defender")]);
  expect(places()).toEqual([me]);
});

test("online an invasion does not wait, and a tab out of sight keeps it for later", async () => {
  game.connection = {};
  move(opens(neighbour, me), { view: { battle: {} } });
  await wait(600_000);
  expect([showing(), game.position.value.revision]).toEqual([undefined, 2]);

  await move([ends(neighbour, me, "defender")]);
  document.hidden = true;
  await move(opens(neighbour, me), { view: { battle: {} } });
  expect(cutscenes.current.value).toMatchObject({ comesFirst: true, happening: { fief: me } });
});

test("a steward's run is not held up, and keeps his murders but not his conquests", async () => {
  game.steward.running.value = true;
  await move([["war_began", war(me, neighbour)], ...conquers(me, neighbour), ...murder]);
  await move([]);
  expect(cutscenes.current.value).toMatchObject({ comesFirst: false, happening: { order: { by: "steward" } } });
  expect(places()).toEqual([distant]);
});

test("a reload shows the scenes that are left, and no others", async () => {
  await move([...dies(neighbour), ...dies(40, 8)]);
  cutscenes.next();
  reload();
  expect(places()).toEqual([40]);
  reload();
  expect(places()).toEqual([]);
});

test("other scenes wait for a battle's end, and a reload does not introduce it again", async () => {
  const moved = move([...dies(40, 8), ...opens(neighbour, me)], { view: { battle: {} } });
  await wait();
  expect(places()).toEqual([me]);
  await moved;
  reload();
  expect(places()).toEqual([]);
  await move([ends(neighbour, me, "defender")]);
  expect(places()).toEqual([40]);
});

test("after a battle at a shared screen, a scene does not say who sent an assassin", async () => {
  await move([...dies(neighbour, 1, "assassinated"), murder.at(-1)], { view: { battle: {} } });
  reload(true);
  await move([]);
  expect([showing().fief, showing().order]).toEqual([neighbour, undefined]);
});

test("a browser that is new to a game only explains its battle", async () => {
  document.hidden = game.connection = true;
  await move([...dies(40, 8), ...opens(neighbour, me)], { view: { battle: {} } });
  game.position.value = { ...game.position.value, id: "unknown" };
  reload();
  expect(places()).toEqual([me]);
  await move([ends(neighbour, me, "defender")]);
  expect(places()).toEqual([]);
});

test("the lord's own death comes before the ending, and nothing after it", async () => {
  const moved = move([...dies(me), ...dies(neighbour)], { result: {} });
  await wait(600_000);
  expect([showing().death.person, game.position.value.result]).toEqual([me, undefined]);
  cutscenes.next();
  await moved;
  expect(places()).toEqual([]);
});
