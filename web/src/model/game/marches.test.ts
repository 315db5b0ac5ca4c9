import { expect, test } from "vitest";
import { continueMarch, isDue, stepToward } from "./marches";

// A unit at [0, 0] on a lane that runs south. The forecasts are written out here, as the engine would send them.
const lane = [1, 2, 3].map((y) => ({ cell: [0, y], from: [0, y - 1] }));
const safe = { contact: false, worst: 0, command_worst: 0, risk: "none" };
const forecast = ({ stay = {}, step = {}, blocked = false, routes = lane } = {}) => ({
  routes,
  options: [
    { ...safe, answer: { action: "pass" }, cell: [0, 0], ...stay },
    ...(blocked ? [] : [{ ...safe, answer: { action: "move", to: [0, 1] }, cell: [0, 1], ...step }]),
  ],
});
const scene = (men = 20, day = 2) => ({
  day,
  attacker: { units: [{ men, cell: [0, 0] }] },
  defender: { units: [{ men: 9, cell: [0, 3] }] },
});
const march = { side: "attacker", unit: 0, goal: { cell: [0, 2] }, day: 2, at: [0, 0], men: 20 };

test("a march steps along its route, and ends as it arrives", () => {
  const { answer, tomorrow } = continueMarch(march, scene(), forecast());
  expect(answer.to).toEqual([0, 1]);
  expect(tomorrow).toMatchObject({ day: 3, at: [0, 1], path: [[0, 2]] });
  expect(continueMarch({ ...march, goal: { cell: [0, 1] } }, scene(), forecast()).tomorrow).toBeUndefined();
  expect(stepToward({ ...march, goal: { enemy: 0 } }, scene(), forecast()).tomorrow.path.at(-1)).toEqual([0, 3]);
});

test.each([
  ["contact", scene(), { stay: { contact: true } }],
  ["ahead", scene(), { step: { contact: true } }],
  ["danger", scene(), { step: { risk: "possible" } }],
  ["danger", scene(), { step: { command_worst: 3 } }],
  ["danger", scene(15), {}],
  ["blocked", scene(), { routes: [] }],
])("a march stops for %s", (reason, now, foreseen) => {
  expect(continueMarch(march, now, forecast(foreseen))).toBe(reason);
});

test("a threat to the command unit that was known does not stop it", () => {
  const threatened = forecast({ step: { command_worst: 3 } });
  expect(continueMarch({ ...march, commandThreatened: true }, scene(), threatened).answer.action).toBe("move");
});

test("it waits one day behind a friend, but a hold waits on", () => {
  const blocked = forecast({ blocked: true });
  const { answer, tomorrow } = continueMarch(march, scene(), blocked);
  expect(answer.action).toBe("pass");
  expect(continueMarch(tomorrow, scene(20, 3), blocked)).toBe("blocked");
  const held = continueMarch({ ...march, goal: {} }, scene(), forecast()).tomorrow;
  expect(continueMarch(held, scene(20, 3), forecast()).answer.action).toBe("pass");
});

test("a step that was undone is not taken again", () => {
  expect(isDue(march, scene())).toBe(true);
  expect(isDue(continueMarch(march, scene(), forecast()).tomorrow, scene())).toBe(false);
});
