import type { ComponentChildren } from "preact";
import { Castle } from "../art/Castle";
import { CrestDisc, type House } from "../art/Crest";
import { darken } from "../art/colour";
import type { Point } from "../art/geometry";

// Crests and castles are drawn as SVG markers. Chromium sorts every transformed shape into layers anew whenever
// anything on the page changes, and it counts a marker as one shape, where a crest drawn in place is dozens.

export type SymbolKind = "crest" | "castle";
export const symbolId = (map: string, kind: SymbolKind, house?: House): string => `${map}-${kind}-${house?.lord}`;

function Definition({ id, children }: { id: string; children: ComponentChildren }) {
  return (
    <marker id={id} overflow="visible">
      {children}
    </marker>
  );
}

/** Each house's crest and castle, with a radius of 1. */
export function Symbols({ map, houses, castles }: { map: string; houses: House[]; castles: boolean }) {
  return (
    <defs>
      {houses.map((house) => (
        <Definition key={house.lord} id={symbolId(map, "crest", house)}>
          <CrestDisc {...house} radius={1} />
        </Definition>
      ))}
      {(castles ? houses : []).map((house) => (
        <Definition key={house.lord} id={symbolId(map, "castle", house)}>
          <g transform="translate(0 1.05) scale(0.05)">
            <Castle roof={house.colour && darken(house.colour)} line={1.1} />
          </g>
        </Definition>
      ))}
    </defs>
  );
}

export function Stamp({ id, at, radius }: { id: string; at: Point; radius: number }) {
  return <path d={`M${at}h.01`} stroke-width={radius} marker-start={`url(#${id})`} />;
}
