import { clanColour } from "../../model/looks/dyes";
import type { Headwear as HeadwearName } from "../../model/looks/headwear";
import { appearanceOf } from "./appearance";
import { CrestDisc, type House } from "./Crest";
import { darken, gold, ink, paper } from "./colour";
import { Face } from "./Face";
import { BehindHead, Headwear } from "./Headwear";
import { mirror } from "./motifs";
import { Picture } from "./Picture";

export interface PortraitProps extends House {
  name: string;
  age: number;
  /** By default, his own. */
  headwear?: HeadwearName;
  sick?: boolean;
  size?: number;
}

export function Portrait(props: PortraitProps) {
  const { name, clan, lord, colour = clanColour(clan, lord), headwear, age, sick = false, size = 96 } = props;
  const appearance = appearanceOf(name, age, sick, headwear);
  const armoured = /helmet|hood|hat|headband/i.test(appearance.headwear);
  return (
    <Picture class="portrait" viewBox="-62 0 124 124" size={size}>
      <rect x="-62" width="124" height="124" fill={sick ? "#d3d2c8" : "#e9d9ad"} />
      <circle cy="56" r="50" fill={colour} opacity="0.2" />
      <path
        d="M-62 26h30a4 4 0 0 1 0 8h-12a4 4 0 0 0 0 8h-18ZM62 62H40a4 4 0 0 0 0 8h8a4 4 0 0 1 0 8h14Z"
        fill={paper}
        opacity="0.6"
      />
      <g
        stroke={ink}
        stroke-width="1.1"
        stroke-linejoin="round"
        transform={appearance.boy ? "translate(0 17.5) scale(0.86)" : undefined}
      >
        {armoured ? <Armour colour={colour} /> : <Robe colour={colour} />}
        <BehindHead appearance={appearance} colour={colour} />
        <path d="M-11 76V91L0 102 11 91V76Z" fill={darken(appearance.skin, 0.45)} />
        <g stroke="none">
          <Face appearance={appearance} sick={sick} />
        </g>
        <Headwear appearance={appearance} colour={colour} />
        {(armoured ? [0] : [-33, 33]).map((x) => (
          <g key={x} transform={`translate(${x} ${armoured ? 115 : 111})`}>
            <CrestDisc {...{ clan, lord, colour }} radius={8.5} />
          </g>
        ))}
      </g>
    </Picture>
  );
}

function Armour({ colour }: { colour: string }) {
  return (
    <g>
      <path d="M-38 125V97L-13 88H13L38 97V125Z" fill="#33302f" />
      <path d="M-16 88 0 105 16 88Z" fill={paper} />
      <path d="M-27 125V106H27V125Z" fill={colour} stroke={gold} />
      {mirror(
        <g>
          <path d="M31 93Q46 91 54 98L63 125H37Z" fill={darken(colour, 1.3)} />
          <path
            d="M33 100 54 102M35 109 57 111M37 118 60 120"
            stroke={colour}
            stroke-width="6"
            stroke-dasharray="2.4 1"
          />
          <path d="M31 93Q46 91 54 98" fill="none" stroke={gold} stroke-width="2" />
          <path d="M19 91 26 93 25 110H19Z" fill={darken(colour, 0.6)} stroke={gold} stroke-width="0.7" />
        </g>,
      )}
    </g>
  );
}

function Robe({ colour }: { colour: string }) {
  return (
    <g>
      <path d="M-56 125Q-54 100-36 95L-12 86H12L36 95Q54 100 56 125Z" fill={darken(colour, 1.7)} />
      <path d="M-12 85 0 101 12 85 17 89-6 125H-14L-5 109-17 89Z" fill={paper} />
      {mirror(<path d="M17 88 57 96Q47 108 44 125H11Z" fill={colour} />)}
      {mirror(<path d="M22 90 17 125" stroke={darken(colour)} />)}
    </g>
  );
}
