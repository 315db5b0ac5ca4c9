import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { MapArrow, MapEffect } from "../../model/game/mapOverlays";
import { t } from "../../model/i18n";
import { directionOf, type Point } from "../art/geometry";
import { seasonIcons } from "../art/Icon";
import { PaperTexture } from "../art/PaperTexture";
import { Button } from "../controls/Button";
import { Effect, Weather } from "./Effects";
import { FiefButtons } from "./FiefButtons";
import { Labels } from "./Labels";
import { shapesOf } from "./mapShapes";
import { Regions } from "./Regions";
import { Terrain } from "./Terrain";
import type { MapFief } from "./types";
import { type Subject, useCamera } from "./useCamera";
import "./map.css";
import "./effects.css";

export interface JapanMapProps extends Subject {
  fiefs: MapFief[];

  /** Whose turn it is. */
  active?: number | null;
  selected?: number | null;
  onPick?: (fief: number) => void;
  arrows?: MapArrow[];
  effects?: MapEffect[];
  /** 0 for spring to 3 for winter. */
  season?: number;
}

const zoomStep = 1.6;
const zoomKeys: Record<string, number> = { "+": zoomStep, "=": zoomStep, "-": 1 / zoomStep };

/** The map of Japan, or a scenario's generated one. It fills its parent, which must have a height. */
export function JapanMap(props: JapanMapProps) {
  const { fiefs, active, selected, onPick, arrows = [], effects = [], season = 0 } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState<number>();

  // Callers build a new `fiefs` at each render, so the expensive layers are memoized on its contents.
  const shapeKey = fiefs.map((fief) => [fief.provinces, fief.region?.castle]).join(";");
  const colourKey = fiefs.map((fief) => [fief.fill, fief.crest?.lord, fief.vacant]).join(";");
  const shapes = useMemo(() => shapesOf(fiefs), [shapeKey]);
  const paintedFiefs = useMemo(() => fiefs, [shapeKey, colourKey]);
  const { generated, outlines, anchors } = shapes;

  const camera = useCamera(frame, shapes, props);
  const { view, groundScale, labelScale } = camera;
  const places = useMemo(
    () => anchors.map(([x, y]): Point => [Math.round(x * labelScale), Math.round(y * labelScale)]),
    [anchors, labelScale],
  );

  const ground = useMemo(
    () => (
      <svg aria-hidden="true">
        <g transform={`scale(${groundScale})`}>
          {generated ? (
            <Regions fiefs={paintedFiefs} outlines={outlines} scale={groundScale} />
          ) : (
            <Terrain fiefs={paintedFiefs} scale={groundScale} />
          )}
        </g>
      </svg>
    ),
    [paintedFiefs, groundScale],
  );

  function visit(fief: number) {
    setVisited(fief);
    camera.reveal(fief);
  }

  // Each frame of a pan renders the map, and must skip all this.
  const marks = useMemo(() => {
    const pinned = [selected, active, visited, ...(props.spotlight ?? [])].filter((fief) => typeof fief === "number");
    const pulse = places[active ?? -1];
    return (
      <>
        <svg role="presentation">
          <g transform={`scale(${labelScale})`}>
            <FiefButtons {...{ fiefs, outlines, anchors, active, selected, onPick }} onVisit={visit} />
          </g>
        </svg>
        <svg aria-hidden="true">
          <Labels
            {...{ fiefs, shapes, places, arrows, active, onPick }}
            scale={labelScale}
            pinned={[...new Set(pinned)]}
          />
          {effects.map(({ id, kind, fief }) => (
            <Effect key={id} kind={kind} at={places[fief] ?? [0, 0]} />
          ))}
        </svg>
        {pulse && <div key={active} class="map-pulse" style={{ left: `${pulse[0]}px`, top: `${pulse[1]}px` }} />}
      </>
    );
  }, [props, places, visited, camera.size]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = directionOf(event.key);
    const factor = zoomKeys[event.key];
    if (direction) camera.pan(direction);
    else if (factor) camera.zoomBy(factor);
    else if (event.key === "Home") camera.fit();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const layer = (drawnScale: number, content: ComponentChildren) => {
    if (!view) return null;
    // Whole pixels keep the lettering sharp.
    const transform = `translate(${Math.round(view.x)}px, ${Math.round(view.y)}px) scale(${view.k / drawnScale})`;
    return (
      <div class="map-layer" style={{ transform }}>
        {content}
      </div>
    );
  };
  return (
    <section class={`map ${seasonIcons[season]}`} aria-label={t("map.label")} onKeyDown={onKeyDown}>
      {/* The ground is outside the frame, because a browser tracks each shape inside a touch target, on every frame of a pan. */}
      {layer(groundScale, ground)}
      <PaperTexture />
      <div ref={frame} class="map-frame">
        {layer(labelScale, marks)}
      </div>
      <Weather season={season} />
      <div class="map-controls">
        {props.action && camera.movedByUser && (
          <Button
            classes="icon-only"
            icon="view"
            label={t("map.follow")}
            hint={t("map.follow")}
            onClick={camera.release}
          />
        )}
        <Button classes="icon-only" icon="plus" label={t("map.zoomIn")} onClick={() => camera.zoomBy(zoomStep)} />
        <Button classes="icon-only" icon="minus" label={t("map.zoomOut")} onClick={() => camera.zoomBy(1 / zoomStep)} />
        <Button classes="icon-only" icon="fit" label={t("map.fit")} onClick={camera.fit} />
      </div>
    </section>
  );
}
