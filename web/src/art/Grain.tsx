import { useId } from "preact/hooks";

/** Paper fibre over its parent. It lies on a still layer of its own, so the filter runs once. */
export function Grain() {
  const id = useId();
  return (
    <svg class="grain" aria-hidden="true">
      <filter id={`${id}-noise`} x="0" y="0" width="1" height="1">
        <feTurbulence
          type="fractalNoise"
          baseFrequency="0.05 0.07"
          numOctaves="5"
          stitchTiles="stitch"
          result="clouds"
        />
        <feTurbulence type="fractalNoise" baseFrequency="0.8" stitchTiles="stitch" />
        <feComposite in2="clouds" operator="arithmetic" k2="0.4" k3="0.6" />
        <feColorMatrix values="0 0 0 0 0.3 0 0 0 0 0.22 0 0 0 0 0.1 0.42 0 0 0 -0.15" />
      </filter>
      <pattern id={`${id}-tile`} width="300" height="300" patternUnits="userSpaceOnUse">
        <rect width="300" height="300" filter={`url(#${id}-noise)`} />
      </pattern>
      <rect width="100%" height="100%" fill={`url(#${id}-tile)`} />
    </svg>
  );
}
