import { cellName } from "../../model/game/names";
import type { Point } from "../../ui/art/geometry";
import type { Cell, HexLayout } from "./hex";

/** Column letters and row numbers along two edges, and each open cell's own name. */
export function Coordinates({ cells, layout }: { cells: Cell[]; layout: HexLayout }) {
  const label = ([x, y]: Point, text: string) => (
    <text key={text} x={x} y={y}>
      {text}
    </text>
  );
  const isOpen = ({ ground }: Cell) => ground === "plain" || ground === "forest" || ground === "town";
  return (
    <g>
      <g class="hex-ruler" font-size={16 * layout.zoom}>
        {cells.map(({ x, y }) => [
          y === 0 && label(layout.letterAt(x), cellName([x, y]).slice(0, 1)),
          x === 0 && label(layout.numberAt(y), cellName([x, y]).slice(1)),
        ])}
      </g>
      <g class="hex-names" font-size={12 * layout.zoom}>
        {cells.filter(isOpen).map(({ x, y }) => {
          const [left, top] = layout.centreOf(x, y);
          return label([left, top + (layout.upright ? 27 : 33)], cellName([x, y]));
        })}
      </g>
    </g>
  );
}
