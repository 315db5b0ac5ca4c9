import type { Point } from "../art/geometry";
import type { MapFief } from "./types";

type Rectangle = [left: number, top: number, right: number, bottom: number];

/** The parts of a fief's marker that have room, with offsets in pixels from its anchor. */
export interface Layout {
  crest: boolean;
  badge?: Point;
  name?: Point;
  kanji?: Point;
  castle?: Point;
}

export function crestRadius(scale: number): number {
  return Math.round(Math.min(17, 5.5 + scale * 7.5));
}

export function nameSize(scale: number): number {
  return scale < 0.6 ? 11 : scale < 1.4 ? 13 : 15;
}

export function textWidth(text: string, size: number): number {
  return [...text].reduce((width, letter) => width + (letter > "\u2e80" ? 1 : 0.56) * size, 0);
}

// Further out, castles and kanji would fit but would hide the land.
const minScaleForDetails = 0.45;
// Further out, not every crest fits, and the names of pinned fiefs come before them.
const minScaleForAllCrests = 0.28;

const overlap = (a: Rectangle, b: Rectangle) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/**
 * Places the markers so that nothing overlaps: crests first, then figures, names, castles and kanji.
 * Within each round the fiefs that matter most choose first, and `pinned` fiefs before all.
 */
export function layOut(fiefs: MapFief[], anchors: Point[], scale: number, pinned: number[]): Layout[] {
  const radius = crestRadius(scale);
  const size = nameSize(scale);
  const taken: Rectangle[] = [];
  const markers = fiefs.map((fief, i) => {
    const [x, y] = anchors[i] ?? [0, 0];
    const rank =
      (pinned.includes(i) ? 8 : 0) + (fief.mark === "target" ? 4 : 0) + (fief.mine ? 2 : 0) + (fief.capital ? 1 : 0);
    const layout: Layout = { crest: false };
    const claim = (width: number, height: number, offsets: Point[]) =>
      offsets.find(([dx, dy]) => {
        const [left, top] = [x * scale + dx - width / 2, y * scale + dy - height / 2];
        const wanted: Rectangle = [left, top, left + width, top + height];
        return !taken.some((other) => overlap(wanted, other)) && taken.push(wanted);
      });
    return { fief, rank, layout, claim, pinned: pinned.includes(i) };
  });
  type Marker = (typeof markers)[number];

  function placeCrest({ layout, claim, pinned }: Marker) {
    layout.crest ||= claim(radius * 1.8, radius * 1.8, [[0, 0]]) !== undefined || pinned;
  }
  function placeBadge({ fief, layout, claim }: Marker) {
    if (!fief.badge || !layout.crest) return;
    const width = textWidth(fief.badge, 11) + 8;
    const beside = radius + width / 2;
    layout.badge ??= claim(width, 15, [
      [beside, 0],
      [-beside, 0],
      [0, -radius - 8],
      [0, radius + 8],
    ]);
  }
  function placeName({ fief, layout, claim, pinned }: Marker) {
    if (!layout.crest) return;
    const width = textWidth(fief.name, size);
    const [below, beside] = [radius + size / 2 + 2, radius + width / 2 + 3];
    layout.name ??= claim(width, size, [
      [0, below],
      [0, -below],
      [-beside, 0],
      [beside, 0],
      [radius - beside, below],
      [beside - radius, below],
    ]);
    if (pinned) layout.name ??= [0, below];
  }
  function placeCastle({ fief, layout, claim }: Marker) {
    if (!fief.capital || !layout.crest) return;
    const [above, beside] = [-radius * 1.75, radius * 1.9];
    layout.castle = claim(radius * 1.8, radius * 1.6, [
      [0, above],
      [-beside, 0],
      [beside, 0],
    ]);
  }
  function placeKanji({ fief, layout, claim }: Marker) {
    if (!layout.name || fief.kanji === fief.name) return;
    const [dx, dy] = layout.name;
    layout.kanji = claim(textWidth(fief.kanji, size - 1), size, [[dx, dy + (dy < 0 ? -1 : 1) * (size + 1)]]);
  }

  const byRank = markers.toSorted((a, b) => b.rank - a.rank);
  const first = byRank.filter((marker) => marker.pinned);
  first.forEach(placeCrest);
  if (scale >= minScaleForAllCrests) byRank.forEach(placeCrest);
  for (const place of [placeBadge, placeName]) first.forEach(place);
  const details = scale < minScaleForDetails ? [] : [placeCastle, placeKanji];
  for (const place of [placeCrest, placeBadge, placeName, ...details]) byRank.forEach(place);
  return markers.map(({ layout }) => layout);
}
