import { signal } from "@preact/signals";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { transport } from "../../api/client";
import { GameApi } from "../../api/game";
import { problemOf } from "../../api/problems";
import type { TableConnection } from "../online/tableConnection";
import { Session } from "./session";

const pass = { prompt: "order", order: "pass" };
const grow = { order: "grow" };
const [me, rival] = [0, 1];

const position = (revision, { view, ...more } = {}) => ({
  ...{ id: "g", revision, version: revision, event_count: 10 * revision, events: [], awaited: 0 },
  ...{ scenario: { fiefs: [] }, people: [], bots: [""], steward: { fiefs: [] }, summary: { players: [{}] } },
  prompt: { kind: "order", fief: 0, menu: [grow] },
  view: { seat: 0, players: [{ person: me }], fiefs: [{ mine: true }], ...view },
  ...more,
});

/** A battle of one blow, which the player wins. */
function battle(firstId) {
  const stores = { men: 10, gold: 0, rice: 0 };
  const sides = { persons: [me, rival], led: [false, false], stores: [stores, stores], units: [[10], [10]] };
  return [
    { kind: "battle_opened", data: { source: 0, target: 1, ...sides } },
    { kind: "clashed", data: { side: "attacker", unit: 0, target: 0, losses: [0, 10] } },
    { kind: "battle_closed", data: { winner: "attacker", days: 1 } },
  ].map((event, i) => ({ id: firstId + i, ...event }));
}

const wait = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

/** A server that holds each request until the test answers it. Only past events and forecasts come at once. */
class FakeServer {
  pending = [];
  pastEvents = [];

  async receive(request) {
    const url = new URL(request.url);
    const route = `${request.method} ${url.pathname.replace("/api/v1/games/g", "") || "/"}`;
    if (route === "GET /events") return Response.json(this.pastEvents);
    if (route === "GET /outlook") return Response.json({});
    const body = JSON.parse((await request.text()) || "null");
    const query = Object.fromEntries(url.searchParams);
    return new Promise((resolve, reject) => this.pending.push({ route, query, body, resolve, reject }));
  }

  /** Checks that exactly one request is waiting, answers it, and returns it. */
  async answer(route, reply) {
    await wait();
    expect(this.pending.map((request) => request.route)).toEqual([route]);
    const request = this.pending.shift();
    if (reply instanceof Error) request.reject(reply);
    else request.resolve(reply instanceof Response ? reply : Response.json(reply));
    await wait();
    return request;
  }
}

const refusal = (status, code) =>
  Response.json({ status, code }, { status, headers: { "Content-Type": "application/problem+json" } });

let server: FakeServer;
let session: Session;
let connection: TableConnection | undefined;
let errors: string[];
let sounds: string[];
let announced: string[];

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  server = new FakeServer();
  vi.spyOn(transport, "send").mockImplementation((request) => server.receive(request));
  [errors, sounds, announced] = [[], [], []];
  connection = undefined;
});

afterEach(async () => {
  await wait(600_000);
  expect(server.pending, "requests that the test did not expect").toEqual([]);
  vi.restoreAllMocks();
});

async function open(reply = position(1)) {
  const feedback = {
    playSound: (sound) => sounds.push(sound),
    showError: (error) => errors.push(problemOf(error).code),
    dismiss() {},
    announce: (events) => announced.push(...events.map(({ kind }) => kind)),
  };
  session = new Session(new GameApi("g"), feedback, connection);
  session.open();
  await server.answer("GET /", reply);
}

const revision = () => session.position.value.revision;
const news = () => session.log.news.value.map(({ kind }) => kind);
function startOrder() {
  session.screen.draft.value = { option: grow, amounts: { gold: 40 } };
}

test("a game that cannot be opened says why, and opens at the next try", async () => {
  await open(refusal(404, "no_game"));
  expect(session.problem.value.code).toBe("no_game");
  session.open();
  await server.answer("GET /", position(1));
  expect([session.problem.value, revision()]).toEqual([undefined, 1]);
});

describe("a move", () => {
  beforeEach(() => open());

  test("asks only for new events, keeps the scenario, and clears the form", async () => {
    startOrder();
    const moved = session.answer(pass);
    const reply = position(2, { scenario: undefined, events: [{ id: 10, kind: "season", data: {} }] });
    const { query, body } = await server.answer("POST /moves", reply);
    expect(query).toEqual({ seat: "0", from: "10", brief: "true" });
    expect(body).toEqual({ answer: pass, standing: false, revision: 1 });
    expect(await moved).toBe(true);
    expect(session.position.value).toMatchObject({ revision: 2, scenario: { fiefs: [] } });
    expect(session.screen.draft.value).toBeUndefined();
    expect([sounds, announced]).toEqual([["order", "season"], ["season"]]);
  });

  test("is dropped while another is under way", async () => {
    session.answer(pass);
    expect(await session.answer(pass)).toBe(false);
    expect(session.busy.value).toBe(true);
    await server.answer("POST /moves", position(2));
    expect(session.busy.value).toBe(false);
  });

  test("waits for earlier requests, and keeps the revision that the player saw", async () => {
    session.steward.setRuns(3, true);
    session.answer(pass);
    await server.answer("PUT /steward", position(2));
    const { query, body } = await server.answer("POST /moves", position(3));
    expect([query.from, body.revision]).toEqual(["20", 1]);
  });

  test("with a stale revision fetches the game again", async () => {
    const moved = session.answer(pass);
    await server.answer("POST /moves", refusal(409, "stale"));
    await server.answer("GET /", position(7));
    expect([await moved, errors, revision()]).toEqual([false, ["stale"], 7]);
  });

  test.each([
    ["is refused", () => refusal(422, "no_gold"), "no_gold"],
    ["meets a failed network", () => new TypeError("fetch failed"), "offline"],
  ])("that %s keeps the position and the form, and can be sent again", async (_, failure, code) => {
    startOrder();
    const moved = session.answer(pass);
    await server.answer("POST /moves", failure());
    expect([await moved, errors, sounds, revision()]).toEqual([false, [code], [], 1]);
    expect(session.screen.draft.value.amounts).toEqual({ gold: 40 });

    session.answer(pass);
    await server.answer("POST /moves", position(2));
    expect(revision()).toBe(2);
  });

  test("that fails after the game is closed shows nothing", async () => {
    session.answer(pass);
    session.close();
    await server.answer("POST /moves", refusal(409, "stale"));
    expect(errors).toEqual([]);
  });
});

describe("a battle", () => {
  async function fight(afterRevision) {
    session.answer(pass);
    await server.answer("POST /moves", position(afterRevision, { events: battle(10) }));
    await wait(60_000);
  }

  test("holds back the next position until its result is dismissed", async () => {
    await open();
    await fight(2);
    expect([session.battle.value.result.winner, revision()]).toEqual(["attacker", 1]);
    expect(sounds).toEqual(["order", "war", "clash"]);
    session.playback.skip();
    await wait();
    expect([session.battle.value, revision()]).toEqual([undefined, 2]);
  });

  test("is not shown if the steward fought it", async () => {
    await open(position(1, { steward: { fiefs: [0] } }));
    await fight(2);
    expect([sounds, revision()]).toEqual([["order"], 2]);
  });

  test("is cut short by a change of settings", async () => {
    await open();
    await fight(2);
    session.steward.setRuns(3, true);
    await server.answer("PUT /steward", position(3));
    expect([session.battle.value, revision()]).toEqual([undefined, 3]);
  });

  test("leaves the news when it is undone, and is shown again when it is fought again", async () => {
    await open();
    await fight(2);
    session.playback.skip();
    await wait();
    expect(news()).toEqual(["battle_opened"]);

    session.screen.dialog.value = "ending";
    server.pastEvents = [{ id: 0, kind: "season", data: {} }];
    session.undo();
    const { body } = await server.answer("POST /undo", position(3));
    expect(body).toEqual({ revision: 2 });
    expect([revision(), news(), session.screen.dialog.value]).toEqual([3, ["season"], undefined]);

    await fight(4);
    expect(session.battle.value.result).toBeDefined();
  });
});

describe("the steward", () => {
  test("gets quick changes in order, each built on the last, even after one fails", async () => {
    await open();
    for (const fief of [3, 4, 5]) session.steward.setRuns(fief, true);
    await server.answer("PUT /steward", position(1, { steward: { fiefs: [3] } }));
    const second = await server.answer("PUT /steward", refusal(503, "busy"));
    const third = await server.answer("PUT /steward", position(1));
    expect([second.body, third.body]).toEqual([{ fiefs: [3, 4] }, { fiefs: [3, 5] }]);
  });

  test("has consent for his first move only, and stops when he has a question", async () => {
    const steward = { all: true, fiefs: [] };
    await open(position(1, { steward }));
    session.steward.run(true);
    const first = await server.answer("POST /moves", position(2, { steward }));
    const second = await server.answer("POST /moves", position(2, { steward }));
    expect([first.body.auto, second.body.auto]).toEqual(["steward", "steward-asks"]);
    expect(session.steward.running.value).toBe(false);
  });
});

describe("at a shared screen", () => {
  const shared = (revision, { seat = 0, out = false, ...more }) => {
    const players = [{ person: me }, { person: rival, out }];
    return position(revision, { bots: ["", ""], summary: { players: [{}, {}] }, view: { seat, players }, ...more });
  };
  beforeEach(async () => {
    await open(shared(1, {}));
    session.hotSeat.hidden.value = false;
  });

  test("the next player's position is neither shown nor read out until he is there", async () => {
    server.pastEvents = [{ id: 0, kind: "raided", data: {} }];
    session.handOver(1);
    await wait();
    expect(session.hotSeat.hidden.value).toBe(true);
    await server.answer("GET /", shared(1, { seat: 1 }));
    expect([session.hotSeat.hidden.value, news(), announced]).toEqual([true, ["raided"], []]);
  });

  test("a change that one player queued is not sent for the next", async () => {
    session.handOver(1);
    session.steward.setRuns(3, true);
    await server.answer("GET /", shared(1, { seat: 1 }));
    expect(server.pending).toEqual([]);
  });

  test("a player who falls gets his ending when the screen is his", async () => {
    session.answer(pass);
    await server.answer("POST /moves", shared(2, { out: true }));
    expect([session.hotSeat.unseenEndings.value, session.screen.dialog.value]).toEqual([[1], undefined]);
    session.handOver(1);
    await server.answer("GET /", shared(2, { seat: 1, out: true }));
    expect([session.hotSeat.unseenEndings.value, session.screen.dialog.value]).toEqual([[], "ending"]);
  });
});

describe("online", () => {
  const waiting = (revision, more) => position(revision, { prompt: undefined, awaited: 1, ...more });
  function tableReaches(version, awaited = 1) {
    connection.table.value = { version, awaited };
    session.catchUp();
  }
  beforeEach(() => {
    connection = { table: signal({ version: 1 }), connected: signal(true), holds: (seat) => seat === 0 };
    return open(waiting(1));
  });

  test("a second position is fetched only when the first has been played back", async () => {
    tableReaches(2);
    await server.answer("GET /", waiting(2, { events: battle(10) }));
    tableReaches(3);
    await wait(60_000);
    expect([server.pending, revision()]).toEqual([[], 1]);
    session.playback.skip();
    const { query } = await server.answer("GET /", waiting(3));
    expect([query.from, revision()]).toEqual(["20", 3]);
  });

  test("a background tab fetches nothing until its turn", async () => {
    document.hidden = true;
    tableReaches(2);
    await wait();
    expect(server.pending).toEqual([]);
    tableReaches(3, 0);
    await server.answer("GET /", position(3));
  });

  test("a plan being filled in outlasts others' moves, and becomes the order when its turn comes", async () => {
    session.startPlanning(0);
    await server.answer("GET /plans/0/menu", [grow]);
    startOrder();
    tableReaches(2);
    await server.answer("GET /", waiting(2));
    expect(session.screen.planPrompt.value.fief).toBe(0);
    tableReaches(3, 0);
    await server.answer("GET /", position(3));
    expect(session.screen.planPrompt.value).toBeUndefined();
    expect(session.screen.draft.value.amounts).toEqual({ gold: 40 });
  });

  test("a page asks again after a failure that may pass, until its game is closed", async () => {
    tableReaches(2);
    await server.answer("GET /", refusal(500, "internal"));
    await wait(10_000);
    await server.answer("GET /", new TypeError("fetch failed"));
    session.close();
    await wait(600_000);
    expect([server.pending, errors]).toEqual([[], []]);
  });

  test("a page does not ask again after a refusal", async () => {
    tableReaches(2);
    await server.answer("GET /", refusal(401, "bad_secret"));
    await wait(600_000);
    expect(server.pending).toEqual([]);
  });
});
