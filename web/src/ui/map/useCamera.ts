import { select } from "d3-selection";
import "d3-transition";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../model/app/settings";
import type { Point } from "../art/geometry";
import { type Size, useSize } from "../controls/useSize";
import type { Box } from "./geography";

const maxScale = 5;
const maxFitScale = 2;
const panMargin = 260;

function fitTo([[left, top], [right, bottom]]: Box, { width, height }: Size): ZoomTransform {
  const margin = Math.min(width, height) * 0.13;
  const scale = Math.min((width - margin) / (right - left), (height - margin) / (bottom - top), maxFitScale);
  return zoomIdentity
    .translate(width / 2, height / 2)
    .scale(scale)
    .translate(-(left + right) / 2, -(top + bottom) / 2);
}

/** Pan and zoom over `world`. The camera goes to `subject` whenever that changes, and otherwise stays put. */
export function useCamera(ref: RefObject<HTMLDivElement | null>, world: Box, subject: Box | undefined) {
  const size = useSize(ref);
  const [view, setView] = useState<ZoomTransform>();
  // The scale at which the terrain was last painted. During a gesture that painting is only stretched.
  const [paintedScale, setPaintedScale] = useState(1);
  const movedByUser = useRef(false);

  const behaviour = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .clickDistance(6)
        .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
          if (sourceEvent) movedByUser.current = true;
          setView(transform);
          // Zooming far out on a large painting would need more pixels than a browser keeps.
          setPaintedScale((painted) => (transform.k < painted / 1.6 ? transform.k : painted));
        })
        .on("end", ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => setPaintedScale(transform.k)),
    [],
  );

  function moveTo(next: (from: ZoomTransform) => ZoomTransform, milliseconds: number) {
    if (!ref.current || size.width === 0 || size.height === 0) return;
    const frame = select(ref.current);
    const viewport: Box = [
      [0, 0],
      [size.width, size.height],
    ];
    const target = behaviour.constrain()(next(zoomTransform(ref.current)), viewport, behaviour.translateExtent());
    if (milliseconds === 0 || prefersReducedMotion()) frame.call(behaviour.transform, target);
    else frame.transition().duration(milliseconds).call(behaviour.transform, target);
  }

  function moveByUser(next: (from: ZoomTransform) => ZoomTransform, milliseconds: number) {
    movedByUser.current = true;
    moveTo(next, milliseconds);
  }

  useLayoutEffect(() => {
    if (!ref.current) return undefined;
    const frame = select(ref.current).call(behaviour).on("dblclick.zoom", null);
    return () => void frame.interrupt().on(".zoom", null);
  }, [ref, behaviour]);

  useLayoutEffect(() => {
    const [[left, top], [right, bottom]] = world;
    behaviour.scaleExtent([fitTo(world, size).k * 0.9, maxScale]).translateExtent([
      [left - panMargin, top - panMargin],
      [right + panMargin, bottom + panMargin],
    ]);
    moveTo((from) => (movedByUser.current ? from : fitTo(subject ?? world, size)), 0);
  }, [size, world.join()]);

  useLayoutEffect(() => {
    if (!subject) return;
    movedByUser.current = false;
    moveTo(() => fitTo(subject, size), 600);
  }, [subject?.join()]);

  const centre: Point = [size.width / 2, size.height / 2];
  const centredOn = ([x, y]: Point, scale: number) =>
    zoomIdentity
      .translate(...centre)
      .scale(scale)
      .translate(-x, -y);

  return {
    view,
    paintedScale,
    fit: () => moveByUser(() => fitTo(world, size), 450),
    pan: ([dx, dy]: Point) => moveByUser((from) => from.translate((-dx * 120) / from.k, (-dy * 120) / from.k), 120),
    zoomBy(factor: number) {
      const [min, max] = behaviour.scaleExtent();
      moveByUser((from) => centredOn(from.invert(centre), Math.min(max, Math.max(min, from.k * factor))), 220);
    },
    /** Brings a place into view if it is near the edge or beyond it. */
    reveal(place: Point) {
      const [x, y] = view?.apply(place) ?? centre;
      const hidden = Math.min(x, y, size.width - x, size.height - y) < 48;
      if (hidden) moveByUser((from) => centredOn(place, from.k), 300);
    },
  };
}
