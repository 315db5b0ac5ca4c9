import { wayBack } from "../../model/app/modelGame";
import { dateOf, t } from "../../model/i18n";
import type { Analysis } from "../../model/session/analysis";
import { useGame } from "../../model/session/context";
import { Crest } from "../../ui/art/Crest";
import { Button, IconButton } from "../../ui/controls/Button";
import { answerText, reasonText } from "../advice/adviceText";
import "./analysis.css";

/** The way from prompt to prompt, and what was played at this one. */
export function AnalysisBar({ analysis }: { analysis: Analysis }) {
  const { position, names } = useGame();
  const { previous, next, seasons = [], at = 0 } = analysis.place.value ?? {};
  const playing = analysis.playing.value;
  const atEnd = next === undefined && t("analysis.atEnd");
  const current = seasons.findLast((season) => season.at <= at);
  return (
    <header class="analysis-bar">
      <div class="bar dark-surface game-bar">
        {names.me >= 0 && <Crest {...names.house(names.me)} size={34} />}
        <h1>{dateOf(position.view.year, position.view.season)}</h1>
        {(previous !== undefined || next !== undefined) && (
          <div class="analysis-steps">
            <IconButton
              icon="stepBack"
              label={t("analysis.previous")}
              shortcut="<"
              disabledReason={previous === undefined && t("analysis.atStart")}
              onClick={() => analysis.goTo(previous ?? 0)}
            />
            <IconButton
              icon={playing ? "pause" : "play"}
              label={t(playing ? "timeline.pause" : "timeline.play")}
              disabledReason={atEnd}
              onClick={() => (analysis.playing.value = !playing)}
            />
            <IconButton
              icon="stepOn"
              label={t("analysis.next")}
              shortcut=">"
              disabledReason={atEnd}
              onClick={() => analysis.step()}
            />
            <select
              aria-label={t("timeline.season")}
              value={current?.at}
              onChange={(event) => analysis.goTo(Number(event.currentTarget.value))}
            >
              {seasons.map((season) => (
                <option key={season.at} value={season.at}>
                  {dateOf(season.year, season.season)}
                </option>
              ))}
            </select>
          </div>
        )}
        <a class="button analysis-leave" href={position.id ? `#/game/${position.id}` : (wayBack() ?? "#/lab/start")}>
          {t(position.id ? "analysis.toGame" : wayBack() ? "back" : "analysis.toLab")}
        </a>
      </div>
      <Played analysis={analysis} />
    </header>
  );
}

function Played({ analysis }: { analysis: Analysis }) {
  const { position, names } = useGame();
  const { played, reason, after_battle: afterBattle } = analysis.place.value ?? {};
  const { prompt } = position;
  return (
    <div class="analysis-played paper">
      <p role="status">
        {prompt && played ? (
          <>
            <strong>
              {t("analysis.played", { fief: names.fief(prompt.fief), answer: answerText(played, names) })}
            </strong>{" "}
            <span class="small">{reason && reasonText(reason, names)}</span>
          </>
        ) : (
          <span class="small">{t(prompt ? "analysis.help" : "turnPanel.over")}</span>
        )}
      </p>
      {prompt?.unit && afterBattle !== undefined && (
        <Button onClick={() => analysis.goTo(afterBattle)}>{t("analysis.skipBattle")}</Button>
      )}
      {prompt && (
        <Button classes="primary" icon="chart" onClick={() => analysis.compare()}>
          {t("analysis.compare")}
        </Button>
      )}
    </div>
  );
}
