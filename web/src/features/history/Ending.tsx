import { useEffect, useRef } from "preact/hooks";
import type { Event, Position, Result } from "../../api/types";
import { Names } from "../../model/game/names";
import { dateOf, list, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { helpText } from "../../model/setup/challenges";
import { describeSettings, houseRuleName } from "../../model/setup/descriptions";
import { Portrait } from "../../ui/art/Portrait";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { Loader } from "../../ui/controls/Loader";
import { ReviewButton } from "../../ui/controls/ReviewButton";
import { playSound } from "../../ui/controls/sound";
import { EndingArt } from "./EndingArt";
import { loadHistory } from "./loadHistory";
import { type Outcome, outcomeOf } from "./outcome";
import type { Season } from "./seasons";
import { Story, storyKinds } from "./story";
import { TryAgain } from "./TryAgain";
import { Verdict } from "./Verdict";
import "./ending.css";

interface EndingProps {
  position: Position;
  onTimeline: () => void;
  onReview: () => void;
  /** Closes it, to look at the map. */
  onClose: () => void;
  onUndo: () => void;
  onShare: () => void;
}

/** The outcome and story of a game that is over, or of a seat that is out while others play on. */
export function Ending({ position, onTimeline, onReview, onClose, onUndo, onShare }: EndingProps) {
  const { session } = useGame();
  const { result, view, revision } = position;
  const names = new Names(position);
  const outcome = outcomeOf(position, (seat) => session.holds(seat));
  const { kind, hero } = outcome;
  useEffect(() => playSound(kind === "open" ? "season" : kind), [kind]);
  // The ending itself takes the focus, so that a key still held from the last move presses nothing.
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => frame.current?.focus({ preventScroll: true }), []);

  // While others play on, it is enough to catch up once a season.
  const version = result ? revision : `${view.year} ${view.season}`;
  return (
    <Dialog title={titleOf(position, outcome)} wide onClose={onClose}>
      <div ref={frame} class={`ending ${kind}`} tabindex={-1}>
        <EndingArt house={hero >= 0 ? names.house(hero) : undefined} fallen={kind === "defeat"} />
        <Loader key={view.seat} version={version} load={(signal) => loadHistory(position, signal, storyKinds)}>
          {(past) => <EndingStory names={names} outcome={outcome} {...past} />}
        </Loader>
        <div class="row ending-buttons">
          {result && <TryAgain {...{ position, result }} />}
          <ReviewButton position={position} classes={result && "primary"} onClick={onReview} />
          {result && (
            <Button icon="share" onClick={onShare}>
              {t("share.open")}
            </Button>
          )}
          {position.can_undo && (
            <Button icon="undo" onClick={onUndo}>
              {t("undo")}
            </Button>
          )}
          <Button icon="play" onClick={onTimeline}>
            {t("timeline.title")}
          </Button>
          <Button icon="map" onClick={onClose}>
            {t(result ? "ending.look" : "ending.watchOn")}
          </Button>
          <a class="button" href="#/">
            {t("ending.home")}
          </a>
        </div>
      </div>
    </Dialog>
  );
}

function titleOf({ result, summary }: Position, { kind }: Outcome): string {
  if (result && summary.goal && kind !== "defeat")
    return t(kind === "victory" ? "ending.title.goalMet" : "ending.title.late");
  return t(kind === "open" && !result ? "ending.title.soFar" : `ending.title.${kind}`);
}

interface EndingStoryProps {
  names: Names;
  outcome: Outcome;
  seasons: Season[];
  events: Event[];
}

function EndingStory({ names, outcome, seasons, events }: EndingStoryProps) {
  const { result, scenario, summary } = names.position;
  const { hero } = outcome;
  const story = new Story(names, outcome, seasons, events);
  const { year, season } = story.end;
  const firstAge = scenario.lords[hero]?.age;
  const age = names.lord(hero)?.report?.age ?? (firstAge ? firstAge + year - scenario.year : 40);
  return (
    <>
      <div class="ending-lord">
        {hero >= 0 && <Portrait {...names.house(hero)} age={age} size={112} />}
        <p>
          {hero >= 0 && <strong>{names.person(hero)}</strong>} {dateOf(year, season)}
        </p>
      </div>
      {result && <Verdict {...{ names, hero }} />}
      <div class="ending-story">
        {story.paragraphs().map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
      <section class="ending-record">
        <h3 class="heading">{t("ending.record")}</h3>
        <p class="small muted">{describeSettings({ ...summary, house: [] }).join(" · ")}</p>
        {result ? (
          // The result's own count starts at the scenario's first year, even for an imported game.
          <ResultFigures result={{ ...result, seasons: seasons.length - 1 }} house={summary.house} />
        ) : (
          <p class="small muted">{t("ending.later")}</p>
        )}
      </section>
    </>
  );
}

/** Hours, minutes and seconds, as a race is timed. */
function formatDuration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (n: number) => String(Math.floor(n) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

function ResultFigures({ result, house }: { result: Result; house: string[] }) {
  const { seasons, orders, undos, reloads, seed } = result;
  const figures = [
    ["seasons", seasons],
    ["orders", orders],
    ["time", formatDuration(result.milliseconds)],
    ["undos", undos],
    ["reloads", reloads],
    ["help", helpText(result.help)],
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
