import type { AnalysisEstimate } from "../api/client";
import { Crest } from "../art/Crest";
import { nameOf, percent } from "../i18n";
import { sequentialScale } from "../map/scale";
import { type Holding, houseOf, type Layer } from "./land";
import { interval } from "./wording";
import "./workbench.css";

export function Legend({ layer: { title, ramp, most, text } }: { layer: Layer }) {
  const shades = [0, 1, 2, 3, 4].map(sequentialScale(0, 4, ramp));
  return (
    <p class="ramp-legend">
      <strong>{title}</strong>
      {text(0)}
      <span style={{ background: `linear-gradient(90deg, ${shades})` }} />
      {text(most)}
    </p>
  );
}

/** A fief's crest and name. */
export function FiefName({ holding }: { holding?: Holding }) {
  if (!holding) return null;
  return (
    <span class="fief-name">
      <Crest {...houseOf(holding)} size={22} />
      {nameOf(holding)}
    </span>
  );
}

/** A measured chance with its 95% interval. */
export function Chance({ estimate }: { estimate?: AnalysisEstimate }) {
  if (!estimate) return <span class="muted">…</span>;
  return (
    <span class="measured">
      <strong>{percent(estimate.value)}</strong>{" "}
      <span class="muted">{estimate.low < estimate.high && interval(estimate)}</span>
    </span>
  );
}
