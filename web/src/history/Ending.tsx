import { useEffect, useRef } from "preact/hooks";
import type { Position, Result } from "../api/client";
import { Portrait } from "../art/Portrait";
import { ExportButton } from "../game/ExportButton";
import { Names } from "../game/names";
import { dateOf, list, t } from "../i18n";
import { play } from "../sound";
import { houseRuleName, termsOf } from "../start/wording";
import { Awaited } from "../ui/Awaited";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { EndingArt } from "./EndingArt";
import { loadEvents, loadTimeline } from "./past";
import { outcomeOf, Story, storyKinds } from "./story";
import { TryAgain } from "./TryAgain";
import "./ending.css";

interface EndingProps {
  position: Position;
  onTimeline: () => void;
  /** Closes it, to look at the map. */
  onLook: () => void;
  onUndo: () => void;
}

/** How a finished game ended, and its story. */
export function Ending({ position, onTimeline, onLook, onUndo }: EndingProps) {
  const { result, view, scenario, summary } = position;
  const names = new Names(position);
  const { kind, hero } = outcomeOf(position);
  useEffect(() => play(kind === "open" ? "season" : kind), [kind]);
  // The story takes the focus, so that a key still held from the last move presses nothing.
  const story = useRef<HTMLDivElement>(null);
  useEffect(() => story.current?.focus({ preventScroll: true }), []);
  if (!result) return null;

  const load = (signal: AbortSignal) =>
    Promise.all([loadTimeline(position, signal), loadEvents(position, storyKinds, signal)]);
  const firstAge = scenario.lords[hero]?.age;
  const age = names.lord(hero)?.report?.age ?? (firstAge ? firstAge + view.year - scenario.year : 40);
  return (
    <Dialog title={t(`ending.title.${kind}`)} wide onClose={onLook}>
      <div class={`ending ${kind}`}>
        <EndingArt house={hero >= 0 ? names.house(hero) : undefined} fallen={kind === "defeat"} />
        <div class="ending-lord">
          {hero >= 0 && <Portrait {...names.house(hero)} age={age} size={112} />}
          <p>
            {hero >= 0 && <strong>{names.person(hero)}</strong>} {dateOf(view.year, view.season)}
          </p>
        </div>
        <div ref={story} class="ending-story" tabindex={-1}>
          <Awaited version={position.revision} load={load}>
            {([timeline, events]) =>
              new Story(names, timeline, events).paragraphs().map((text) => <p key={text}>{text}</p>)
            }
          </Awaited>
        </div>
        <section class="ending-record">
          <h3 class="heading">{t("ending.record")}</h3>
          <p class="small muted">{termsOf({ ...summary, house: [] }).join(" · ")}</p>
          <Account result={result} house={summary.house} />
        </section>
        <div class="row ending-ways">
          <TryAgain result={result} />
          {position.can_undo && (
            <Button icon="undo" onClick={onUndo}>
              {t("ending.undo")}
            </Button>
          )}
          <Button icon="chart" onClick={onTimeline}>
            {t("timeline.title")}
          </Button>
          <Button icon="map" onClick={onLook}>
            {t("ending.look")}
          </Button>
          {position.can_export && <ExportButton position={position}>{t("menu.export")}</ExportButton>}
          <a class="button" href="#/">
            {t("ending.home")}
          </a>
        </div>
      </div>
    </Dialog>
  );
}

/** Hours, minutes and seconds, as a race is timed. */
function clock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (n: number) => String(Math.floor(n) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

function Account({ result, house }: { result: Result; house: string[] }) {
  const { seasons, orders, undos, reloads, seed } = result;
  const figures = [
    ["seasons", seasons],
    ["orders", orders],
    ["time", clock(result.milliseconds)],
    ["undos", undos],
    ["reloads", reloads],
    ["house", list(house.map(houseRuleName)) || t("ending.none")],
    ["seed", seed],
  ] as const;
  return (
    <dl>
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{t(`ending.figure.${name}`)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
