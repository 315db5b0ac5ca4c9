import { color } from "d3-color";
import { interpolateLab, piecewise } from "d3-interpolate";

// Each ramp darkens steadily, so that it also reads without colour vision.
const ramps = {
  indigo: ["#f1ecd8", "#7fb2c0", "#2c6396", "#1a2456"],
  vermilion: ["#f6edd2", "#ecae5a", "#cf4a26", "#6c1420"],
  gold: ["#f6f0dc", "#e6c455", "#ad761c", "#553311"],
  pine: ["#f2efd4", "#a9c26c", "#3f8a55", "#143f33"],
};

export type Ramp = keyof typeof ramps;

/** Colours for a data layer, pale at `least` and deep at `most`. Values outside take the nearer end. */
export function sequentialScale(min: number, max: number, ramp: Ramp = "indigo"): (value: number) => string {
  const blend: (share: number) => string = piecewise(interpolateLab, ramps[ramp]);
  return (value) => {
    const share = max > min ? Math.min(1, Math.max(0, (value - min) / (max - min))) : 0.5;
    return color(blend(share))?.formatHex() ?? "";
  };
}
