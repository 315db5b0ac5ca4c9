import { useEffect, useRef, useState } from "preact/hooks";
import type { MapEffect } from "../../model/game/mapOverlays";
import { type Point, translate } from "../art/geometry";
import { Glyph, type IconName } from "../art/Icon";
import { seededRandom } from "../art/random";

const emblems: Record<MapEffect["kind"], IconName> = {
  conquest: "flag",
  typhoon: "typhoon",
  plague: "plague",
  riot: "riot",
  revolt: "morale",
  death: "death",
  raid: "raid",
  repulse: "war",
};

const sparkAngles = [10, 55, 100, 145, 190, 235, 280, 325];

/** A seal stamped on a fief, with a ripple and sparks. It fades by itself. */
export function Effect({ kind, at }: { kind: MapEffect["kind"]; at: Point }) {
  return (
    <g transform={translate(at)} class={`map-effect ${kind}`}>
      <circle r="60" class="ripple" />
      {sparkAngles.map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <path d="M24 0 34-2.5 44 0 34 2.5Z" class="spark" />
        </g>
      ))}
      <g class="stamp">
        <circle r="21" />
        <g class="emblem">
          <Glyph name={emblems[kind]} size={28} />
        </g>
      </g>
    </g>
  );
}

const random = seededRandom("weather");
const flakes = Array.from({ length: 30 }, () => ({
  left: `${random() * 110}%`,
  top: `${random() * 70 - 10}%`,
  animationDelay: `${random() * 0.9}s`,
  scale: `${0.6 + random() * 0.7}`,
}));

/** Petals, fireflies, leaves or snow, for a moment after the season changes. */
export function Weather({ season }: { season: number }) {
  const previous = useRef(season);
  const [falling, setFalling] = useState(false);
  useEffect(() => {
    if (previous.current === season) return undefined;
    previous.current = season;
    setFalling(true);
    const timer = setTimeout(() => setFalling(false), 3400);
    return () => clearTimeout(timer);
  }, [season]);

  if (!falling) return null;
  return (
    <div key={season} class="map-weather">
      {flakes.map((style) => (
        <span key={style.left} style={style} />
      ))}
    </div>
  );
}
