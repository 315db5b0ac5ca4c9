import type { Point } from "../art/geometry";
import type { Box } from "./geography";

/** A cell's side in map units. */
export const cellSize = 8;
const sea = -1;

/** A stretch of land that one lord holds. */
export interface Land {
  fiefs: number[];
  /** The middles of its cells. */
  cells: Point[];
  has: (x: number, y: number) => boolean;
}

/** Which fief lies at each point of the map, coarsely. */
export class LandGrid {
  private readonly origin: Point;
  private readonly columns: number;
  private readonly fiefs: Int8Array;

  /** Takes the outlines of each fief's islands. Whatever lies outside the box counts as sea. */
  constructor(shapes: Point[][][], [[left, top], [right, bottom]]: Box) {
    // A rim of sea keeps a row's last cell from touching the next row's first.
    this.origin = [left - cellSize, top - cellSize];
    this.columns = Math.ceil((right - left) / cellSize) + 3;
    this.fiefs = new Int8Array(this.columns * (Math.ceil((bottom - top) / cellSize) + 3)).fill(sea);
    for (const [fief, rings] of shapes.entries()) this.fill(rings, fief);
  }

  isSea(x: number, y: number): boolean {
    return (this.fiefs[this.cellAt(x, y)] ?? sea) === sea;
  }

  /** The unbroken lands around the fiefs' anchors, largest first. A fief whose lord is undefined is in none. */
  lands(anchors: Point[], lords: (number | undefined)[]): Land[] {
    const landOf = new Int8Array(this.fiefs.length).fill(-1);
    const lands: Land[] = [];
    for (const [fief, [x, y]] of anchors.entries()) {
      const [start, lord, id] = [this.cellAt(x, y), lords[fief], lands.length];
      if (lord === undefined) continue;
      const known = lands[landOf[start] ?? -1];
      known?.fiefs.push(fief);
      if (known) continue;
      const cells = [start];
      landOf[start] = id;
      for (const cell of cells) {
        for (const next of [cell - 1, cell + 1, cell - this.columns, cell + this.columns]) {
          if (landOf[next] !== -1 || lords[this.fiefs[next] ?? sea] !== lord) continue;
          landOf[next] = id;
          cells.push(next);
        }
      }
      const has = (x: number, y: number) => landOf[this.cellAt(x, y)] === id;
      lands.push({ fiefs: [fief], cells: cells.map((cell) => this.middleOf(cell)), has });
    }
    return lands.sort((a, b) => b.cells.length - a.cells.length);
  }

  private cellAt(x: number, y: number): number {
    const column = Math.round((x - this.origin[0]) / cellSize);
    return column < 0 || column >= this.columns
      ? -1
      : Math.round((y - this.origin[1]) / cellSize) * this.columns + column;
  }

  private middleOf(cell: number): Point {
    const [left, top] = this.origin;
    return [left + (cell % this.columns) * cellSize, top + Math.floor(cell / this.columns) * cellSize];
  }

  /** Fills each row between the points where the outlines cross it. */
  private fill(rings: Point[][], fief: number) {
    const crossings: number[][] = [];
    for (const ring of rings) {
      const points = ring.map(([x, y]): Point => [(x - this.origin[0]) / cellSize, (y - this.origin[1]) / cellSize]);
      for (const [i, [x, y]] of points.entries()) {
        const [toX, toY] = points[(i + 1) % points.length] ?? [x, y];
        for (let row = Math.max(0, Math.ceil(Math.min(y, toY))); row < Math.max(y, toY); row++) {
          crossings[row] = [...(crossings[row] ?? []), x + ((row - y) / (toY - y)) * (toX - x)];
        }
      }
    }
    crossings.forEach((unsorted, row) => {
      const cells = unsorted
        .sort((a, b) => a - b)
        .map((x) => row * this.columns + Math.min(this.columns - 1, Math.max(1, Math.ceil(x))));
      for (let i = 0; i < cells.length; i += 2) this.fiefs.fill(fief, cells[i], cells[i + 1]);
    });
  }
}
