// The parts that crests are built from, in a circle of radius 40 about the origin.
// A part is painted in the inherited fill, and cut with currentColor, the colour of the ground.
import type { ComponentChildren as Part } from "preact";

export const shape = (d: string) => <path d={d} />;
export const dot = (r: number, y = 0) => <circle r={r} cy={y} />;
export const cut = (part: Part) => <g fill="currentColor">{part}</g>;
export const turn = (degrees: number, part: Part) => <g transform={`rotate(${degrees})`}>{part}</g>;
export const at = (x: number, y: number, scale: number, part: Part) => (
  <g transform={`translate(${x} ${y}) scale(${scale})`}>{part}</g>
);
export const layer = (...parts: Part[]) => <g>{parts}</g>;
export const mirror = (part: Part) => layer(part, <g transform="scale(-1 1)">{part}</g>);
export const around = (count: number, part: Part) =>
  layer(...Array.from({ length: count }, (_, i) => turn((360 * i) / count, part)));

const vein = (d: string, width = 2.4) => (
  <path d={d} fill="none" stroke="currentColor" stroke-width={width} stroke-linecap="round" />
);
const edged = (part: Part) => (
  <g stroke="currentColor" stroke-width="4.5" paint-order="stroke">
    {part}
  </g>
);

export const ringed = (part: Part) => layer(dot(40), cut(dot(34)), at(0, 0, 0.77, part));
export const trio = (part: Part) => around(3, at(0, -21.5, 0.46, part));
export const hexagon = (part: Part) => {
  const outline = shape("M0-42 36-21V21L0 42-36 21V-21Z");
  return layer(outline, cut(at(0, 0, 0.82, outline)), at(0, 0, 0.64, part));
};
export const octagon = (part: Part) => {
  const outline = shape("M-20-36H20L36-20V20L20 36H-20L-36 20V-20Z");
  return layer(outline, cut(at(0, 0, 0.84, outline)), at(0, 0, 0.62, part));
};
export const wellFrame = (part: Part) => layer(around(4, shape("M-33-25h66v9h-66Z")), at(0, 0, 0.3, part));

export const diamond = shape("M0-30 42 0 0 30-42 0Z");
export const fourDiamonds = layer(diamond, vein("M-23-16.4 23 16.4M23-16.4-23 16.4", 4));
export const stackedDiamonds = layer(
  edged(shape("M0-6 38 14 0 36-38 14Z")),
  edged(shape("M0-22 28-7 0 8-28-7Z")),
  edged(shape("M0-37 19-26 0-15-19-26Z")),
);
export const scales = shape("M0-36 17-8H-17ZM-17-8 0 20H-34ZM17-8 34 20H0Z");
export const fourEyes = around(4, layer(shape("M2 2h27v27H2Z"), cut(shape("M11 11h9v9h-9Z"))));
export const cross = shape("M-6-46H6V-6H46V6H6V46H-6V6H-46V-6H-6Z");
export const bars = (count: number, length = 88) =>
  layer(
    ...Array.from({ length: count }, (_, i) =>
      at(0, (i - (count - 1) / 2) * 24, 1, shape(`M${-length / 2}-7.5h${length}v15h${-length}Z`)),
    ),
  );
export const stars = (count: number) => layer(dot(15), around(count, dot(Math.min(12, 78 / count), -29)));
export const barAndStars = layer(shape("M-26-30H24l3 9H-28Z"), dot(13, -3), mirror(at(14.5, 21, 1, dot(13))));
export const sunRays = (count: number) => layer(around(count, shape("M0 0-7-39H7Z")), edged(dot(14)));

const comma = shape("M-15-19A15 15 0 0 1 3-37C34-35 51 2 29 28 39 4 30-17 13-22 17-1-13 2-15-19Z");
export const tomoe = (count: number) => around(count, comma);

const lobed = shape(
  "M0-3C-6-10-17-16-15-26-14-31-9-32-7-31-6-36-2-37 0-40 2-37 6-36 7-31 9-32 14-31 15-26 17-16 6-10 0-3Z",
);
export const flower = (petals: number) => layer(around(petals, layer(edged(lobed), vein("M0-10v-11"))), edged(dot(6)));
export const peony = layer(flower(8), turn(22, at(0, 0, 0.62, flower(6))));
export const melon = (lobes: number) =>
  layer(
    around(lobes, dot(20, -20)),
    cut(around(lobes, dot(14, -17))),
    around(lobes, turn(180 / lobes, vein("M0-20V-42"))),
    at(0, 0, 0.64, flower(lobes)),
  );
export const plum = layer(around(5, dot(13.5, -26)), around(5, shape("M0 5 3.5 17 0 22-3.5 17Z")), dot(6));
export const bellflower = layer(
  around(5, edged(shape("M0 0-16-22Q-15-34 0-41 15-34 16-22Z"))),
  around(5, vein("M0-8v-12")),
  edged(dot(5)),
);
export const pinks = layer(
  around(5, edged(shape("M0 0-19-31-12-31-11-38-4-35 0-40 4-35 11-38 12-31 19-31Z"))),
  cut(dot(5)),
);

const heart = shape("M0-3C-12-12-25-20-21-31-17-40-5-40 0-32 5-40 17-40 21-31 25-20 12-12 0-3Z");
export const sorrel = layer(around(3, layer(heart, vein("M0-10v-13"))), edged(dot(5)));
export const swordSorrel = layer(at(0, 0, 0.95, sorrel), around(3, edged(shape("M0 4 7 30 0 41-7 30Z"))));
export const hollyhock = around(
  3,
  layer(
    shape("M0-2C-12-9-27-14-24-28-21-39-7-42 0-34 7-42 21-39 24-28 27-14 12-9 0-2Z"),
    mirror(vein("M0-33V-9M0-31Q-8-24-9-14M0-31Q-12-29-17-21M0-31Q-8-35-16-31", 1.7)),
  ),
);

const blade = edged(shape("M0 0Q-14-20 0-40 14-20 0 0Z"));
const oakLeaf = layer(
  edged(
    shape(
      "M0 0C-10-5-14-10-12-15-19-19-17-25-13-28-14-35-7-39 0-41 7-39 14-35 13-28 17-25 19-19 12-15 14-10 10-5 0 0Z",
    ),
  ),
  mirror(vein("M0-4v-30M0-11l-8-6M0-20l-9-6", 1.8)),
);
export const oak = (leaves: number) => around(leaves, oakLeaf);
export const gentian = layer(
  at(0, -2, 1, layer(mirror(layer(turn(98, blade), turn(139, blade))), turn(180, blade))),
  at(0, -5, 0.8, layer(mirror(turn(42, lobed)), edged(lobed))),
);
export const paulownia = layer(
  at(0, 2, 0.92, layer(mirror(turn(112, oakLeaf)), turn(180, oakLeaf))),
  dot(4.5, -36),
  mirror(layer(...[-27, -17, -8].map((y) => at(5, y, 1, dot(4))))),
  mirror(layer(at(22, -27, 1, dot(4)), at(17, -18, 1, dot(3.6)), at(26, -17, 1, dot(3.6)), at(19, -9, 1, dot(3.6)))),
);
export const wisteria = layer(
  mirror(
    layer(...[52, 78, 103, 126, 147, 166].map((angle, i) => turn(angle, edged(dot(11 - i * 1.2, -29 - i * 0.9))))),
  ),
  at(0, -34, 0.8, layer(mirror(turn(135, blade)), turn(180, blade))),
);
export const apricotLeaves = mirror(
  layer(shape("M2 38C44 30 48-20 8-38 20-14 2 0 2 38Z"), vein("M5 32Q26 4 18-24M14 18 30 13M19 5 34-2M21-8 29-16")),
);

const feather = layer(
  edged(shape("M0-42Q12-38 12-26V26L2 33V42H-2V33L-12 26V-26Q-12-38 0-42Z")),
  mirror(vein("M0-34V32M0-14l12-9M0-8l12-9M0 12l12-9M0 18l12-9", 1.8)),
);
export const feathers = layer(turn(-45, feather), turn(45, feather));
export const fan = layer(
  shape("M-39-12A48 48 0 0 1 39-12L16 8A22 22 0 0 0-16 8Z"),
  mirror(shape("M-1.5 0h3v34h-3ZM14 7 16 9-5 32-7 30Z")),
  cut(dot(9, -16)),
);
export const wave = layer(
  shape(
    "M-34 22C-34-10-18-36 8-35 24-34 31-22 27-11 22-20 15-20 14-13 8-19 0-14 1-4 3 12 20 18 34 18Q20 38 0 38-22 38-34 22Z",
  ),
  vein("M-23 24C-26-4-14-24 4-26M-11 28C-16 12-14-2-9-11M2 30Q-3 22-4 14"),
  at(22, 2, 1, dot(4)),
  at(33, -2, 1, dot(3)),
);
export const crane = layer(
  mirror(
    layer(shape("M0 38C46 36 52-26 5-40 30-20 26 10 0 12Z"), vein("M20-16 30-25M23-4 38-8M20 7 37 12M12 14 24 29")),
  ),
  shape("M-7 16C-10 2 8-4 4-12L-16-9-4-18C4-26 15-18 12-8 10 0 4 4 8 16Z"),
);
const bird = layer(
  shape("M-8-18A10 10 0 0 1 10-21L20-19 11-13C14 4 6 14-6 18L-14 36-24 28-14 12-40 2-30-3-40-14-27-14-32-27Z"),
  cut(at(3, -18, 1, dot(2.2))),
);
export const sparrows = mirror(at(-15, 0, 0.66, bird));
export const geese = layer(at(8, -16, 0.62, turn(25, bird)), at(8, 19, 0.62, turn(25, bird)));
export const bamboo = (part: Part) => layer(ringed(part), around(5, at(0, -36, 0.34, mirror(turn(115, blade)))));
export const hut = (part: Part) =>
  layer(mirror(shape("M0-38 36-14 32-8 0-29ZM21-17h6V30h-6ZM0-16h26v5H0Z")), at(0, 11, 0.48, part));
