export type Point = [x: number, y: number];

const arrowKeys: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function directionOf(key: string): Point | undefined {
  return arrowKeys[key];
}

/** The index of the place that an arrow key leads to, or -1. It prefers one straight ahead to a slightly nearer one. */
export function nearestToward(from: Point, [dx, dy]: Point, places: Point[]): number {
  const costs = places.map(([x, y]) => {
    const ahead = (x - from[0]) * dx + (y - from[1]) * dy;
    const aside = Math.abs((x - from[0]) * dy - (y - from[1]) * dx);
    return ahead > 0 && aside < 3 * ahead ? ahead + 1.6 * aside : Infinity;
  });
  const min = Math.min(...costs);
  return min === Infinity ? -1 : costs.indexOf(min);
}

export function translate([x, y]: Point): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}
