import type { AnalysisCauseCount, AnalysisClanResult, AnalysisSimResult } from "../api/client";
import { Chart } from "../history/Chart";
import { isKey, nameOf, percent, t } from "../i18n";
import type { Holding } from "../start/land";
import { FiefName } from "../start/parts";
import { type Column, SortedTable } from "../ui/SortedTable";
import { grouped } from "./Bench";

/** Unification is rare, so small shares keep a decimal. */
export const finePercent = (share: number): string =>
  share >= 0.0005 && share < 0.095 ? `${grouped(100 * share, 1)}%` : percent(share);

const named = (key: string, otherwise: string) => (isKey(key) ? t(key) : otherwise);

function sharesOf(causes: AnalysisCauseCount[]) {
  const all = causes.reduce((sum, { deaths }) => sum + deaths, 0);
  return causes
    .toSorted((a, b) => b.deaths - a.deaths)
    .map(({ cause, deaths }) => ({ name: named(`cause.${cause}`, cause), share: deaths / all }));
}

interface SimFindingsProps {
  result: AnalysisSimResult;
  holdings: Holding[];
  selected?: number;
}

export function SimFindings({ result, holdings, selected }: SimFindingsProps) {
  const { by_year: byYear, games, years, unified, lost, fingerprint } = result;
  const holdingOf = (clan: AnalysisClanResult) => holdings[clan.index] as Holding;
  const columns: Column<AnalysisClanResult>[] = [
    {
      title: t("column.fief"),
      value: (clan) => nameOf(holdingOf(clan)),
      show: (clan) => <FiefName holding={holdingOf(clan)} />,
    },
    {
      title: t("column.lord"),
      value: (clan) => nameOf(holdingOf(clan).lord),
      show: (clan) => (
        <>
          {nameOf(holdingOf(clan).lord)} {clan.bot && <span class="chip">{named(`bot.${clan.bot}`, clan.bot)}</span>}
        </>
      ),
    },
    ...(["survival", "unification"] as const).map((figure) => ({
      title: t(`sim.column.${figure}`),
      hint: t("sim.interval"),
      value: (clan: AnalysisClanResult) => clan[figure].value,
      show: ({ [figure]: { value, low, high } }: AnalysisClanResult) => (
        <span class="measured fine">
          <strong>{grouped(100 * value, 1)}%</strong>{" "}
          <span class="muted">{t("span", { least: grouped(100 * low, 1), most: grouped(100 * high, 1) })}</span>
        </span>
      ),
    })),
    {
      title: t("timeline.fiefs"),
      hint: t("sim.fiefs.about"),
      value: (clan) => clan.mean_fiefs,
      show: (clan) => (clan.survived > 0 ? grouped(clan.mean_fiefs, 1) : "–"),
    },
    {
      title: t("sim.died"),
      hint: t("sim.died.about"),
      value: (clan) => clan.median_death_year ?? Number.MAX_SAFE_INTEGER,
      show: (clan) => clan.median_death_year ?? "–",
    },
    {
      title: t("sim.cause"),
      value: ({ causes }) => {
        const [commonest] = sharesOf(causes);
        return commonest ? `${commonest.name} ${percent(commonest.share)}` : "–";
      },
    },
  ];

  const lines = [
    { name: t("sim.allLords"), colour: "#27466e", values: byYear.map((year) => year.lords) },
    { name: t("sim.startingLords"), colour: "#b0301c", values: byYear.map((year) => year.starting_lords) },
  ];
  const effort = {
    seasons: grouped(result.seasons),
    seasonCount: result.seasons,
    battles: grouped(result.battles),
    battleCount: result.battles,
    seconds: grouped(result.seconds, 2),
  };
  return (
    <>
      <h2>{t("sim.headline", { games: grouped(games), years, unified: grouped(unified) })}</h2>
      {lost > 0 && <p>{t("sim.lost", { lost: grouped(lost) })}</p>}
      <SortedTable
        label={t("setup.list")}
        rows={result.clans}
        columns={columns}
        sortedBy={2}
        isCurrent={(clan) => clan.index === selected}
      />
      <div class="lab-columns">
        <Chart
          title={t("sim.lordsLeft")}
          years={byYear.map(({ year }) => year)}
          pointName={(point) => t("sim.yearEnd", { year: byYear[point]?.year ?? 0 })}
          lines={lines}
          height={220}
        />
        <div>
          <h3 class="heading">{t("sim.causes")}</h3>
          <ul class="lab-causes">
            {sharesOf(result.causes).map(({ name, share }) => (
              <li key={name}>
                {name} <meter aria-hidden="true" value={share} /> <strong>{finePercent(share)}</strong>
              </li>
            ))}
          </ul>
        </div>
      </div>
      <p class="small muted">{t("sim.effort", { ...effort, fingerprint })}</p>
    </>
  );
}
