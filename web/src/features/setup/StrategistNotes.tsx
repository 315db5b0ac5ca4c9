import { useState } from "preact/hooks";
import { winJob } from "../../api/lab";
import type { WinRate, WinRateStart, WinRates, WinSearch } from "../../api/types";
import { watchFromHere } from "../../model/app/modelGame";
import { server } from "../../model/app/server";
import { t } from "../../model/i18n";
import { paragraph } from "../../model/i18n/paragraph";
import type { StartFief } from "../../model/setup/scenarios";
import { isHard, loadWinRates, nearestWin, rateOf } from "../../model/setup/winRates";
import { Button } from "../../ui/controls/Button";
import { Collapsible } from "../../ui/controls/fields";
import { useFetch } from "../../ui/controls/useFetch";
import { dangersOf, openingOf } from "./startHint";
import { useLabJob } from "./useLabJob";
import "./strategist-notes.css";

interface NotesProps {
  known: WinRates;
  rate: WinRate;
  startFiefs: StartFief[];
}

export const rateText = ({ wins, games, seasons }: WinRate): string =>
  t(wins > 1 ? "rate.wins" : wins === 1 ? "rate.oneWin" : "rate.noWins", { wins, games, seasons });

/** What makes a start hard, and how the strategist has won it all the same. */
export function Hint({ known, rate, startFiefs }: NotesProps) {
  const capital = startFiefs[rate.fief];
  const won = nearestWin(known, rate);
  const easier = won && won.difficulty < rate.difficulty ? [t("hardStart.easier", { difficulty: won.difficulty })] : [];
  return (
    <dl class="start-hint">
      <dt>{t("hardStart.danger")}</dt>
      <dd>{capital && paragraph(dangersOf(capital, startFiefs, rate))}</dd>
      {won && <dt>{t("hardStart.way")}</dt>}
      {won && <dd>{paragraph([...easier, ...openingOf(startFiefs, won)])}</dd>}
    </dl>
  );
}

/** Opens a game that the strategist wins. The engine plays it afresh, and so never shows a loss as a win. */
export function ModelGame({ known, rate }: Omit<NotesProps, "startFiefs">) {
  const { running, run, cancel } = useLabJob<WinSearch>();
  const [tried, setTried] = useState(rate.games);
  if (!server.value?.lab) return null;

  async function watch({ scenario, fief, difficulty }: WinRateStart, seed: number) {
    const search = await run(winJob({ scenario, fief, difficulty, seed, house: known.house }));
    if (search?.won) watchFromHere(search.won);
    else if (search) setTried(tried + search.tries);
  }

  if (running) return <Working label={t("model.playing")} progress={running.progress} onCancel={cancel} />;
  const won = nearestWin(known, rate);
  return (
    <>
      {rate.wins === 0 && <p role="status">{t("model.none", { games: tried })}</p>}
      <div class="row">
        {won && (
          <Button icon="play" onClick={() => watch(won, won.best_seed)}>
            {t(rate.wins > 0 ? "model.watch" : "model.watchEasier", {
              seasons: won.best_seasons,
              difficulty: won.difficulty,
            })}
          </Button>
        )}
        {rate.wins === 0 && (
          <Button icon="search" onClick={() => watch(rate, tried)}>
            {t("model.search")}
          </Button>
        )}
      </div>
    </>
  );
}

export function Working({ label, progress, onCancel }: { label: string; progress: number; onCancel: () => void }) {
  return (
    <div class="strategist-working">
      <label class="small">
        {label}
        <progress value={progress || undefined} />
      </label>
      <Button onClick={onCancel}>{t("cancel")}</Button>
    </div>
  );
}

/** For the screen of a new game. It shows nothing unless the start is known to be hard. */
export function HardStart({ start, startFiefs }: { start: WinRateStart; startFiefs: StartFief[] }) {
  const { data: known } = useFetch(start.scenario, (signal) => loadWinRates(start.scenario, signal));
  const rate = known && rateOf(known, start);
  if (!known || !rate || !isHard(rate)) return null;
  return (
    <Collapsible title={t("hardStart.title")}>
      <p>{rateText(rate)}</p>
      <Hint {...{ known, rate, startFiefs }} />
      <ModelGame key={JSON.stringify(start)} {...{ known, rate }} />
      <p class="small muted">{t("rate.method", { years: known.years, total: known.abilities })}</p>
    </Collapsible>
  );
}
