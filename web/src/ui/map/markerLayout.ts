import type { Point } from "../art/geometry";
import { lineHeight, type Measure } from "./lettering";
import { type Rectangle, rectangleAt, Space } from "./space";
import type { MapFief } from "./types";

/** What labels are laid out on. Every place is in pixels. */
export interface Sheet {
  fiefs: MapFief[];
  places: Point[];
  /** Pixels to a map unit. */
  scale: number;
  measure: Measure;
}

/** The middles of those parts of a fief's marker that have room. With neither crest nor badge, it is a dot. */
export interface Layout {
  crest?: Point;
  badge?: Point;
  name?: Point;
  kanji?: Point;
  castle?: Point;
  banner?: Point;
}

/** Further out, a map with clans' names is about them: only capitals have markers and names. */
export const minScaleForFiefs = 0.36;
/** Further out, castles and second names would fit but would hide the land. */
const minScaleForDetails = 1.3;

export const badgeSize = 12;
export const badgeHeight = lineHeight(badgeSize);
export const bannerBox: Point = [16, 26];
export const nameSize = (scale: number): number => (scale < 0.6 ? 12 : scale < 1.3 ? 13 : 15);
export const badgeWidth = (text: string, measure: Measure): number => Math.ceil(measure(text, badgeSize)) + 9;

export function crestRadius({ capital }: MapFief, scale: number): number {
  return Math.round(Math.min(17, 6.5 + scale * 7) * (capital ? 1 : 0.72));
}

/** The player's capital has a sunburst about its crest. */
export function crestReach(fief: MapFief, scale: number): number {
  return crestRadius(fief, scale) + (fief.mine && fief.capital ? 5 : 1);
}

/** The places for a label beside a marker, the best first. */
export function beside([left, top, right, bottom]: Rectangle, [x, y]: Point, width: number, height: number) {
  const [above, below, shift] = [top - height / 2, bottom + height / 2, Math.max(0, width / 2 - 6)];
  const middles: Point[] = [
    [x, below],
    [x, above],
    [right + width / 2 + 1, y],
    [left - width / 2 - 1, y],
    ...[shift / 2, -shift / 2, shift, -shift].flatMap((dx): Point[] => [
      [x + dx, below],
      [x + dx, above],
    ]),
  ];
  return middles.map((middle) => rectangleAt(middle, width, height));
}

/** Places one fief's labels. */
export class Placer {
  readonly layout: Layout = {};
  /** What its crest or badge takes, about its place. */
  core: Rectangle;

  constructor(
    private readonly sheet: Sheet,
    private readonly space: Space,
    readonly fief: MapFief,
    readonly place: Point,
  ) {
    this.core = rectangleAt(place, 7, 7);
  }

  /** A crest, or a figure in its stead. A capital gets both later, if there is room. */
  marker(wanted: boolean): void {
    const { fief, place, layout, sheet } = this;
    const side = 2 * crestReach(fief, sheet.scale);
    const isBadge = fief.badge !== undefined && (!fief.capital || sheet.scale < 0.6);
    if (!wanted && fief.clan && !fief.capital && sheet.scale < minScaleForFiefs) return;
    const core = isBadge ? this.badgeAt(place) : rectangleAt(place, side, side);
    if (!this.space.claim([core])) return;
    this.core = core;
    layout[isBadge ? "badge" : "crest"] = place;
  }

  badge(): void {
    const { fief, layout, core, place } = this;
    if (fief.badge === undefined || layout.badge || !layout.crest) return;
    const [below, above, right, left] = beside(core, place, badgeWidth(fief.badge, this.sheet.measure), badgeHeight);
    layout.badge = this.space.claim([right, left, above, below].filter((choice) => choice !== undefined));
  }

  /** A dot keeps names off itself, but may lie under a neighbour's marker. */
  dot(): void {
    if (!this.layout.crest && !this.layout.badge) this.space.taken.push(this.core);
  }

  banner(): void {
    if (!this.fief.rally) return;
    const [below, ...others] = beside(this.core, this.place, ...bannerBox);
    this.layout.banner = this.space.claim(below ? [...others, below] : others);
  }

  nameChoices(): Rectangle[] {
    const size = nameSize(this.sheet.scale);
    return beside(this.core, this.place, this.sheet.measure(this.fief.name, size) + 4, lineHeight(size));
  }

  name(): void {
    if (this.layout.crest || this.layout.badge) this.layout.name ??= this.space.claim(this.nameChoices());
  }

  details(): void {
    const { fief, layout, sheet, space } = this;
    if (fief.capital && layout.crest) {
      const side = 2 * crestRadius(fief, sheet.scale);
      layout.castle = space.claim(beside(this.core, this.place, side, side * 1.1).slice(1, 4));
    }
    if (!layout.name || fief.kanji === fief.name) return;
    const [[x, y], size] = [layout.name, nameSize(sheet.scale)];
    const at: Point = [x, y + (y < this.place[1] ? -1 : 1) * lineHeight(size)];
    layout.kanji = space.claim([rectangleAt(at, sheet.measure(fief.kanji, size - 2) + 4, lineHeight(size) - 1)]);
  }

  private badgeAt(place: Point): Rectangle {
    return rectangleAt(place, badgeWidth(this.fief.badge ?? "", this.sheet.measure), badgeHeight);
  }
}

const rank = ({ mark, mine, capital, rally }: MapFief) =>
  (mark === "target" ? 8 : 0) + (rally ? 4 : 0) + (mine ? 2 : 0) + (capital ? 1 : 0);

export const placersOf = (sheet: Sheet, space: Space): Placer[] =>
  sheet.fiefs.map((fief, i) => new Placer(sheet, space, fief, sheet.places[i] ?? [0, 0]));

export const byRank = (placers: Placer[]): Placer[] => placers.toSorted((a, b) => rank(b.fief) - rank(a.fief));

export interface Extras {
  /** For each tag of an arrow, the places that it could take. */
  tags: Rectangle[][];
  /** For each clan's name, the boxes of its letters. */
  clans: Rectangle[][];
}

function layOutWith(sheet: Sheet, extras: Extras, favoured: number[]) {
  const space = new Space();
  const placers = placersOf(sheet, space);
  const first = favoured.flatMap((fief) => placers[fief] ?? []);
  const others = byRank(placers).filter((placer) => !first.includes(placer));
  for (const placer of first) placer.marker(true);
  for (const placer of first) {
    placer.name();
    placer.badge();
  }
  for (const placer of others) placer.marker(placer.fief.mark === "target" || placer.fief.rally === true);
  for (const placer of others) placer.badge();
  for (const placer of placers) placer.banner();
  const tags = extras.tags.map((choices) => space.claim(choices));
  const clans = extras.clans.map((letters) => space.claimAll(letters));
  for (const placer of others) placer.dot();
  for (const placer of others) placer.name();
  if (sheet.scale >= minScaleForDetails) for (const placer of [...first, ...others]) placer.details();
  return { layouts: placers.map(({ layout }) => layout), tags, clans };
}

/**
 * Places every label so that none overlaps another, and leaves out those that have no room.
 * A `pinned` fief pushes others aside only if it would lack its name or figure, so labels stay put as the turn moves on.
 */
export function layOut(sheet: Sheet, extras: Extras, pinned: number[]) {
  let favoured: number[] = [];
  for (;;) {
    const result = layOutWith(sheet, extras, favoured);
    const lacking = pinned.filter((fief) => {
      const { name, badge } = result.layouts[fief] ?? {};
      return !favoured.includes(fief) && (!name || (!badge && sheet.fiefs[fief]?.badge !== undefined));
    });
    if (lacking.length === 0) return result;
    favoured = pinned.filter((fief) => favoured.includes(fief) || lacking.includes(fief));
  }
}
