import { useMemo, useRef, useState } from "preact/hooks";
import type { MapArrow, MapEffect } from "../../model/game/mapOverlays";
import { t } from "../../model/i18n";
import { directionOf, type Point, translate } from "../art/geometry";
import { seasonIcons } from "../art/Icon";
import { PaperTexture } from "../art/PaperTexture";
import { Button } from "../controls/Button";
import { Arrow } from "./Arrow";
import { Effect, Weather } from "./Effects";
import { FiefButtons } from "./FiefButtons";
import { crestRadius, layOut, nameSize } from "./labels";
import { Marker } from "./Marker";
import { shapesOf } from "./mapShapes";
import { Regions } from "./Regions";
import { Terrain } from "./Terrain";
import type { MapFief } from "./types";
import { useCamera } from "./useCamera";
import "./map.css";
import "./effects.css";

export interface JapanMapProps {
  fiefs: MapFief[];

  /** Whose turn it is. */
  active?: number | null;
  selected?: number | null;
  onPick?: (fief: number) => void;
  /** Fiefs to bring into view, whenever the list changes. */
  focus?: number[];
  arrows?: MapArrow[];
  effects?: MapEffect[];
  /** 0 for spring to 3 for winter. */
  season?: number;
}

const zoomStep = 1.6;
const zoomKeys: Record<string, number> = { "+": zoomStep, "=": zoomStep, "-": 1 / zoomStep };

/** The map of Japan, or a scenario's generated one. It fills its parent, which must have a height. */
export function JapanMap(props: JapanMapProps) {
  const { fiefs, active, selected, onPick, focus = [], arrows = [], effects = [], season = 0 } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState<number>();

  // Callers build a new `fiefs` at each render, so the expensive layers are memoized on its contents.
  const shapeKey = fiefs.map((fief) => [fief.provinces, fief.region?.castle]).join(";");
  const colourKey = fiefs.map((fief) => [fief.fill, fief.crest?.lord, fief.vacant]).join(";");
  const { generated, outlines, anchors, world, around } = useMemo(() => shapesOf(fiefs), [shapeKey]);
  const paintedFiefs = useMemo(() => fiefs, [shapeKey, colourKey]);

  const inFocus = focus.filter((fief) => fiefs[fief]);
  const camera = useCamera(frame, world, inFocus.length > 0 ? around(inFocus) : undefined);
  const { view, paintedScale } = camera;
  const scale = view?.k ?? 1;
  const radius = crestRadius(paintedScale);
  const placeOf = (fief: number): Point => {
    const [x, y] = anchors[fief] ?? [0, 0];
    return [Math.round(x * scale), Math.round(y * scale)];
  };

  const terrain = useMemo(
    () =>
      generated ? (
        <Regions fiefs={paintedFiefs} outlines={outlines} scale={paintedScale} />
      ) : (
        <Terrain fiefs={paintedFiefs} scale={paintedScale} />
      ),
    [paintedFiefs, paintedScale],
  );
  const markers = useMemo(() => {
    const pinned = [active, selected, visited].filter((fief) => typeof fief === "number");
    return layOut(fiefs, anchors, paintedScale, pinned).map((layout, i) => (
      <Marker
        key={i}
        fief={fiefs[i] as MapFief}
        layout={layout}
        radius={radius}
        textSize={nameSize(paintedScale)}
        active={i === active}
      />
    ));
  }, [fiefs, anchors, paintedScale, radius, active, selected, visited]);

  function visit(fief: number) {
    setVisited(fief);
    camera.reveal(anchors[fief] ?? [0, 0]);
  }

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

  // Whole pixels keep the lettering sharp.
  const shift = view && `translate(${Math.round(view.x)}px, ${Math.round(view.y)}px)`;
  return (
    <section class={`map ${seasonIcons[season]}`} aria-label={t("map.label")} onKeyDown={onKeyDown}>
      {/* The terrain is outside the frame, because a browser tracks each shape inside a touch target, on every frame of a pan. */}
      {view && (
        <div class="map-layer" style={{ transform: `${shift} scale(${scale / paintedScale})` }}>
          <svg aria-hidden="true">
            <g transform={`scale(${paintedScale})`}>{terrain}</g>
          </svg>
        </div>
      )}
      <PaperTexture />
      <div ref={frame} class="map-frame">
        {view && (
          <>
            <div class="map-layer" style={{ transform: `${shift} scale(${scale / paintedScale})` }}>
              <svg role="presentation">
                <g transform={`scale(${paintedScale})`}>
                  <FiefButtons {...{ fiefs, outlines, anchors, active, selected, onPick }} onVisit={visit} />
                </g>
              </svg>
            </div>
            <div class="map-layer" style={{ transform: shift }}>
              <svg aria-hidden="true">
                {markers.map((marker, i) => (
                  // biome-ignore lint/a11y/noStaticElementInteractions: only widens the fief's own button
                  <g key={marker.key} transform={translate(placeOf(i))} onClick={() => onPick?.(i)}>
                    {marker}
                  </g>
                ))}
                {arrows.map((arrow) => (
                  <Arrow
                    key={`${arrow.kind} ${arrow.from} ${arrow.to}`}
                    arrow={arrow}
                    from={placeOf(arrow.from)}
                    to={placeOf(arrow.to)}
                    clearance={radius + 7}
                  />
                ))}
                {effects.map(({ id, kind, fief }) => (
                  <Effect key={id} kind={kind} at={placeOf(fief)} />
                ))}
              </svg>
            </div>
          </>
        )}
      </div>
      <Weather season={season} />
      <div class="map-controls">
        <Button classes="icon-only" icon="plus" label={t("map.zoomIn")} onClick={() => camera.zoomBy(zoomStep)} />
        <Button classes="icon-only" icon="minus" label={t("map.zoomOut")} onClick={() => camera.zoomBy(1 / zoomStep)} />
        <Button classes="icon-only" icon="fit" label={t("map.fit")} onClick={camera.fit} />
      </div>
    </section>
  );
}
