import { hcl } from "d3-color";
import { useId, useMemo } from "preact/hooks";
import type { MapArrow } from "../../model/game/mapOverlays";
import { language } from "../../model/i18n";
import { ink } from "../art/colour";
import type { Point } from "../art/geometry";
import { Arrow, ArrowTag, tagChoices } from "./Arrow";
import { type ClanLabel, type Fitted, placeClans } from "./clanLabels";
import { minGrandSize } from "./fitName";
import { baseline, measure } from "./lettering";
import { Marker } from "./Marker";
import type { MapShapes } from "./mapShapes";
import { layOut, type Sheet } from "./markerLayout";
import { Symbols } from "./Symbols";
import type { MapFief } from "./types";

interface LabelsProps {
  fiefs: MapFief[];
  shapes: MapShapes;
  places: Point[];
  scale: number;
  arrows: MapArrow[];
  active?: number | null;
  /** Fiefs whose names must show, the most important first. */
  pinned: number[];
  onPick?: (fief: number) => void;
}

/** Everything that is written on the map, and the arrows, in pixels. */
export function Labels(props: LabelsProps) {
  const { shapes, places, scale, arrows, active, pinned, onPick } = props;
  // A fief's second name shows only close up.
  const fiefs = props.fiefs.map((fief) =>
    language.value === "ja" && fief.kanji ? { ...fief, name: fief.kanji, kanji: fief.name } : fief,
  );
  const map = useId();
  const sheet: Sheet = { fiefs, places, scale, measure: measure.value };
  const houseKey = fiefs.map(({ crest, vacant }) => [crest?.lord, crest?.clan, crest?.colour, vacant]).join();
  const clanKey = fiefs
    .map(({ clan, name, capital, mine, badge }) => [clan, name, capital, mine && !badge, mine])
    .join();
  const named = fiefs.some(({ clan }) => clan);

  const lands = useMemo(() => {
    const lords = fiefs.map(({ crest, vacant }) => (vacant ? undefined : crest?.lord));
    return named ? shapes.grid().lands(shapes.anchors, lords) : [];
  }, [shapes, houseKey, named]);
  const fitted = useMemo((): Fitted => new Map(), [shapes, scale, sheet.measure]);
  const clans = useMemo(() => {
    const labels = lands.length > 0 ? placeClans(sheet, shapes.grid(), lands, fitted) : [];
    return labels.map((label, i) => ({
      boxes: label.letters.map(({ box }) => box),
      drawn: <ClanName key={i} label={label} colour={fiefs[label.fief]?.crest?.colour} />,
    }));
  }, [lands, clanKey, fitted]);

  const endsOf = ({ from, to }: MapArrow): [Point, Point] => [places[from] ?? [0, 0], places[to] ?? [0, 0]];
  const extras = {
    tags: arrows.map((arrow) => tagChoices(arrow, ...endsOf(arrow), sheet.measure)),
    clans: clans.map(({ boxes }) => boxes),
  };
  const { layouts, tags, clans: clansShown } = layOut(sheet, extras, pinned);

  const castles = layouts.some(({ castle }) => castle);
  const symbols = useMemo(() => {
    const houses = new Map(fiefs.flatMap(({ crest }) => (crest ? [[crest.lord, crest] as const] : [])));
    return <Symbols map={map} houses={[...houses.values()]} castles={castles} />;
  }, [houseKey, castles]);

  const dots = places.filter((_, i) => !layouts[i]?.crest && !layouts[i]?.badge);
  const keyOf = ({ kind, from, to }: MapArrow) => `${kind} ${from} ${to}`;
  return (
    <g class="map-labels">
      {symbols}
      <g>{clans.map(({ drawn }, i) => clansShown[i] && drawn)}</g>
      <path d={dots.map((place) => `M${place}h.01`).join("")} class="map-dots" />
      {fiefs.map((fief, i) => (
        <Marker
          key={i}
          {...{ map, fief, scale }}
          layout={layouts[i] ?? {}}
          active={i === active}
          onClick={() => onPick?.(i)}
        />
      ))}
      {arrows.map((arrow) => (
        <Arrow key={keyOf(arrow)} arrow={arrow} ends={endsOf(arrow)} />
      ))}
      {arrows.map(
        (arrow, i) =>
          tags[i] && <ArrowTag key={`tag ${keyOf(arrow)}`} arrow={arrow} at={tags[i]} measure={sheet.measure} />,
      )}
    </g>
  );
}

function ClanName({ label: { size, letters, caption }, colour = ink }: { label: ClanLabel; colour?: string }) {
  // One depth of ink in the clan's hue reads alike on pale lands and on dark ones.
  const { h, c } = hcl(colour);
  return (
    <g
      class={`map-clan ${size < minGrandSize ? "minor" : ""} ${caption ? "caption" : ""}`}
      font-size={size}
      fill={hcl(h, c * 0.6, 24).formatHex()}
    >
      {letters.map(({ text, middle: [x, y], angle, width }, i) => {
        // A letter turns about the start of its baseline.
        const [cos, sin, drop] = [Math.cos(angle), Math.sin(angle), baseline(size)];
        const [left, base] = [x - (width / 2) * cos - drop * sin, y - (width / 2) * sin + drop * cos];
        return (
          <text key={i} x={left} y={base} rotate={angle === 0 ? undefined : (angle * 180) / Math.PI}>
            {text}
          </text>
        );
      })}
    </g>
  );
}
