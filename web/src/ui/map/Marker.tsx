import { Castle } from "../art/Castle";
import { CrestDisc } from "../art/Crest";
import { clanColour, darken } from "../art/colour";
import { type Point, translate } from "../art/geometry";
import { Glyph } from "../art/Icon";
import { type Layout, textWidth } from "./labels";
import type { MapFief } from "./types";

const sunburst = `M${Array.from({ length: 24 }, (_, i) => {
  const [angle, reach] = [(i * Math.PI) / 12, i % 2 ? 0.8 : 1];
  return [reach * Math.sin(angle), reach * Math.cos(angle)].map((n) => n.toFixed(3));
})}Z`;

interface MarkerProps {
  fief: MapFief;
  layout: Layout;
  radius: number;
  textSize: number;
  active: boolean;
}

/** A fief's crest, castle, name and figure, in pixels about its anchor. */
export function Marker({ fief, layout, radius, textSize, active }: MarkerProps) {
  const crest = fief.vacant ? undefined : fief.crest;
  if (!layout.crest) return <circle r={fief.mark === "target" ? 4 : 2} class={`map-dot ${fief.mark ?? ""}`} />;
  return (
    <g class={`map-marker ${fief.mark ?? ""}`}>
      {layout.castle && (
        <g transform={`${translate(layout.castle)} translate(0 ${radius}) scale(${radius / 20})`}>
          {" "}
          <Castle roof={crest && darken(clanColour(crest.clan, crest.lord))} line={1.1} />
        </g>
      )}
      {active && <circle r={radius + 7} class="map-pulse" />}
      {fief.mark === "target" && <circle r={radius + 5} class="map-reticle" pathLength={24} />}
      {fief.mine && <path d={sunburst} transform={`scale(${radius + 6})`} class="map-mine" />}
      <circle r={radius + 0.8} class={crest ? "map-rim" : "map-rim empty"} />
      {crest && <CrestDisc {...crest} radius={radius - 0.5} />}
      {layout.name && (
        <text x={layout.name[0]} y={layout.name[1]} font-size={textSize} class="map-name">
          {fief.name}
        </text>
      )}
      {layout.kanji && (
        <text x={layout.kanji[0]} y={layout.kanji[1]} font-size={textSize - 1} class="map-name kanji">
          {fief.kanji}
        </text>
      )}
      {layout.badge && fief.badge && <Tag at={layout.badge} text={fief.badge} />}
      {fief.mark === "done" && (
        <g transform={translate([-radius * 0.9, -radius * 0.9])} class="map-status">
          <circle r="7.5" />
          <Glyph name="check" size={11} />
        </g>
      )}
    </g>
  );
}

export function Tag({ at: [x, y], text }: { at: Point; text: string }) {
  const width = textWidth(text, 11) + 8;
  return (
    <g class="map-tag">
      <rect x={x - width / 2} y={y - 7.5} width={width} height="15" rx="3" />
      <text x={x} y={y}>
        {text}
      </text>
    </g>
  );
}
