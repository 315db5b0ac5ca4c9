import type { StudyChart, StudyLabel } from "../../api/types";
import { t } from "../../model/i18n";
import { ticksFor } from "./axis";
import { intervalText, labelText, numberText, roundText } from "./studyWords";

interface IntervalChartProps {
  chart: StudyChart;
  /** The charts that it will be compared with, itself included. */
  sameAxisAs: StudyChart[];
  rowName: (label: StudyLabel) => string;
}

/** Each figure as a point on the line of its interval. A series has its own shape as well as its colour. */
export function IntervalChart({ chart, sameAxisAs, rowName }: IntervalChartProps) {
  const { title, unit, series, rows } = chart;
  const figures = sameAxisAs.flatMap((other) => other.rows).flatMap((row) => row.figures);
  const ticks = ticksFor(figures.flatMap(({ low, high }) => [low, high]));
  const [least = 0, most = 1] = [ticks[0], ticks.at(-1)];
  const place = (x: number) => `${(100 * (x - least)) / (most - least)}%`;
  return (
    <figure class="interval-chart">
      <figcaption>
        <strong>{t(`studies.chart.${unit}`, { title: labelText(title) })}</strong>
        {series.map((label, i) => (
          <span key={label.key} class={`series-${i}`} aria-hidden="true">
            <i class="point" /> {labelText(label)}
          </span>
        ))}
      </figcaption>
      <dl>
        {rows.map(({ label, figures }) => (
          <div key={label.text}>
            <dt style={{ gridRow: `span ${figures.length}` }}>{rowName(label)}</dt>
            {figures.map((figure, i) => (
              <dd key={i} class={`series-${i}`}>
                <span class="track">
                  {ticks.map((tick) => (
                    <i key={tick} class={tick === 0 ? "tick zero" : "tick"} style={{ left: place(tick) }} />
                  ))}
                  <i
                    class="interval"
                    style={{ left: place(figure.low), width: place(least + figure.high - figure.low) }}
                  />
                  <i class="point" style={{ left: place(figure.value) }} />
                </span>
                <span class="figure">
                  {series[i] && <span class="visually-hidden">{labelText(series[i])} </span>}
                  {numberText(unit, figure.value)} <span class="muted">{intervalText(unit, figure)}</span>
                </span>
              </dd>
            ))}
          </div>
        ))}
      </dl>
      <div class="axis" aria-hidden="true">
        {ticks.map((tick) => (
          <span key={tick} style={{ left: place(tick) }}>
            {roundText(unit, tick)}
          </span>
        ))}
      </div>
    </figure>
  );
}
