import type { Point } from "../art/geometry";
import { baseline, measure } from "./lettering";
import { badgeHeight, badgeSize, badgeWidth, crestRadius, crestReach, type Layout, nameSize } from "./markerLayout";
import { Stamp, symbolId } from "./Symbols";
import type { MapFief } from "./types";

function sunburst([x, y]: Point, radius: number): string {
  return `M${Array.from({ length: 24 }, (_, i) => {
    const [angle, reach] = [(i * Math.PI) / 12, radius * (i % 2 ? 0.8 : 1)];
    return [x + reach * Math.sin(angle), y + reach * Math.cos(angle)].map((n) => n.toFixed(1));
  })}Z`;
}

interface MarkerProps {
  /** The id of the map, which its symbols' ids begin with. */
  map: string;
  fief: MapFief;
  layout: Layout;
  scale: number;
  active: boolean;
  onClick: () => void;
}

/** A fief's crest, castle, name and figure. It uses no transform, for the reason given in Symbols.tsx. */
export function Marker({ map, fief, layout, scale, active, onClick }: MarkerProps) {
  const house = fief.vacant ? undefined : fief.crest;
  const { crest, castle, name, kanji, badge, banner } = layout;
  const [radius, size] = [crestRadius(fief, scale), nameSize(scale)];
  const classes = ["map-marker", fief.mark, fief.mine && "mine", active && "active"];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: only widens the fief's own button
    <g class={classes.filter(Boolean).join(" ")} onClick={onClick}>
      {castle && house && <Stamp id={symbolId(map, "castle", house)} at={castle} radius={radius} />}
      {crest && fief.mine && fief.capital && (
        <path d={sunburst(crest, crestReach(fief, scale) - 0.5)} class="map-mine" />
      )}
      {crest && <circle cx={crest[0]} cy={crest[1]} r={radius} class={house ? "map-rim" : "map-rim empty"} />}
      {crest && house && <Stamp id={symbolId(map, "crest", house)} at={crest} radius={radius - 1.3} />}
      {name && <Text at={name} size={size} classes="map-name" text={fief.name} />}
      {kanji && <Text at={kanji} size={size - 2} classes="map-name second" text={fief.kanji} />}
      {badge && fief.badge && <Tag at={badge} text={fief.badge} />}
      {banner && (
        <g class="map-banner">
          <path d={`M${banner}m-5-10h11v15l-5.5-3-5.5 3Z`} />
          <path d={`M${banner}m-5.5 12v-24m0 2h12`} class="pole" />
        </g>
      )}
    </g>
  );
}

function Text({ at: [x, y], size, classes, text }: { at: Point; size: number; classes?: string; text: string }) {
  return (
    <text x={x} y={y + baseline(size)} font-size={size} class={classes}>
      {text}
    </text>
  );
}

export function Tag({ at, text }: { at: Point; text: string }) {
  const [width, height] = [badgeWidth(text, measure.value) - 1, badgeHeight - 1];
  return (
    <g class="map-tag">
      <rect x={at[0] - width / 2} y={at[1] - height / 2} width={width} height={height} rx={height / 2} />
      <Text at={[at[0], at[1] - 0.5]} size={badgeSize} text={text} />
    </g>
  );
}
