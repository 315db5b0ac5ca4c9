import { afterEach, expect, test } from "vitest";
import { unwrap } from "../../api/client";
import { problemOf } from "../../api/problems";
import { explain, language } from "./index";

afterEach(() => {
  language.value = "en";
});

const problem = (code, more = {}) => ({ status: 422, title: "", code, detail: "the server's words", ...more });

test("a cause has a sentence of its own, with its values", () => {
  language.value = "ja";
  expect(explain(problem("bad_name", { cause: "taken", values: { value: "織田" } }))).toContain("「織田」という席");
  expect(explain(problem("bad_file", { cause: "save_state" }))).toMatch(/ステートセーブ[^w]*$/);
});

test("a cause or a code of a newer server still gets a sentence", () => {
  expect(explain(problem("bad_file", { cause: "new" }))).toBe("That file was not imported: the server's words.");
  language.value = "ja";
  expect(explain(problem("new_code"))).toMatch(/^受け付けられませんでした（new_code）/);
});

test("an empty range is not offered", () => {
  expect(explain(problem("bad_amount", { range: [1, 0] }))).toMatch(/^No amount is possible/);
});

test.each([
  [502, "text/html", "<h1>Bad Gateway</h1>", 0, /replied instead \(HTTP 502\)/],
  [504, "text/plain", undefined, 0, /replied instead \(HTTP 504\)/],
  [503, "application/json", { code: "paused" }, 0, /replied instead \(HTTP 503\)/],
  [401, "application/problem+json", { title: "Unauthorized" }, 0, /sign in/],
  [413, "text/html", "<h1>Too Large</h1>", 413, /too large/],
  [409, "application/problem+json", problem("paused", { status: 409 }), 409, /paused/],
])("a reply of %i as %s", async (status, type, error, reported, sentence) => {
  const response = new Response(null, { status, headers: { "Content-Type": type } });
  const found = await unwrap(Promise.resolve({ error, response })).catch(problemOf);
  expect(found.status).toBe(reported);
  expect(explain(found)).toMatch(sentence);
});
