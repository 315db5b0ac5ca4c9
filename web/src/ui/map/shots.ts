import type { Point } from "../art/geometry";
import { centredOn, type Frame, isInView, scaleToFit, showing, type View } from "./framing";
import { boxOf } from "./geography";
import type { MapShapes } from "./mapShapes";

/** What the camera follows. */
export interface Action {
  /** The acting fief and its target, a war's two fiefs, or the fief that was picked. */
  main: number[];
  /** Fiefs to show with them, unless the player has moved the map. */
  around: number[];
  /** The player has pointed at the main fiefs, so the map must move under his hand as little as it can. */
  picked?: boolean;
}

/** At this scale every fief has room for its name, even around Kyoto. */
const readableScale = 0.85;
/** Further out, neighbours are not worth losing the names for. */
const minActionScale = 0.42;
const scaleWithoutNeighbours = 0.62;
const closeScale = 1.4;
const maxFitScale = 2;
const nearbyFiefs = 12;

const anchorsOf = (fiefs: number[], { anchors }: MapShapes): Point[] =>
  fiefs.map((fief) => anchors[fief]).filter((anchor) => anchor !== undefined);

const middleOf = (points: Point[]): Point => {
  const [[left, top], [right, bottom]] = boxOf(points);
  return [(left + right) / 2, (top + bottom) / 2];
};

export function wholeLand({ world }: MapShapes, frame: Frame): View {
  const [[left, top], [right, bottom]] = world;
  const margin = Math.min(frame.width, frame.height) * 0.1;
  const k = Math.min((frame.width - margin) / (right - left), (frame.height - margin) / (bottom - top), maxFitScale);
  return centredOn(middleOf(world), k, frame);
}

/** A close look at some fiefs, in the middle of what the panels leave. */
export function closeUp(fiefs: number[], shapes: MapShapes, frame: Frame): View {
  const [box, lands] = [boxOf(anchorsOf(fiefs, shapes)), shapes.around(fiefs)];
  const k = Math.min(closeScale, scaleToFit(box, frame), Math.max(scaleToFit(lands, frame), readableScale));
  const wanted = centredOn(middleOf(box), k, frame);
  return showing(box, showing(lands, wanted, frame), frame);
}

/** The view that suits an action. It is the `current` one for as long as that will do, so that the map seldom moves. */
export function viewOf(action: Action, shapes: MapShapes, frame: Frame, current?: View): View {
  const [main, all] = [anchorsOf(action.main, shapes), anchorsOf([...action.main, ...action.around], shapes)];
  const whole = wholeLand(shapes, frame);
  if (all.length === 0) return current ?? whole;
  const fitsAll = scaleToFit(boxOf(all), frame);
  const points = fitsAll >= minActionScale || main.length === 0 ? all : main;
  const box = boxOf(points);
  const fits = points === all ? fitsAll : Math.min(scaleToFit(box, frame), scaleWithoutNeighbours);
  const ideal = Math.min(fits, whole.k > readableScale * 0.8 ? whole.k : readableScale);
  const keepsScale = current && current.k >= ideal * 0.7 && current.k <= ideal * 1.3;
  if (keepsScale && isInView(points, current, frame)) return current;

  const k = keepsScale && current.k <= fits ? current.k : ideal;
  // Leaning toward the nearest fiefs shows land, where the middle of a coastal action would show sea.
  const [x, y] = middleOf(box);
  const nearby = shapes.anchors.toSorted((a, b) => Math.hypot(a[0] - x, a[1] - y) - Math.hypot(b[0] - x, b[1] - y));
  const middle = k <= whole.k ? middleOf(shapes.world) : middleOf(nearby.slice(0, nearbyFiefs));
  return showing(box, centredOn(frame.width < 640 ? [x, y] : middle, k, frame), frame);
}

/** The least change to a view that shows some fiefs. It zooms out only if it must. */
export function nudged(fiefs: number[], shapes: MapShapes, frame: Frame, current: View): View {
  const points = anchorsOf(fiefs, shapes);
  if (isInView(points, current, frame)) return current;
  const box = boxOf(points);
  const k = Math.min(current.k, scaleToFit(box, frame));
  return showing(box, k === current.k ? current : centredOn(middleOf(points), k, frame), frame);
}
