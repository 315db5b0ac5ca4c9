import { clanColour } from "../../model/looks/dyes";
import { inkOn } from "./colour";
import { crestOf } from "./crests";
import { Picture } from "./Picture";

export interface House {
  clan: string;
  lord: number;
  /** By default, the clan's own. */
  colour?: string;
}

/** A crest on its disc about the origin, for use inside another drawing. */
export function CrestDisc({ clan, lord, colour = clanColour(clan, lord), radius }: House & { radius: number }) {
  return (
    <g transform={`scale(${radius / 50})`} style={{ color: colour }} fill={inkOn(colour)} stroke="none">
      <circle r="50" fill={colour} />
      {crestOf(clan)}
    </g>
  );
}

export function Crest({ size = 32, ...house }: House & { size?: number }) {
  return (
    <Picture class="crest" viewBox="-50 -50 100 100" size={size}>
      <CrestDisc {...house} radius={50} />
    </Picture>
  );
}
