import { clanColour, inkOn } from "./colour";
import { crestOf } from "./crests";
import { Picture } from "./Picture";

export interface House {
  clan: string;
  lord: number;
}

/** A crest on its disc about the origin, for use inside another drawing. */
export function CrestDisc({ clan, lord, radius }: House & { radius: number }) {
  const colour = clanColour(clan, lord);
  return (
    <g transform={`scale(${radius / 50})`} style={{ color: colour }} fill={inkOn(colour)} stroke="none">
      <circle r="50" fill={colour} />
      {crestOf(clan)}
    </g>
  );
}

export function Crest({ clan, lord, size = 32 }: House & { size?: number }) {
  return (
    <Picture class="crest" viewBox="-50 -50 100 100" size={size}>
      <CrestDisc clan={clan} lord={lord} radius={50} />
    </Picture>
  );
}
