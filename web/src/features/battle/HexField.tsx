import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../model/app/settings";
import type { BattleClash, Side } from "../../model/game/battleScene";
import { directionOf, type Point, translate } from "../../ui/art/geometry";
import { Glyph } from "../../ui/art/Icon";
import { useSize } from "../../ui/controls/useSize";
import { Clash } from "./Clash";
import { Ground } from "./Ground";
import { type Cell, layoutOf, parseField } from "./hex";
import { type BattleUnit, Troops } from "./Troops";
import "./hex-field.css";

export interface CellOption {
  x: number;
  y: number;
  kind: "move" | "deploy" | "attack";
  /** A short figure, such as the odds. */
  label?: string;
}

export interface HexFieldProps {
  field: string;
  /** The field's name for a screen reader. */
  label?: string;
  /** Never turns the field upright, for a picture that nobody touches. */
  landscape?: boolean;
  units: BattleUnit[];
  active?: { side: Side; unit: number } | null;
  options?: CellOption[];
  selected?: { x: number; y: number } | null;
  onPick?: (x: number, y: number) => void;
  /** Also called as the keyboard moves over the field. */
  onHover?: (cell: { x: number; y: number } | null) => void;
  cellLabel: (x: number, y: number) => string;
  clash?: BattleClash | null;
}

// Any narrower, and eleven columns would be too small to touch.
const minLandscapeWidth = 560;

/** The battlefield. It takes its parent's width, and no more than its height. */
export function HexField(props: HexFieldProps) {
  const { field, label, units, active, options = [], selected, onPick, onHover, cellLabel, clash } = props;
  const frame = useRef<HTMLDivElement>(null);
  const upright = (useSize(frame).width || innerWidth) < minLandscapeWidth && !props.landscape;
  const layout = useMemo(() => layoutOf(upright), [upright]);
  const cells = useMemo(() => parseField(field), [field]);
  const ground = useMemo(() => <Ground cells={cells} layout={layout} />, [cells, layout]);
  const [focused, setFocused] = useState<Cell>();

  const placeOf = ({ x, y }: { x: number; y: number }) => layout.centreOf(x, y);
  const groundOf = ({ x, y }: BattleUnit) => cells.find((cell) => cell.x === x && cell.y === y)?.ground;
  const find = (selector: string) => frame.current?.querySelector<SVGElement>(selector);
  const acting = units.find(({ side, unit }) => side === active?.side && unit === active.unit);
  const tabStop = focused ?? acting ?? options[0] ?? { x: 0, y: 0 };

  useEffect(() => {
    if (!clash || prefersReducedMotion()) return;
    const [from, to] = [layout.centreOf(...clash.from), layout.centreOf(...clash.to)];
    const toward = (share: number) => ({ translate: `${(to[0] - from[0]) * share}px ${(to[1] - from[1]) * share}px` });
    find(`[data-unit-at="${clash.from}"]`)?.animate([0, 0.4, 0.1, 0].map(toward), 380);
    find(`[data-unit-at="${clash.to}"]`)?.animate([0, 0, 0.12, 0].map(toward), 380);
  }, [clash?.id]);

  function onKeyDown(event: KeyboardEvent, { x, y }: Cell) {
    const direction = directionOf(event.key);
    if (direction) {
      const [dx, dy]: Point = upright ? [direction[1], direction[0]] : direction;
      find(`[data-cell="${x + dx},${y + dy}"]`)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      onPick?.(x, y);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  const ring = (cell: { x: number; y: number }, kind: string) => (
    <path
      key={`${kind} ${cell.x},${cell.y}`}
      d={layout.hexagon}
      transform={`${translate(placeOf(cell))} scale(0.92)`}
      class={`hex-ring ${kind}`}
    />
  );

  return (
    <div ref={frame} class={upright ? "hex-field upright" : "hex-field"}>
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset element */}
      <svg viewBox={`0 0 ${layout.size.join(" ")}`} role="group" aria-label={label}>
        {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: the drawing holds nothing focusable */}
        <g aria-hidden="true">
          {ground}
          {units
            .filter((unit) => groundOf(unit) === "forest" || groundOf(unit) === "town")
            .map((unit) => (
              <path
                key={`${unit.x},${unit.y}`}
                d={layout.hexagon}
                transform={`${translate(placeOf(unit))} scale(0.9)`}
                class="hex-clearing"
              />
            ))}
          {options.map((option) => ring(option, option.kind))}
          {acting && ring(acting, "acting")}
          {selected && ring(selected, "selected")}
          {units.map((unit) => {
            const [left, top] = placeOf(unit);
            return (
              <g
                key={`${upright} ${unit.side} ${unit.unit}`}
                class="hex-unit"
                style={{ transform: `translate(${left}px, ${top}px)` }}
              >
                <g data-unit-at={`${unit.x},${unit.y}`}>
                  <Troops {...unit} garrison={groundOf(unit) === "castle"} />
                  {unit === acting && <path d="M0-38-9-51H9Z" class="hex-pointer" />}
                </g>
              </g>
            );
          })}
          {options.map((option) => (
            <OptionSign key={`${option.kind} ${option.x},${option.y}`} option={option} at={placeOf(option)} />
          ))}
          {clash && (
            <Clash
              key={clash.id}
              from={layout.centreOf(...clash.from)}
              to={layout.centreOf(...clash.to)}
              losses={clash.losses}
            />
          )}
        </g>
        {cells.map((cell) => {
          const { x, y } = cell;
          const option = options.find((other) => other.x === x && other.y === y);
          return (
            // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
            <path
              key={`${x},${y}`}
              d={layout.hexagon}
              transform={translate(placeOf(cell))}
              class={option ? "hex-cell open" : "hex-cell"}
              data-cell={`${x},${y}`}
              data-option={option?.kind}
              role="button"
              tabindex={x === tabStop.x && y === tabStop.y ? 0 : -1}
              aria-label={cellLabel(x, y)}
              onClick={() => onPick?.(x, y)}
              onKeyDown={(event) => onKeyDown(event, cell)}
              onPointerEnter={() => onHover?.({ x, y })}
              onPointerLeave={() => onHover?.(null)}
              onFocus={() => {
                setFocused(cell);
                onHover?.({ x, y });
              }}
              onBlur={() => {
                setFocused(undefined);
                onHover?.(null);
              }}
            />
          );
        })}
      </svg>
    </div>
  );
}

function OptionSign({ option: { kind, label }, at }: { option: CellOption; at: Point }) {
  const width = 24 + (label ? label.length * 8.5 + 4 : 0);
  return (
    <g transform={translate([at[0], at[1] - (kind === "attack" ? 29 : 0)])} class={`hex-sign ${kind}`}>
      {kind === "move" && !label ? (
        <circle r="7" />
      ) : (
        <>
          <rect x={-width / 2} y="-12" width={width} height="24" rx="12" />
          <g transform={`translate(${12 - width / 2} 0)`}>
            <Glyph name={kind === "attack" ? "war" : kind === "deploy" ? "plus" : kind} size={15} />
          </g>
          <text x="9">{label}</text>
        </>
      )}
    </g>
  );
}
