import { useMemo } from "preact/hooks";
import { type Scene, type Side, sides } from "../../model/game/battleScene";
import type { Names } from "../../model/game/names";
import { CrestDisc, type House } from "../../ui/art/Crest";
import { darken, gold, ink, paper } from "../../ui/art/colour";

export interface BattleUnit extends Required<House> {
  side: Side;
  /** 0 to 4, shown as 1 to 5. By battle.split, 0 commands, 1 is cavalry and 2 is rifles. */
  unit: number;
  x: number;
  y: number;
  men: number;
}

const skin = "#ecc9a0";
const iron = "#35312f";

// Attackers carry a pointed dark plate and defenders a square pale one, so colour is never the only sign.
const plates: Record<Side, string> = {
  attacker: "M-27 18H24L33 28 24 38H-27L-32 28Z",
  defender: "M-30 18H30V38H-30Z",
};

/** One unit about the centre of its cell. Attackers face right and defenders left. A garrison is drawn small, below the keep. */
export function Troops({ side, unit, clan, lord, colour, garrison }: BattleUnit & { garrison?: boolean }) {
  const facing = side === "attacker" ? 1 : -1;
  // The field is drawn again whenever the pointer enters a cell, and the soldiers are most of its elements.
  const soldiers = useMemo(
    () => (
      <>
        <g transform={`translate(${-facing * 23} 0)`}>
          <Banner {...{ clan, lord, colour }} standard={unit === 0} />
        </g>
        <g transform={`scale(${facing} 1)`}>
          <Ranks unit={unit} colour={colour} />
        </g>
      </>
    ),
    [facing, unit, clan, lord, colour],
  );
  return (
    <g stroke={ink} stroke-linecap="round" stroke-linejoin="round">
      <g transform={garrison ? "translate(0 8) scale(0.68)" : undefined}>
        <ellipse cy="15" rx="36" ry="15" fill={colour} stroke={paper} stroke-width="2" />
        <ellipse cy="14" rx="31" ry="11" fill={paper} stroke="none" opacity="0.5" />
        {soldiers}
      </g>
    </g>
  );
}

/** A unit's number and its men, enlarged by a zoom. */
export function Plate({ side, unit, men, zoom }: Pick<BattleUnit, "side" | "unit" | "men"> & { zoom: number }) {
  return (
    <g class={`hex-plate ${side}`} transform={`translate(0 26) scale(${zoom}) translate(0 -26)`}>
      <path d={plates[side]} class="plate" />
      <circle cx="-19" cy="28" r="8" class="numeral" />
      <text x="-19" y="28.5" class="unit">
        {unit + 1}
      </text>
      <text x="8" y="28.5" class="men" font-size={men > 999 ? 16 : 19}>
        {men}
      </text>
    </g>
  );
}

function Banner({ standard, ...house }: House & { standard: boolean }) {
  const [half, top, height] = standard ? [11, -38, 36] : [8.5, -33, 24];
  return (
    <g>
      <path d={`M0 14V${top - 3}`} stroke-width="1.6" />
      <rect
        x={-half}
        y={top}
        width={2 * half}
        height={height}
        fill={house.colour}
        stroke={standard ? gold : ink}
        stroke-width={standard ? 2 : 1}
      />
      <g transform={`translate(0 ${top + half + 2})`}>
        <CrestDisc {...house} radius={half - 1} />
      </g>
      {standard && <path d="M0-38-12-47Q0-57 12-47Z" fill={gold} />}
      {standard && <circle cy="-47" r="2.8" fill="#c8432a" stroke="none" />}
    </g>
  );
}

function Ranks({ unit, colour }: { unit: number; colour: string }) {
  if (unit === 1) return <Rider colour={colour} />;
  if (unit === 0) {
    return (
      <g>
        <Soldier x={22} y={12} colour={colour} weapon="spear" />
        <Soldier x={2} y={19} colour={colour} weapon="sword" />
      </g>
    );
  }
  const weapon = unit === 2 ? "rifle" : "spear";
  return (
    <g>
      <Soldier x={5} y={9} colour={colour} weapon={weapon} />
      <Soldier x={-9} y={19} colour={colour} weapon={weapon} />
      <Soldier x={17} y={19} colour={colour} weapon={weapon} />
      {unit === 2 && (
        <path d="M39-3q-3-6 3-6 3-5 6 1 4 4-2 6-4 3-7-1Z" fill="#fff" stroke="#8c887e" stroke-width="0.7" />
      )}
    </g>
  );
}

interface SoldierProps {
  x: number;
  y: number;
  colour: string;
  weapon: "spear" | "rifle" | "sword";
}

function Soldier({ x, y, colour, weapon }: SoldierProps) {
  const commander = weapon === "sword";
  return (
    <g transform={`translate(${x} ${y}) scale(${commander ? 1.3 : 1})`} stroke-width="0.9">
      <path d="M-2-9-5 0M2-9 5-5 4 0" fill="none" stroke={iron} stroke-width="3.4" />
      <path d="M-5-14H5L7.5-7H-7.5Z" fill={darken(colour)} />
      <path d="M-6-23H6L5-13H-5Z" fill={colour} />
      <path d="M-5-19H5M-5-16H5" stroke-width="0.5" />
      <circle cx="0.8" cy="-26" r="3.9" fill={skin} />
      {commander ? <Helmet /> : <path d="M-8.5-26.5 0-33.5 9.5-27Z" fill={iron} />}
      {weapon === "spear" && <path d="M5-3 11-40" stroke="#5a3d22" stroke-width="1.5" />}
      {weapon === "spear" && <path d="M9.5-39 12.3-48 12.7-38.5Z" fill="#eef0ee" stroke-width="0.7" />}
      {weapon === "rifle" && <path d="M-2-19 4-22H12" fill="none" stroke="#6b3f1d" stroke-width="3.4" />}
      {weapon === "rifle" && <path d="M6-23H21" stroke-width="2" />}
      {commander && <path d="M8-19Q15-27 16-39 12-28 7-21Z" fill="#fff" stroke-width="0.6" />}
      <path d="M-3-21 1-17 7-19" fill="none" stroke={iron} stroke-width="2.6" />
      <circle cx="7.5" cy="-19.3" r="1.5" fill={skin} stroke="none" />
    </g>
  );
}

function Helmet() {
  return (
    <g>
      <path d="M-8-23-5-28C-5-35 6-35 6-28H-1L-3-23Z" fill={iron} />
      <path d="M1-29Q-5-32-4-39-2-33 1-32 4-33 6-39 7-32 1-29Z" fill={gold} stroke-width="0.5" />
    </g>
  );
}

function Rider({ colour }: { colour: string }) {
  return (
    <g transform="translate(2 18)" stroke-width="0.9">
      <path
        d="M-14-15-19-8-23-2M-11-14-9-7-12 0M11-15 13-7 12 0M14-17 23-14 22-7"
        fill="none"
        stroke="#4a2f1c"
        stroke-width="3.2"
      />
      <path d="M-17-23Q-28-25-29-11-24-19-17-19Z" fill={ink} />
      <path
        d="M-18-20Q-17-27-7-26H7Q11-35 19-38L20-42 23-37 32-28Q31-24 27-25L21-28Q19-12 10-12H-10Q-19-12-18-20Z"
        fill="#8d5a33"
      />
      <path d="M7-26Q10-36 19-38" fill="none" stroke-width="2.8" />
      <path d="M-8-26H6L5-16H-7Z" fill={darken(colour)} stroke={gold} />
      <path d="M-1-26 4-20 2-13" fill="none" stroke={iron} stroke-width="3.6" />
      <path d="M-6-37H5L4-25H-6Z" fill={colour} />
      <g transform="translate(-0.5 -14)">
        <circle cx="0.8" cy="-26" r="3.9" fill={skin} />
        <Helmet />
      </g>
      <path d="M-12-24 29-46" stroke="#5a3d22" stroke-width="1.5" />
      <path d="M28-47.5 37-50.5 29.5-44.5Z" fill="#eef0ee" stroke-width="0.7" />
      <path d="M-3-35 0-30 6-33" fill="none" stroke={iron} stroke-width="2.6" />
    </g>
  );
}

/** The units that stand on a scene's field. */
export function unitsOf(scene: Scene, names: Names): BattleUnit[] {
  return sides.flatMap((side) =>
    scene[side].units.flatMap(({ men, cell }, unit): BattleUnit[] =>
      cell && men > 0 ? [{ side, unit, men, x: cell[0], y: cell[1], ...names.house(scene[side].person) }] : [],
    ),
  );
}
