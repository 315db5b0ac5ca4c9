import { fitName, type Writing } from "./fitName";
import type { Land, LandGrid } from "./landGrid";
import { isJapanese, lineHeight } from "./lettering";
import { beside, byRank, minScaleForFiefs, type Placer, placersOf, type Sheet } from "./markerLayout";
import { centreOf, overlap, type Rectangle, Space } from "./space";

/** A clan's name on the land that holds a fief. A caption is a single upright letter that holds the whole name. */
export interface ClanLabel extends Writing {
  fief: number;
  caption: boolean;
}

/** How names were fitted to lands at one scale. With it, a conquest moves only the names of the lands that it changes. */
export type Fitted = Map<string, Writing | undefined>;

const captionSize = 11;
/** A land that is longer than this many pixels has its name more than once, so that one is in view. */
const maxLength = 1150;

/** Halves a long land, across its length, until its parts are short enough. */
function partsOf(land: Land, scale: number): Land[] {
  const spanOf = (axis: 0 | 1) => {
    const along = land.cells.map((cell) => cell[axis]);
    const [min, max] = [along.reduce((a, b) => Math.min(a, b)), along.reduce((a, b) => Math.max(a, b))];
    return { axis, length: max - min, middle: (min + max) / 2 };
  };
  const [across, down] = [spanOf(0), spanOf(1)];
  const { axis, length, middle } = across.length > down.length ? across : down;
  if (land.fiefs.length < 2 || length * scale <= maxLength) return [land];
  return [true, false].flatMap((side) =>
    partsOf({ ...land, cells: land.cells.filter((cell) => cell[axis] < middle === side) }, scale),
  );
}

/** Where a land is too small for its name, the name stands beside the crest. */
function caption(name: string, { core, place }: Placer, sheet: Sheet, accepts: (boxes: Rectangle[]) => boolean) {
  const size = captionSize + (isJapanese(name) ? 1 : 0);
  const width = sheet.measure(name, size);
  const [, ...choices] = beside(core, place, width + 4, lineHeight(size) + 1);
  const box = choices.find((choice) => accepts([choice]));
  if (!box) return undefined;
  return { size, letters: [{ text: name, middle: centreOf(box), angle: 0, width, box }] };
}

/**
 * Lays each clan's name across each of its lands, between the fiefs' markers. It moves a fief's name only if that has
 * somewhere else to go. The result depends on who holds what and not on today's figures, so it seldom changes.
 */
export function placeClans(whole: Sheet, grid: LandGrid, lands: Land[], fitted: Fitted): ClanLabel[] {
  const fiefs = whole.fiefs.map((fief) => ({
    ...fief,
    mark: undefined,
    badge: fief.badge && fief.mine ? "0000" : undefined,
  }));
  const sheet = { ...whole, fiefs };
  const fixed = new Space();
  const placers = placersOf(sheet, fixed);
  const ranked = byRank(placers);
  for (const placer of ranked) placer.marker(false);
  for (const placer of ranked) placer.badge();

  let names = new Map<Placer, Rectangle>();
  /** The fiefs' names with those under some boxes moved aside, or undefined if one cannot be. */
  function movedAside(boxes: Rectangle[]) {
    const hit = [...names].filter(([, name]) => boxes.some((box) => overlap(box, name)));
    const next = hit.length > 0 ? new Map(names) : names;
    for (const [placer] of hit) {
      next.delete(placer);
      const others = new Space([...boxes, ...next.values()]);
      const free = placer
        .nameChoices()
        .slice(0, 4)
        .find((choice) => others.isFree(choice) && fixed.isFree(choice));
      if (!free) return undefined;
      next.set(placer, free);
    }
    return next;
  }
  for (const placer of sheet.scale < minScaleForFiefs ? [] : ranked) {
    const others = new Space([...names.values()]);
    const free = placer.nameChoices().find((choice) => fixed.isFree(choice) && others.isFree(choice));
    if (free) names.set(placer, free);
  }

  const accepts = (boxes: Rectangle[]) => boxes.every((box) => fixed.isFree(box)) && movedAside(boxes) !== undefined;
  const boxesOf = ({ letters }: Writing) => letters.map(({ box }) => box);
  function fit(name: string, land: Land) {
    const key = [name, land.fiefs, land.cells.length].join();
    const known = fitted.get(key);
    const holds = known ? accepts(boxesOf(known)) : fitted.has(key);
    if (!holds) fitted.set(key, fitName(name, land, grid, sheet, { obstacles: fixed.taken, accepts }));
    return fitted.get(key);
  }

  const labels: ClanLabel[] = [];
  for (const land of lands.flatMap((land) => partsOf(land, sheet.scale))) {
    const fief = land.fiefs.find((fief) => fiefs[fief]?.capital) ?? land.fiefs[0] ?? 0;
    const [name, placer] = [fiefs[fief]?.clan?.toUpperCase(), placers[fief]];
    if (!name || !placer) continue;
    const across = fit(name, land);
    const mayCaption = placer.fief.capital && land.fiefs.length < 4 && sheet.scale >= minScaleForFiefs;
    const writing = across ?? (mayCaption ? caption(name, placer, sheet, accepts) : undefined);
    if (!writing) continue;
    names = movedAside(boxesOf(writing)) ?? names;
    fixed.taken.push(...boxesOf(writing));
    labels.push({ ...writing, fief, caption: !across });
  }
  return labels;
}
