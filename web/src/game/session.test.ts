import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { api } from "../api/client";
import { Session } from "./session";

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
});
afterEach(() => vi.restoreAllMocks());

/** A page that is behind its table, and whose server answers every request with one status. */
function behind(status) {
  const get = vi.spyOn(api, "GET").mockResolvedValue({
    error: { status, code: "refused", title: "", detail: "" },
    response: new Response(null, { status, headers: { "Content-Type": "application/problem+json" } }),
  });
  const room = { table: signal({ version: 2, awaited: 0 }), connected: signal(true), holds: () => true };
  const session = new Session("id", room);
  session.position.value = { version: 1, event_count: 0, view: { seat: 0 } };
  session.catchUp();
  return { session, requests: () => get.mock.calls.length };
}

test("a page asks again after a failure that may pass, until its game is closed", async () => {
  const { session, requests } = behind(500);
  await vi.advanceTimersByTimeAsync(10_000);
  const asked = requests();
  expect(asked).toBeGreaterThan(1);
  session.close();
  await vi.advanceTimersByTimeAsync(600_000);
  expect(requests()).toBe(asked);
});

test("a page does not ask again after a refusal", async () => {
  const { requests } = behind(401);
  await vi.advanceTimersByTimeAsync(600_000);
  expect(requests()).toBe(1);
});
