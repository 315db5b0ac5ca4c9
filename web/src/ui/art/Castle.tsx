import { gold, ink } from "./colour";

// From the ground up: half the wall's width, and the height of its eaves.
const storeys = [
  { half: 12.5, eaves: -15.5 },
  { half: 9.5, eaves: -24 },
  { half: 6.5, eaves: -32.5 },
];

/** A keep 40 units wide and 42 high, standing on the origin. */
export function Castle({ roof = "#3d4650", line = 0.8 }: { roof?: string; line?: number }) {
  return (
    <g stroke={ink} stroke-width={line} stroke-linejoin="round">
      <path d="M-19 0Q-14.5-4-13.5-10H13.5Q14.5-4 19 0Z" fill="#a39b88" />
      <path
        d="M-15.5-3.3h31M-14-6.6h28M-11 0v-3.3m7 0V0m7 0v-3.3m7 0V0M-8-3.3v-3.3m7.5 0v3.3m7.5 0v-3.3M-10-6.6V-10m6 0v3.4m7 0V-10m6.5 0v3.4"
        stroke-width={line / 2}
        opacity="0.55"
      />
      {storeys.map(({ half, eaves }) => (
        <g key={eaves} transform={`translate(0 ${eaves})`}>
          <path d={`M${-half} 0V5.5H${half}V0Z`} fill="#fdf9ee" />
          <path d={[-0.7, -0.35, 0, 0.35, 0.7].map((across) => `M${across * half} 2v2`).join("")} stroke-width="1.1" />
          <path
            d={`M${-half - 6}-1.6Q${-half}-1 ${3 - half}-4H${half - 3}Q${half}-1 ${half + 6}-1.6Q${half + 4} 0.8 ${half} 0.8H${-half}Q${-half - 4} 0.8 ${-half - 6}-1.6Z`}
            fill={roof}
          />
        </g>
      ))}
      <path d="M-9-34Q-5.5-35.5-5-39.5H5Q5.5-35.5 9-34Z" fill={roof} />
      <path d="M-6.5-15.5Q-2-17 0-21 2-17 6.5-15.5ZM-4.5-24Q-1.5-25.2 0-28 1.5-25.2 4.5-24Z" fill="#fdf9ee" />
      <path
        d="M-3-39.5H-5.2Q-6.3-41-4.6-42.6L-3.6-42Q-5-40.8-3-40.3ZM3-39.5H5.2Q6.3-41 4.6-42.6L3.6-42Q5-40.8 3-40.3Z"
        fill={gold}
        stroke="none"
      />
    </g>
  );
}
