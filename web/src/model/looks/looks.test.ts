import { lab } from "d3-color";
import { describe, expect, test } from "vitest";
import { readFiefs } from "../../../scripts/scenarios";
import { colourDistance } from "./colourDistance";
import { clanColour } from "./dyes";
import { looksIn } from "./gameLooks";
import { minColourDistance, settleLooks } from "./looks";
import { pick, seededRandom } from "./random";

// Source of truth: test pairs 1, 17, 18 and 25 of Sharma, Wu and Dalal's notes on CIEDE2000.
test.each([
  [lab(50, 2.6772, -79.7751), lab(50, 0, -82.7485), 2.0425],
  [lab(50, 2.5, 0), lab(73, 25, -18), 27.1492],
  [lab(50, 2.5, 0), lab(61, -5, 29), 22.8977],
  [lab(60.2574, -34.0099, 36.2677), lab(60.4626, -34.1751, 39.4387), 1.2644],
])("the distance of colours is CIEDE2000 (%#)", (first, second, distance) => {
  expect(colourDistance(first, second)).toBeCloseTo(distance, 3);
});

function builtIn(name) {
  const fiefs = readFiefs(name);
  const numberOf = (fief) => fiefs.findIndex((other) => other.name === fief);
  return {
    people: fiefs.map(({ lord }) => lord ?? { clan: "", name: "" }),
    owners: fiefs.map(({ owner }, i) => (owner ? numberOf(owner) : i)),
    fiefs: fiefs.map(({ neighbours }) => ({ neighbours: neighbours.map(numberOf) })),
  };
}

/** A user's worst case: 49 namesakes on a grid, each with up to eight neighbours. */
function namesakes() {
  const cells = Array.from({ length: 49 }, (_, i) => [i % 7, Math.floor(i / 7)]);
  const around = ([x, y]) =>
    cells.flatMap(([u, v], i) => (Math.max(Math.abs(x - u), Math.abs(y - v)) === 1 ? [i] : []));
  return {
    people: cells.map(() => ({ clan: "Oda", name: "Oda Nobunaga" })),
    owners: cells.map((_, i) => i),
    fiefs: cells.map((cell) => ({ neighbours: around(cell) })),
  };
}

function lookalikes({ owners, fiefs, people }, looks) {
  return owners.flatMap((a, fief) =>
    fiefs[fief].neighbours
      .map((other) => owners[other])
      .filter((b) => a < b)
      .filter((b) => looks[a].headwear === looks[b].headwear || colourDistance(looks[a].colour, looks[b].colour) < 20)
      .map((b) => [people[a].name, people[b].name]),
  );
}

/** A neighbour takes a fief or a whole realm, or a new lord rises. */
function moveBorders(land, random) {
  const fief = Math.floor(random() * land.owners.length);
  const [loser, chance] = [land.owners[fief], random()];
  if (chance < 0.15) {
    land.owners[fief] = land.people.push({ clan: `Clan ${random()}`, name: `Lord ${random()}` }) - 1;
  } else {
    const winner = land.owners[pick(land.fiefs[fief].neighbours, random)];
    land.owners = land.owners.map((owner, i) => (i === fief || (owner === loser && chance > 0.8) ? winner : owner));
  }
}

describe.each([
  ...["17", "50", "1571", "1582"].map((name) => [name, () => builtIn(name)]),
  ["a user's scenario", namesakes],
])("in %s", (name, start) => {
  test("neighbours never look alike, and few houses change colour, as borders move and lords rise", () => {
    let [moves, recoloured] = [0, 0];
    for (const seed of [1, 2]) {
      const random = seededRandom(`${name} ${seed}`);
      const land = start();
      land.players = [pick(land.owners, random)];
      let looks = settleLooks(land);
      for (let move = 0; move < 80; move++, moves++) {
        expect(lookalikes(land, looks)).toEqual([]);
        moveBorders(land, random);
        const next = settleLooks(land, looks);
        const changed = Object.keys(next).filter((lord) => looks[lord] && looks[lord].colour !== next[lord].colour);
        expect(changed).not.toContain(String(land.players[0]));
        expect(settleLooks(land, next), "nothing changes while the borders stay").toEqual(next);
        recoloured += changed.length;
        looks = next;
      }
    }
    expect(recoloured / moves).toBeLessThan(0.25);
  }, 30_000);
});

test("nobody else begins in Kenshin's hood or Shingen's mane, which would cost them theirs", () => {
  const land = builtIn("50");
  const looks = settleLooks(land);
  const wearers = (headwear) => land.people.filter((_, i) => looks[i]?.headwear === headwear).map(({ name }) => name);
  expect(wearers("hood")).toEqual(["Uesugi Kenshin"]);
  expect(wearers("manedHelmet")).toEqual(["Takeda Shingen"]);
});

test("Asakura gives way when Oda reaches his border, and does not change back", () => {
  const { people, owners, fiefs } = builtIn("17");
  const [asakura, mino, oda] = [4, 8, 16];
  const scenario = { lords: people, fiefs: fiefs.map((fief, i) => ({ ...fief, owner: owners[i] })) };
  const after = (minosLord) =>
    looksIn({
      ...{ id: "game", people, scenario },
      view: { players: [], fiefs: owners.with(mino, minosLord).map((person) => ({ person })) },
    });
  const [apart, beside, apartAgain] = [after(mino), after(oda), after(mino)];
  expect(colourDistance(apart[oda].colour, apart[asakura].colour)).toBeLessThan(minColourDistance);
  expect(beside[oda].colour).toBe(clanColour("Oda", oda));
  expect(colourDistance(beside[oda].colour, beside[asakura].colour)).toBeGreaterThanOrEqual(minColourDistance);
  expect(apartAgain[asakura]).toEqual(beside[asakura]);
});
