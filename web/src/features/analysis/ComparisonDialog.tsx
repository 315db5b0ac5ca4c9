import { useEffect, useRef } from "preact/hooks";
import type { WhatIfOption, WhatIfResult } from "../../api/types";
import { go } from "../../model/app/route";
import { dateOf, explain, percent, signed, t } from "../../model/i18n";
import type { Analysis } from "../../model/session/analysis";
import type { Comparison } from "../../model/session/comparison";
import { useGame } from "../../model/session/context";
import { interval } from "../../model/setup/descriptions";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { Notice } from "../../ui/controls/notices";
import { useAction } from "../../ui/controls/useAction";
import { answerText, reasonText } from "../advice/adviceText";
import "./analysis.css";

/** The answers to the prompt, best first, as the games that follow them are played. */
export function ComparisonDialog({ analysis, onClose }: { analysis: Analysis; onClose: () => void }) {
  const { position, names } = useGame();
  const { comparison } = analysis;
  const [result, problem] = [comparison.result.value, comparison.problem.value];
  const act = useAction();
  useEffect(() => void (!result && comparison.progress.value === undefined && comparison.run()), []);

  const rows = useSteadyOrder(result?.options ?? [], comparison.progress.value !== undefined);
  const revision = analysis.place.value?.revision;
  const play = ({ answer }: WhatIfOption) =>
    act(async () => {
      comparison.stop();
      await analysis.api.playInGame(revision ?? 0, answer);
      go("game", position.id);
    });

  const { year, season } = position.view;
  const title = t("whatIf.title", { fief: names.fief(position.prompt?.fief ?? -1), date: dateOf(year, season) });
  return (
    <Dialog title={title} wide onClose={onClose}>
      <div class="comparison-controls">
        <Button icon="plus" hint={t("analysis.help")} onClick={onClose}>
          {t("whatIf.add")}
        </Button>
        <Progress comparison={comparison} />
      </div>
      {problem && <Notice tone="danger">{explain(problem)}</Notice>}
      {result && (
        <>
          <p>
            <strong>{summaryOf(result, answerText(result.options[0]?.answer ?? { prompt: "order" }, names))}</strong>
          </p>
          <ol class="comparison">
            {rows.map((option) => (
              <li key={keyOf(option)}>
                <Option option={option} hasGames={result.games > 0} />
                {revision !== undefined && <Button onClick={() => play(option)}>{t("whatIf.play")}</Button>}
              </li>
            ))}
          </ol>
          <p class="small muted">{t("whatIf.method", { lord: names.person(names.me), years: result.years })}</p>
        </>
      )}
    </Dialog>
  );
}

const keyOf = ({ answer }: WhatIfOption) => JSON.stringify(answer);

/** Keeps the rows where they are while games are played, so that no button moves from under the pointer. New ones go first. */
function useSteadyOrder(options: WhatIfOption[], running: boolean): WhatIfOption[] {
  const order = useRef<string[]>([]);
  const place = (option: WhatIfOption) => order.current.indexOf(keyOf(option));
  const rows = running ? options.toSorted((a, b) => place(a) - place(b)) : options;
  order.current = rows.map(keyOf);
  return rows;
}

/** One button stops and goes on, so that the focus stays on it. */
function Progress({ comparison }: { comparison: Comparison }) {
  const [progress, games] = [comparison.progress.value, comparison.nextRound];
  const running = progress !== undefined;
  return (
    <>
      <span class="small muted">{t("whatIf.games", { games: comparison.result.value?.games ?? 0 })}</span>
      {running && <progress aria-label={t("lab.progress")} value={progress} />}
      {(running || games) && (
        <Button icon={running ? "pause" : "play"} onClick={() => (running ? comparison.stop() : comparison.run())}>
          {running ? t("whatIf.stop") : t("whatIf.more", { games: games ?? 0 })}
        </Button>
      )}
    </>
  );
}

function summaryOf({ games, options }: WhatIfResult, first: string): string {
  const close = options.filter(({ verdict }) => verdict === "unclear" || verdict === "faster").length;
  if (games === 0) return t("whatIf.waiting");
  if (options.length === 1) return t("whatIf.alone");
  if (options[0]?.chance === 0) return t("whatIf.noWins");
  return close === 0 ? t("whatIf.clear", { first }) : t("whatIf.close", { first, count: close });
}

const points = (share: number) => signed(Math.round(100 * share));

function verdictOf({ verdict, gap, delay }: WhatIfOption): string {
  const seasons = Math.abs(delay?.value ?? 0).toFixed(1);
  return t(`whatIf.verdict.${verdict}`, {
    gap: points(gap.value),
    low: points(gap.low),
    high: points(gap.high),
    seasons,
  });
}

function Option({ option, hasGames }: { option: WhatIfOption; hasGames: boolean }) {
  const { names } = useGame();
  const { answer, advice, chance, low, high, seasons, verdict } = option;
  const sources = (["yours", "played", "advice"] as const).filter((source) => option[source]);
  return (
    <>
      <div>
        <strong>{answerText(answer, names)}</strong>{" "}
        {sources.map((source) => (
          <span key={source} class="chip">
            {t(`whatIf.from.${source}`)}
          </span>
        ))}
        {advice && <p class="small muted">{reasonText(advice, names)}</p>}
      </div>
      <div class={`comparison-chance ${verdict}`}>
        {hasGames && (
          <>
            <p>
              <strong class="figure">{percent(chance)}</strong>{" "}
              <span class="small muted">
                {interval({ value: chance, low, high })}
                {seasons !== undefined && ` · ${t("whatIf.years", { years: (seasons / 4).toFixed(1) })}`}
              </span>
            </p>
            <div class="comparison-scale" aria-hidden="true">
              <span style={{ left: `${100 * low}%`, right: `${100 * (1 - high)}%` }} />
              <i style={{ left: `${100 * chance}%` }} />
            </div>
            <p class="small">{verdictOf(option)}</p>
          </>
        )}
      </div>
    </>
  );
}
