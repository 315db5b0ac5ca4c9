import { type Point, translate } from "../../ui/art/geometry";

interface ClashProps {
  from: Point;
  to: Point;
  losses: [number, number];
  /** The figures stay, for a paused battle. */
  still?: boolean;
}

/** A flash where two units meet, and each one's losses rising from it. */
export function Clash({ from, to, losses, still }: ClashProps) {
  return (
    <g class={still ? "hex-clash still" : "hex-clash"}>
      <g transform={translate([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 - 6])}>
        <path class="hex-flash" d="M0-30 5-9 22-20 10-3 30 4 9 7 15 26 0 11-14 27-9 7-30 2-10-4-21-22-5-9Z" />
      </g>
      {[from, to].map(([x, y], i) => (
        <g key={`${x},${y}`} transform={translate([x, y])}>
          <text class="hex-loss">{losses[i] ? `−${losses[i]}` : 0}</text>
        </g>
      ))}
    </g>
  );
}
