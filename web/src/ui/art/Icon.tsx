import { Picture } from "./Picture";

const coin = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM9.5 9.5h5v5h-5Z";
const ear =
  "M6 21C7 12 10 5 17 3M11 9q-3-2-2-5 3 1 2 5Zm0 0q4-2 6 1-3 2-6-1ZM8 14q-4-1-4-5 4 1 4 5Zm0 0q4-2 7 1-4 2-7-1Z";
const dyke = "M12 20 15 5h3l3 15ZM14 10h5M13 15h7M2 9q2-2 4.5 0T11 9M2 14q2-2 4 0t4 0M2 19q2-2 3.5 0T9 19";
const houses = "M2 11q4-1 6-6h8q2 5 6 6ZM5 11v9h14v-9M10 20v-5h4v5M3 20h18";

// Strokes on a grid of 24.
const strokes = {
  move: "M6 21V3h7v9H6M11 17h10m-3.5-3.5L21 17l-3.5 3.5",
  war: "M20 3Q15 12 4 20M4 3q5 9 16 17M5 15l4 5M19 15l-4 5",
  tax: "M3 11l9 3 9-3-9-3ZM3 11v7l9 3 9-3v-7M12 14v7M12 2v4M8 3l1 3M16 3l-1 3",
  send: "M7 14a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7ZM2 13h13l7 4M3 13V7h10v6M8 7v6M16 7h6m-2.5-2.5L22 7l-2.5 2.5",
  dam: dyke,
  pact: "M6 3h13v15q0 3-3 3H5q-2 0-2-3h12q0 3 1 3M6 3v15M10 7v7M13 7v4M15 12h1.5v2H15Z",
  grow: "M12 20v-9M12 14Q4 14 4 7q8 0 8 7ZM12 11q0-7 8-7 0 7-8 7ZM4 20.5h16",
  marry: "M12 11C6 2 1 7 4 11q2 2 8 0c6-9 11-4 8 0q-2 2-8 0Zm0 0q-1 6-6 10m6-10q1 6 6 10",
  trade: "M12 3v18M8 21h8M4 6h16M5 6l-3 8q3 3 6 0ZM19 6l-3 8q3 3 6 0Z",
  hire: "M2 10l7-6 7 6ZM6 10q0 4 3 4t3-4M3 21q0-5 6-5t6 5M19 11v6M16 14h6",
  train: "M11 5a8 8 0 1 0 8 8M11 9a4 4 0 1 0 4 4M11 13 21 3M17 3v4h4",
  view: "M2 12q10-12 20 0-10 12-20 0ZM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z",
  build: "M10 6l4-4 8 8-4 4ZM14 10 3 21M14 21h7M17 18h4",
  give: "M2 16l5-2 7 2q1 2-4 2m-8 3 4-1 7 1 9-5q-1-2-3-1l-4 2M13 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM13 6.5v1",
  bribe: "M9 7 7 3h10l-2 4ZM9 7C1 14 3 21 12 21s11-7 3-14M12 11c-3 0-3 7 0 7s3-7 0-7Z",
  assign: "M9 3h6v5H9ZM2 16h5v5H2ZM9.5 16h5v5h-5ZM17 16h5v5h-5ZM12 8v8M4.5 16v-4h15v4",
  rest: "M4 11h16q0 8-5 9H9q-5-1-5-9ZM9 8q-2-2 0-5M14 8q-2-2 0-5",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2ZM9 4v14M15 6v14",
  grant: "M10 12C7 5 9 3 12 3s5 2 2 9M5 12h14v5H5ZM4 21h16",
  other: "M5 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2Zm7 0a1 1 0 1 0 0 2 1 1 0 0 0 0-2Zm7 0a1 1 0 1 0 0 2 1 1 0 0 0 0-2Z",
  pass: "M5 5l7 7-7 7M12 5l7 7-7 7",

  gold: coin,
  debt: "M5 3h14v18l-3.5-2-3.5 2-3.5-2L5 21ZM9 8h6M9 13h6",
  town: houses,
  rice: "M6 6h12c4 0 4 12 0 12H6C2 18 2 6 6 6Zm0 0c4 0 4 12 0 12M11.5 6q3 6 0 12M16 6q3 6 0 12",
  output: ear,
  dams: dyke,
  loyalty: "M12 20C-2 11 5 0 12 8c7-8 14 3 0 12Z",
  wealth: "M3 13h18q-1 6-6 7H9q-5-1-6-7ZM5 13C5 3 19 3 19 13M10 9.5h.1M14 9h.1M12 11h.1",
  men: "M3 10l7-6 7 6ZM7 10q0 4 3 4t3-4M4 21q0-5 6-5t6 5M20 21V6l-1-1 1-3 1 3-1 1",
  morale: "M12 2c1 6 7 7 7 13a7 6.5 0 0 1-14 0q0-3 3-6 0 3 2 3 2-4 2-10Z",
  skill: "M7 2c11 3 11 17 0 20ZM3 12h19m-3-3 3 3-3 3",
  arms: "M6 16C5 6 19 6 18 16ZM6 14l-4 6h6m10-6 4 6h-6M11 11Q6 8 7 3m6 8q5-3 4-8",

  spring: "M12 7C8-1 2 7 7.5 10.5-1 13 6 21 9.5 16c-1 8 6 8 5 0 3.5 5 10.5-3 2-5.5C22 7 16-1 12 7ZM12 11.5v1",
  summer: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM12 2v3m0 14v3M2 12h3m14 0h3M5 5l2 2m10 10 2 2M5 19l2-2M17 7l2-2",
  autumn: "M12 2l2.5 7L20 6l-2 6 4 2-6 2 1 3-5-2-5 2 1-3-6-2 4-2-2-6 5.5 3ZM12 11v11",
  winter:
    "M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7M9.5 4 12 6l2.5-2M9.5 20l2.5-2 2.5 2M4 10.5 7 9l-.5-3M20 13.5 17 15l.5 3M4 13.5 7 15l-.5 3M20 10.5 17 9l.5-3",

  sound: "M3 9h4l5-5v16l-5-5H3ZM15.5 9q2 3 0 6M18.5 6q4.5 6 0 12",
  mute: "M3 9h4l5-5v16l-5-5H3ZM16 9l6 6m0-6-6 6",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-5",
  repeat: "M16 4l5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h5",
  restart: "M4 4v6h6M4.5 10A8 8 0 1 1 4 14",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  book: "M5 3h15v18H5ZM17 3v18M17 7h3m-3 5h3m-3 5h3M8 6h3v8H8Z",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M5 5l14 14M19 5 5 19",
  warning: "M12 3 22 20H2ZM12 9.5v5M12 17.3v.1",
  chart: "M3 3v18h18M7 16l4-6 4 3 5-8",
  check: "M4 13l5 5L20 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  dice: "M4 4h16v16H4ZM8.5 8.5h.1m6.9 0h.1M12 12h.1M8.5 15.5h.1m6.9 0h.1",
  save: "M12 3v12m-4-4 4 4 4-4M4 16v5h16v-5",
  search: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14ZM15 15l6 6",
  play: "M7 4l13 8-13 8Z",
  stepBack: "M15 5l-7 7 7 7",
  stepOn: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  typhoon: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM8 12Q8 3 18 3M16 12q0 9-10 9M12 8q9 0 9 8M12 16q-9 0-9-8",
  plague:
    "M8 17C0 12 4 3 12 3s12 9 4 14v4H8ZM9 10a1 1 0 1 0 0 2 1 1 0 0 0 0-2Zm6 0a1 1 0 1 0 0 2 1 1 0 0 0 0-2ZM12 18v3",
  riot: "M4 21 15 6M12 3q7 0 9 7-3-4-7-3M20 21 8 7M4 9l5-5",
  death: "M9 17V5q3-3 6 0v12M6 17h12v4H6ZM12 7v6",
  raid: "M12 2l2 7 8 3-7 2-3 8-2-7-8-3 7-2ZM12 12h.1",
  rivals: "M4 22V3h6v11H4M20 22V3h-6v11h6M7 7v3M17 7v3",
  flag: "M7 22V2M7 4h10v12H7M12 8.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3Z",
};

export type IconName = keyof typeof strokes;

export const seasonIcons = ["spring", "summer", "autumn", "winter"] as const;

/** An icon about the origin, for use inside another drawing. */
export function Glyph({ name, size = 24 }: { name: IconName; size?: number }) {
  return (
    <path
      d={strokes[name]}
      transform={`scale(${size / 24}) translate(-12 -12)`}
      fill="none"
      stroke="currentColor"
      stroke-width={size < 16 ? 2.6 : 1.7}
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  );
}

export function Icon({ name, size = 20, label }: { name: IconName; size?: number; label?: string }) {
  return (
    <Picture class="icon" viewBox="-12 -12 24 24" size={size} label={label}>
      <Glyph name={name} />
    </Picture>
  );
}
