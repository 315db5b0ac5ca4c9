import { useEffect, useRef, useState } from "preact/hooks";
import type uPlot from "uplot";
import { t } from "../../model/i18n";
import { showError } from "./notices";
import { useSize } from "./useSize";
import "./chart.css";

export interface Line {
  name: string;
  colour: string;
  values: number[];
}

interface ChartProps {
  title: string;
  /** Each point's place along the axis, in years. */
  years: number[];
  /** The name of a point, such as its date. */
  pointName: (point: number) => string;
  /** The first is drawn boldest. */
  lines: Line[];
  height: number;
  /** The point that is marked, and read out in the legend. By default, the last. */
  at?: number;
  /** The top of the axis. By default it fits the lines. */
  top?: number;
  /** Points of the first line that get a dot, each with a class for its colour. */
  dots?: { point: number; classes: string }[];
  /** Called with the point nearest to a click. The keyboard needs a control of its own. */
  onPick?: (point: number) => void;
}

// Each line has its own dashes, so that colour is not all that tells them apart.
const dashes = [[], [7, 4], [2, 3], [9, 3, 2, 3]];

const axisWidth = 48;
const topPadding = 8;

const figure = (value = 0) => value.toLocaleString("en", { maximumFractionDigits: 1 });

function optionsFor(element: HTMLElement, lines: Line[], top: number | undefined, onPoint: (point?: number) => void) {
  const style = getComputedStyle(element);
  const axis = {
    stroke: style.getPropertyValue("--ink-soft"),
    font: `12px ${style.fontFamily}`,
    grid: { stroke: style.getPropertyValue("--rule"), width: 0.5 },
    ticks: { show: false },
    incrs: [1, 10, 100, 1000, 10_000, 100_000].flatMap((power) => [power, 2 * power, 5 * power]),
  };
  return {
    legend: { show: false },
    padding: [topPadding, 16, 0, 0],
    cursor: { y: false, points: { show: false }, drag: { x: false } },
    scales: { x: { time: false }, y: { range: (_plot, _min, max) => [0, top ?? Math.max(1, max * 1.05)] } },
    axes: [
      { ...axis, size: 22, values: (_, years) => years.map(String) },
      { ...axis, size: axisWidth, space: 22 },
    ],
    series: [
      {},
      ...lines.map(({ colour, values }, i) => ({
        stroke: colour,
        width: i === 0 ? 2.5 : 1.5,
        dash: dashes[i]?.map((length) => length * devicePixelRatio),
        fill: i === 0 ? `${colour}22` : undefined,
        points: { show: values.length === 1 },
      })),
    ],
    hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? undefined)] },
  } satisfies Partial<uPlot.Options>;
}

/** A line chart of up to four lines. The library that draws it is fetched when the first is shown. */
export function Chart({ title, years, pointName, lines, height, at, top, dots = [], onPick }: ChartProps) {
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useSize(frame);
  const [plot, setPlot] = useState<uPlot>();
  const [pointed, setPointed] = useState<number>();

  useEffect(() => {
    let drawn: uPlot | undefined;
    let wanted = width > 0;
    import("./plot").then(({ Plot }) => {
      if (!wanted || !frame.current) return;
      const options = { ...optionsFor(frame.current, lines, top, setPointed), width, height };
      drawn = new Plot(options, [years, ...lines.map((line) => line.values)], frame.current);
      setPlot(drawn);
    }, showError);
    return () => {
      wanted = false;
      drawn?.destroy();
    };
  }, [width, height, JSON.stringify([years, lines])]);

  const point = pointed ?? at ?? years.length - 1;
  const summary = lines.map(({ name, values }) => {
    const max = Math.max(...values);
    const [first, last] = [figure(values[0]), figure(values.at(-1))];
    return t("chart.course", { name, first, last, max: figure(max), when: pointName(values.indexOf(max)) });
  });
  const placeOf = (point: number) => ({
    left: `${axisWidth + (plot?.valToPos(years[point] ?? 0, "x") ?? 0)}px`,
    top: `${topPadding + (plot?.valToPos(lines[0]?.values[point] ?? 0, "y") ?? 0)}px`,
  });
  function pick({ clientX }: PointerEvent) {
    if (plot) onPick?.(plot.posToIdx(clientX - plot.over.getBoundingClientRect().left));
  }
  return (
    <figure class={onPick ? "chart pickable" : "chart"} onPointerUp={pick}>
      <figcaption>
        <strong>{title}</strong> <span class="muted">{pointName(point)}</span>
      </figcaption>
      <div ref={frame} class="chart-plot" role="img" aria-label={summary.join(" ")} style={{ height: `${height}px` }}>
        {plot && at !== undefined && <span class="chart-mark" style={{ left: placeOf(at).left }} />}
        {plot &&
          dots.map(({ point, classes }, i) => <span key={i} class={`chart-dot ${classes}`} style={placeOf(point)} />)}
      </div>
      <ul>
        {lines.map(({ name, colour, values }, i) => (
          <li key={i}>
            <svg width="22" height="4" aria-hidden="true">
              <path d="M0 2H22" stroke={colour} stroke-width={i === 0 ? 4 : 2} stroke-dasharray={dashes[i]?.join()} />
            </svg>
            {name} <strong>{figure(values[point])}</strong>
          </li>
        ))}
      </ul>
    </figure>
  );
}
