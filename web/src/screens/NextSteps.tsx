import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Records, SavedGame, Scenario } from "../api/types";
import { PasteCode } from "../features/challenge/PasteCode";
import { MiniMap } from "../features/saves/MiniMap";
import { progressOf } from "../features/saves/SavedGames";
import { go } from "../model/app/route";
import { nameOf, t } from "../model/i18n";
import { loadCourse, nextPuzzle, puzzleTitle } from "../model/puzzles/course";
import { goalText, loadDaily } from "../model/setup/challenges";
import { titleOf } from "../model/setup/descriptions";
import { resumeGame, startFirstGame } from "../model/setup/games";
import { dailyResultText } from "../model/setup/records";
import { Crest } from "../ui/art/Crest";
import { Icon } from "../ui/art/Icon";
import { Button } from "../ui/controls/Button";
import { Dialog } from "../ui/controls/Dialog";
import { useAction } from "../ui/controls/useAction";
import { useFetch } from "../ui/controls/useFetch";

interface NextStepsProps {
  games: SavedGame[];
  records: Records;
  scenarios?: Scenario[];
}

/** One thing to do first, and then today's challenge, the next puzzle and the other ways to begin. */
export function NextSteps({ games, records, scenarios }: NextStepsProps) {
  const act = useAction();
  const [pasting, setPasting] = useState(false);
  const own = games.filter(({ is_save, damaged, summary }) => !is_save && !damaged && !summary.shared);
  // Today's challenge has a row of its own, which leads to its game until there is a result.
  const hasResult = records.days.some(({ date }) => date === records.today);
  const latest = own.find(({ summary }) => !summary.finished && (hasResult || summary.daily?.date !== records.today));
  const isNewcomer = records.wins.length === 0 && own.every(({ summary }) => summary.daily);

  const lead = (picture: ComponentChildren, title: string, about: string, onClick: () => void) => (
    <button type="button" class="button start-button danger" onClick={onClick}>
      {picture}
      <strong>{title}</strong>
      <span>{about}</span>
    </button>
  );
  const leadsWithNewGame = !latest && !isNewcomer;
  return (
    <>
      {latest
        ? lead(
            <MiniMap summary={latest.summary} scenarios={scenarios} />,
            t("continue"),
            `${titleOf(latest)} · ${progressOf(latest)}`,
            () => act(() => resumeGame(latest)),
          )
        : isNewcomer
          ? lead(<Icon name="flag" size={26} />, t("start.first"), t("start.first.about"), () => act(startFirstGame))
          : lead(<Icon name="map" size={26} />, t("start.new"), t("start.new.about"), () => go("new"))}
      <nav class="panel start-next" aria-label={t("next.label")}>
        <DailyStep records={records} isUnderWay={own.some(({ summary }) => summary.daily?.date === records.today)} />
        <PuzzleStep solved={records.solved.map(({ puzzle }) => puzzle)} />
        <div class="start-more">
          {!leadsWithNewGame && (
            <Button classes="quiet" icon="map" hint={t("start.new.about")} onClick={() => go("new")}>
              {t("start.new")}
            </Button>
          )}
          <a class="button quiet" href="#/records">
            <Icon name="chart" />
            {t("nav.records")}
          </a>
          <Button classes="quiet" icon="dice" onClick={() => setPasting(true)}>
            {t("next.code")}
          </Button>
        </div>
      </nav>
      {pasting && (
        <Dialog title={t("next.code")} onClose={() => setPasting(false)}>
          <PasteCode focused />
        </Dialog>
      )}
    </>
  );
}

interface StepProps {
  href: string;
  picture: ComponentChildren;
  title: string;
  about: string;
  tally?: string | false;
}

function Step({ href, picture, title, about, tally }: StepProps) {
  return (
    <a href={href}>
      {picture}
      <strong>{title}</strong>
      <span class="small">{about}</span>
      {tally && <span class="chip">{tally}</span>}
    </a>
  );
}

/** Once it has been played, it leads to the calendar. */
function DailyStep({ records: { today, days, streak }, isUnderWay }: { records: Records; isUnderWay: boolean }) {
  const { data: daily } = useFetch(today, (signal) => loadDaily(today, signal));
  const result = days.find(({ date }) => date === today);
  const task = daily ? `${nameOf(daily.lord)} · ${goalText(daily.goal, nameOf(daily.target))}` : t("next.daily.about");
  const state = result ? dailyResultText(result) : isUnderWay && t("next.daily.underWay");
  return (
    <Step
      href={result ? "#/records/daily" : "#/daily"}
      picture={
        daily && !result ? (
          <Crest clan={daily.lord.clan} lord={daily.lord_number} size={36} />
        ) : (
          <Icon name={result ? "check" : "summer"} size={26} />
        )
      }
      title={t("next.daily")}
      about={result ? `${state} · ${t("next.daily.calendar")}` : state ? `${state} · ${task}` : task}
      tally={streak > 0 && t("next.streak", { count: streak })}
    />
  );
}

function PuzzleStep({ solved }: { solved: string[] }) {
  const { data: course } = useFetch("", loadCourse);
  const next = course && nextPuzzle(course, solved);
  const done = course?.filter(({ id }) => solved.includes(id)).length ?? 0;
  const isFinished = course && !next;
  return (
    <Step
      href={isFinished ? "#/puzzles" : "#/puzzles/next"}
      picture={<Icon name={isFinished ? "check" : "war"} size={26} />}
      title={t(isFinished ? "next.puzzle.done" : done > 0 ? "next.puzzle" : "next.puzzle.first")}
      about={isFinished ? t("next.puzzle.allSolved") : next && done > 0 ? puzzleTitle(next) : t("next.puzzle.about")}
      tally={done > 0 && t("next.puzzle.solved", { solved: done, count: course?.length ?? 0 })}
    />
  );
}
