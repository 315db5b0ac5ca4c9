import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Event, Ordered, Position } from "../../api/types";
import { clanNameOf } from "../../model/game/clanName";
import { orderText } from "../../model/game/commands";
import { Names } from "../../model/game/names";
import { dateOf, language, list, t } from "../../model/i18n";
import { titleOf } from "../../model/setup/descriptions";
import { playBranch } from "../../model/setup/games";
import { Crest } from "../../ui/art/Crest";
import { paper } from "../../ui/art/colour";
import { Button, IconButton } from "../../ui/controls/Button";
import { Chart } from "../../ui/controls/Chart";
import { Dialog } from "../../ui/controls/Dialog";
import { Loader } from "../../ui/controls/Loader";
import { ReviewButton } from "../../ui/controls/ReviewButton";
import { useAction } from "../../ui/controls/useAction";
import { JapanMap } from "../../ui/map/JapanMap";
import type { MapFief } from "../../ui/map/types";
import { AnalyseLink } from "../advice/AnalyseLink";
import { fiefCountsOf, greatestLords, loadHistory } from "./loadHistory";
import { type Charted, type DrawField, SeatReview } from "./SeatReview";
import { ordersIn, type Season } from "./seasons";
import { SharedGameNote } from "./Verdict";
import "./timeline.css";

interface TimelineDialogProps {
  position: Position;
  /** If it is given, the dialog is a review, and this draws the field of a mistake in battle. */
  drawField?: DrawField;
  onReview: () => void;
  onClose: () => void;
}

/** The campaign replayed on the map, season by season, beside its charts or its review. */
export function TimelineDialog({ position, drawField, onReview, onClose }: TimelineDialogProps) {
  return (
    <Dialog title={t(drawField ? "review.title" : "timeline.title")} wide onClose={onClose}>
      {position.summary.shared && position.result && <SharedGameNote position={position} />}
      <Loader version={position.revision} load={(signal) => loadHistory(position, signal, ["ordered", "auction_won"])}>
        {({ seasons, events }) => (
          <Replay
            key={seasons.length}
            names={new Names(position)}
            timeline={seasons}
            {...{ events, drawField, onReview }}
          />
        )}
      </Loader>
    </Dialog>
  );
}

interface ReplayProps extends Pick<TimelineDialogProps, "drawField" | "onReview"> {
  names: Names;
  timeline: Season[];
  events: Event[];
}

function Replay({ names, timeline, events, drawField, onReview }: ReplayProps) {
  const last = timeline.length - 1;
  const [at, setAt] = useState(last);
  const [seat, setSeat] = useState(Math.max(0, names.position.view.seat));
  const [playing, setPlaying] = useState(false);
  const act = useAction();
  const { id, can_rewind, result } = names.position;

  useEffect(() => {
    if (at === last) setPlaying(false);
    if (!playing || at === last) return undefined;
    // A long campaign passes faster, so that any replay takes about half a minute at most.
    const timer = setTimeout(() => setAt(at + 1), Math.min(700, 30_000 / last));
    return () => clearTimeout(timer);
  }, [playing, at, last]);

  function togglePlay() {
    if (!playing && at === last) setAt(0);
    setPlaying(!playing);
  }
  function seek(to: number) {
    setPlaying(false);
    setAt(to);
  }
  function pointName(point: number): string {
    const { year = 0, season = 0 } = timeline[point] ?? {};
    const date = dateOf(year, season);
    if (point === 0) return t("timeline.start", { date });
    return point === last ? t(result ? "timeline.end" : "timeline.now", { date }) : date;
  }

  const moment = timeline[at];
  if (!moment) return null;
  const before = timeline[at - 1] ?? moment;
  const { entry, year, season } = moment;
  // Each point but the first lies at the end of its season.
  const years = timeline.map(({ year, season }, i) => year + (season + (i === 0 ? 0 : 0.9)) / 4);
  const { players } = names.position.view;
  const orderer = result && players.length > 1 ? players[seat]?.person : undefined;
  const charted = { names, timeline, at, years, pointName };
  return (
    <div class={drawField ? "timeline reviewing" : "timeline"}>
      <div class="timeline-map">
        <JapanMap fiefs={paintMoment(names, moment, before)} season={moment.season} />
        <p class="timeline-date">{pointName(at)}</p>
      </div>
      <div class="timeline-controls">
        <IconButton
          classes="primary icon-only"
          icon={playing ? "pause" : "play"}
          label={t(playing ? "timeline.pause" : "timeline.play")}
          shortcut="p"
          onClick={togglePlay}
        />
        <input
          type="range"
          min={0}
          max={last}
          value={at}
          aria-label={t("timeline.season")}
          aria-valuetext={pointName(at)}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        {can_rewind && (
          <Button
            icon="flag"
            hint={t("timeline.branch.about")}
            disabledReason={entry === undefined && t("timeline.branch.closed")}
            onClick={() =>
              act(() => playBranch(id, { season: entry ?? 0 }, titleOf(names.position), dateOf(year, season)))
            }
          >
            {t("timeline.branch")}
          </Button>
        )}
        <AnalyseLink position={names.position} season={entry} />
      </div>
      <div class="timeline-season">
        <Gains names={names} moment={moment} before={before} spoken={!playing} />
        <Orders names={names} orders={at === 0 ? [] : ordersIn(events, before, moment, orderer)} />
      </div>
      {drawField ? (
        <SeatReview
          key={`${seat} ${names.position.revision}`}
          {...charted}
          {...{ seat, drawField }}
          onSeat={setSeat}
          onSeek={seek}
        />
      ) : (
        <Charts {...charted}>
          <ReviewButton position={names.position} onClick={onReview} />
        </Charts>
      )}
    </div>
  );
}

function paintMoment(today: Names, { owners, capitals }: Season, before: Season): MapFief[] {
  const names = today.withOwners(owners);
  return names.position.scenario.fiefs.map(({ name, kanji, provinces, region, neighbours }, fief) => {
    const owner = owners[fief] ?? -1;
    const vacant = owner < 0;
    const lord = names.position.people[owner];
    return {
      ...{ name, kanji, provinces, region, neighbours, vacant },
      label: [names.fief(fief), vacant ? t("policy.vacant") : names.person(owner)].join(t("comma")),
      fill: vacant ? paper : names.house(owner).colour,
      crest: names.house(owner),
      clan: lord && clanNameOf(lord),
      capital: capitals.includes(fief),
      mine: names.isMe(owner) && capitals.includes(fief),
      mark: owner === before.owners[fief] ? undefined : "target",
    };
  });
}

interface GainsProps {
  names: Names;
  moment: Season;
  before: Season;
  spoken: boolean;
}

/** The fiefs that changed hands between two moments. */
function Gains({ names, moment, before, spoken }: GainsProps) {
  const changes = moment.owners
    .map((to, fief) => ({ fief, to, from: before.owners[fief] ?? -1 }))
    .filter(({ from, to }) => from !== to);
  const then = names.withOwners(moment.owners);
  const pairs = changes.filter(({ from, to }, i) => changes.findIndex((c) => c.from === from && c.to === to) === i);
  return (
    <section class="timeline-gains" tabindex={0} aria-label={t("timeline.gains")} aria-live={spoken ? "polite" : "off"}>
      {pairs.map(({ from, to, fief }) => {
        const fiefs = list(changes.filter((c) => c.from === from && c.to === to).map((c) => names.fief(c.fief)));
        const kind = to < 0 ? "vacated" : from < 0 ? "claimed" : "taken";
        return (
          <p key={fief}>
            <Crest {...then.house(to < 0 ? from : to)} size={18} />{" "}
            {t(`timeline.change.${kind}`, { fiefs, from: names.person(from), to: names.person(to) })}
          </p>
        );
      })}
      {pairs.length === 0 && <p class="muted">{t(moment === before ? "timeline.opening" : "timeline.quiet")}</p>}
    </section>
  );
}

function Orders({ names, orders }: { names: Names; orders: Ordered[] }) {
  if (orders.length === 0) return null;
  return (
    <ul class="timeline-orders" tabindex={0} aria-label={t("timeline.orders")}>
      {orders.map(({ fief, answer, by }, i) => (
        <li key={i}>
          {t("timeline.order", {
            fief: by ? t(`news.by.${by}`, { fief: names.fief(fief) }) : names.fief(fief),
            order: orderText(answer, names),
          })}
        </li>
      ))}
    </ul>
  );
}

function Charts({ names, timeline, at, years, pointName, children }: Charted & { children: ComponentChildren }) {
  const charts = useMemo(() => {
    const lords = [...new Set([names.me, ...greatestLords(timeline)])].filter((person) => person >= 0).slice(0, 4);
    const known = lords.filter((person) => timeline.some(({ realms }) => realms.some((r) => r.person === person)));
    const line = (person: number, values: number[]) => ({
      name: names.person(person),
      colour: names.house(person).colour,
      values,
    });
    const sums = (figure: "men" | "income") =>
      known.map((person) =>
        line(
          person,
          timeline.map(({ realms }) => realms.find((r) => r.person === person)?.[figure] ?? 0),
        ),
      );
    return [
      { title: t("timeline.fiefs"), lines: lords.map((person) => line(person, fiefCountsOf(timeline, person))) },
      { title: t("figure.men"), lines: sums("men") },
      { title: t("timeline.income"), lines: sums("income") },
    ].filter(({ lines }) => lines.length > 0);
  }, [timeline, language.value]);
  return (
    <div class="timeline-charts">
      {children}
      {charts.map((chart) => (
        <Chart key={chart.title} {...chart} years={years} pointName={pointName} at={at} height={150} />
      ))}
      <p class="small muted">
        {t("timeline.counted")} {!names.position.result && t("timeline.secret")}
      </p>
    </div>
  );
}
