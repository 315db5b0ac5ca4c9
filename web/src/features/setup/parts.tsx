import type { AnalysisEstimate } from "../../api/types";
import { nameOf, percent } from "../../model/i18n";
import { interval } from "../../model/setup/descriptions";
import { houseOf, type StartFief } from "../../model/setup/scenarios";
import { Crest } from "../../ui/art/Crest";
import { sequentialScale } from "../../ui/map/colourScale";
import type { MapLayer } from "./mapLayers";
import "./split-view.css";

export function Legend({ layer: { title, ramp, max, text } }: { layer: MapLayer }) {
  const shades = [0, 1, 2, 3, 4].map(sequentialScale(0, 4, ramp));
  return (
    <p class="ramp-legend">
      <strong>{title}</strong>
      {text(0)}
      <span style={{ background: `linear-gradient(90deg, ${shades})` }} />
      {text(max)}
    </p>
  );
}

/** A fief's crest and name. */
export function FiefName({ startFief }: { startFief?: StartFief }) {
  if (!startFief) return null;
  return (
    <span class="fief-name">
      <Crest {...houseOf(startFief)} size={22} />
      {nameOf(startFief)}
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
