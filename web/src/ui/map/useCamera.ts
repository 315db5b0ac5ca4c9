import { interpolate } from "d3-interpolate";
import { select } from "d3-selection";
import "d3-transition";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../model/app/settings";
import type { Point } from "../art/geometry";
import { useSize } from "../controls/useSize";
import { centredOn, type Frame, type View } from "./framing";
import type { MapShapes } from "./mapShapes";
import { type Action, closeUp, nudged, viewOf, wholeLand } from "./shots";
import { useCovers } from "./useCovers";

const maxScale = 5;
const travelTime = 400;

export interface Subject {
  /** Without one, the map opens on the whole land. */
  action?: Action;
  /** While this is set, the map shows these fiefs close up, wherever the player had left it. */
  spotlight?: number[];
  /** A selector for the panels that lie over the map. */
  coveredBy?: string;
}

/**
 * Pan and zoom, following an action. Once the player has moved the map, it keeps his zoom, and moves only to bring
 * new main fiefs into view.
 */
export function useCamera(ref: RefObject<HTMLDivElement | null>, shapes: MapShapes, subject: Subject) {
  const { action, spotlight, coveredBy } = subject;
  const size = useSize(ref);
  const [view, setView] = useState<View>();
  // The scales at which the ground and the labels were last drawn. During a gesture those drawings are only stretched.
  const [groundScale, setGroundScale] = useState(1);
  const [labelScale, setLabelScale] = useState(1);
  const [movedByUser, setMovedByUser] = useState(false);
  /** Where the camera is, or is going. */
  const aim = useRef<View>(undefined);
  const beforeSpotlight = useRef<View>(undefined);
  const isHeld = useRef(false);

  const behaviour = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .clickDistance(6)
        // The default swoops out and in again, which would have the ground painted twice more.
        .interpolate(interpolate)
        .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
          const { k } = transform;
          if (sourceEvent) {
            aim.current = transform;
            isHeld.current = true;
            setMovedByUser(true);
          }
          setView(transform);
          // Zooming far out on a large painting would need more pixels than a browser keeps.
          setGroundScale((drawn) => (k < drawn / 1.6 ? k : drawn));
          setLabelScale((drawn) => (k < drawn / 1.6 || k > drawn * 1.6 ? k : drawn));
        })
        .on("end", ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => {
          isHeld.current = false;
          setGroundScale(transform.k);
          setLabelScale(transform.k);
        }),
    [],
  );

  function moveTo(next: View, milliseconds: number) {
    if (!ref.current || next === aim.current) return;
    const [min, max] = behaviour.scaleExtent();
    const k = Math.min(max, Math.max(min, next.k));
    const { x, y } = k === next.k ? next : centredOn(middleOf(next), k, size);
    const viewport: [Point, Point] = [
      [0, 0],
      [size.width, size.height],
    ];
    const target = behaviour.constrain()(zoomIdentity.translate(x, y).scale(k), viewport, behaviour.translateExtent());
    const atOnce = milliseconds === 0 || !aim.current || prefersReducedMotion();
    aim.current = target;
    if (atOnce) select(ref.current).call(behaviour.transform, target);
    else select(ref.current).transition().duration(milliseconds).call(behaviour.transform, target);
  }

  const middleOf = ({ x, y, k }: View): Point => [(size.width / 2 - x) / k, (size.height / 2 - y) / k];
  const isLaidOut = size.width > 0 && size.height > 0;
  const measureCovers = useCovers(ref, coveredBy, () => follow(travelTime, false));
  const frameNow = (): Frame => ({ ...size, covers: measureCovers() });

  function follow(milliseconds: number, isNewAction: boolean) {
    if (!isLaidOut || isHeld.current) return;
    const frame = frameNow();
    if (spotlight) {
      beforeSpotlight.current ??= aim.current;
      return moveTo(closeUp(spotlight, shapes, frame), milliseconds);
    }
    const current = beforeSpotlight.current ?? aim.current;
    beforeSpotlight.current = undefined;
    if (current && (movedByUser || action?.picked)) {
      const main = isNewAction || !movedByUser ? action?.main : undefined;
      moveTo(nudged(main ?? [], shapes, frame, current), milliseconds);
    } else {
      moveTo(action ? viewOf(action, shapes, frame, current) : wholeLand(shapes, frame), milliseconds);
    }
  }

  function moveByUser(next: (from: View) => View, milliseconds: number) {
    setMovedByUser(true);
    if (aim.current && isLaidOut) moveTo(next(aim.current), milliseconds);
  }

  useLayoutEffect(() => {
    if (!ref.current) return undefined;
    const frame = select(ref.current).call(behaviour).on("dblclick.zoom", null);
    return () => void frame.interrupt().on(".zoom", null);
  }, [ref, behaviour]);

  useLayoutEffect(() => {
    if (!isLaidOut) return;
    const [[left, top], [right, bottom]] = shapes.world;
    const minScale = wholeLand(shapes, { ...size, covers: [] }).k * 0.9;
    // Any fief can be brought out from under a panel.
    const [across, down] = [size.width * 0.7, size.height * 0.7].map((room) => room / Math.max(minScale, 0.7)) as Point;
    behaviour.scaleExtent([minScale, maxScale]).translateExtent([
      [left - across, top - down],
      [right + across, bottom + down],
    ]);
    follow(0, false);
  }, [size, shapes]);

  // These run after the frame is drawn, so that a new prompt does not wait for the camera.
  useEffect(() => follow(travelTime, true), [action?.main.join()]);
  useEffect(() => follow(travelTime, false), [action?.picked, spotlight?.join(), movedByUser]);

  return {
    view,
    size,
    groundScale,
    labelScale,
    movedByUser,
    /** Hands the camera back to the action. */
    release: () => setMovedByUser(false),
    fit: () => moveByUser(() => wholeLand(shapes, frameNow()), 450),
    pan: ([dx, dy]: Point) => moveByUser(({ x, y, k }) => ({ x: x - dx * 120, y: y - dy * 120, k }), 120),
    zoomBy: (factor: number) => moveByUser((from) => centredOn(middleOf(from), from.k * factor, size), 220),
    /** Brings a fief into view if it is near the edge, beyond it or under a panel. */
    reveal(fief: number) {
      const next = aim.current && nudged([fief], shapes, frameNow(), aim.current);
      if (next && next !== aim.current) moveByUser(() => next, 300);
    },
  };
}
