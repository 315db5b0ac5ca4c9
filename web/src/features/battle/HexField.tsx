import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../model/app/settings";
import type { BattleClash, Side } from "../../model/game/battleScene";
import { directionOf, type Point, translate } from "../../ui/art/geometry";
import { useSize } from "../../ui/controls/useSize";
import { Clash } from "./Clash";
import { Coordinates } from "./Coordinates";
import { Ground } from "./Ground";
import { type Cell, type HexLayout, layoutFor, layoutOf, parseField } from "./hex";
import { Sign } from "./signs";
import { type BattleUnit, Plate, Troops } from "./Troops";
import "./hex-field.css";

export interface CellOption {
  x: number;
  y: number;
  /** A march is offered without a mark, since it can go nearly anywhere. */
  kind: "move" | "deploy" | "attack" | "march";
  /** A short sign, such as "!". */
  label?: string;
}

export interface HexFieldProps {
  field: string;
  /** The field's name for a screen reader. */
  label?: string;
  /** Takes its height from its width, and never turns upright: for a picture that nobody touches. */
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
  /** Keeps the clash's figures in view. */
  paused?: boolean;
  /** Three layers: beneath the soldiers, between them and their plates so that no arrow hides a figure, and above all. */
  beneath?: (layout: HexLayout) => ComponentChildren;
  arrows?: (layout: HexLayout) => ComponentChildren;
  above?: (layout: HexLayout) => ComponentChildren;
}

/** The battlefield. It fills its parent. */
export function HexField(props: HexFieldProps) {
  const { field, label, units, active, options = [], selected, onPick, onHover, cellLabel, clash } = props;
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  // It follows the screen and not the box, so that it never turns as the panel beside it grows.
  const upright = innerHeight > innerWidth && !props.landscape;
  const layout = useMemo(
    () => (props.landscape ? layoutOf(false) : layoutFor(upright, width || innerWidth, height || innerHeight)),
    [upright, width, height],
  );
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

  const eachUnit = (draw: (unit: BattleUnit) => ComponentChildren) =>
    units.map((unit) => {
      const [left, top] = placeOf(unit);
      return (
        <g
          key={`${layout.size} ${unit.side} ${unit.unit}`}
          class="hex-unit"
          style={{ transform: `translate(${left}px, ${top}px)` }}
        >
          {draw(unit)}
        </g>
      );
    });

  return (
    <div ref={frame} class={props.landscape ? "hex-field" : "hex-field fills"}>
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset element */}
      <svg viewBox={`0 0 ${layout.size.join(" ")}`} role="group" aria-label={label}>
        {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: the drawing holds nothing focusable */}
        <g aria-hidden="true">
          {ground}
          <Coordinates {...{ cells, layout }} />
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
          {options.map((option) => option.kind !== "march" && ring(option, option.kind))}
          {acting && ring(acting, `acting ${groundOf(acting)}`)}
          {selected && ring(selected, "selected")}
          {props.beneath?.(layout)}
          {eachUnit((unit) => (
            <g data-unit-at={`${unit.x},${unit.y}`}>
              <Troops {...unit} garrison={groundOf(unit) === "castle"} />
              {unit === acting && <path d="M0-38-9-51H9Z" class="hex-pointer" />}
            </g>
          ))}
          {props.arrows?.(layout)}
          {eachUnit((unit) => (
            <Plate {...unit} zoom={layout.zoom} />
          ))}
          {options.map(
            (option) =>
              option.label && (
                <Sign key={option.label} at={placeOf(option)} layout={layout} tone={option.kind} text={option.label} />
              ),
          )}
          {props.above?.(layout)}
          {clash && (
            <Clash
              key={clash.id}
              from={layout.centreOf(...clash.from)}
              to={layout.centreOf(...clash.to)}
              losses={clash.losses}
              still={props.paused}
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
