import type { AnalysisCauseCount, AnalysisClanResult, AnalysisSimResult } from "../../api/types";
import { nameOf, percent, t, tryT } from "../../model/i18n";
import type { StartFief } from "../../model/setup/scenarios";
import { Chart } from "../../ui/controls/Chart";
import { type Column, SortedTable } from "../../ui/controls/SortedTable";
import { FiefName } from "../setup/parts";
import { formatNumber } from "./ToolLayout";

/** Unification is rare, so small shares keep a decimal. */
export const precisePercent = (share: number): string =>
  share >= 0.0005 && share < 0.095 ? `${formatNumber(100 * share, 1)}%` : percent(share);

function sharesOf(causes: AnalysisCauseCount[]) {
  const all = causes.reduce((sum, { deaths }) => sum + deaths, 0);
  return causes
    .toSorted((a, b) => b.deaths - a.deaths)
    .map(({ cause, deaths }) => ({ name: tryT(`cause.${cause}`) ?? cause, share: deaths / all }));
}

interface SimResultsProps {
  result: AnalysisSimResult;
  startFiefs: StartFief[];
  selected?: number;
}

export function SimResults({ result, startFiefs, selected }: SimResultsProps) {
  const { by_year: byYear, games, years, unified, lost, fingerprint } = result;
  const startFiefOf = (clan: AnalysisClanResult) => startFiefs[clan.index];
  const columns: Column<AnalysisClanResult>[] = [
    {
      title: t("column.fief"),
      value: (clan) => nameOf(startFiefOf(clan)),
      show: (clan) => <FiefName startFief={startFiefOf(clan)} />,
    },
    {
      title: t("column.lord"),
      value: (clan) => nameOf(startFiefOf(clan)?.lord),
      show: (clan) => (
        <>
          {nameOf(startFiefOf(clan)?.lord)}{" "}
          {clan.bot && <span class="chip">{tryT(`bot.${clan.bot}`) ?? clan.bot}</span>}
        </>
      ),
    },
    ...(["survival", "unification"] as const).map((figure) => ({
      title: t(`sim.column.${figure}`),
      hint: t("sim.interval"),
      value: (clan: AnalysisClanResult) => clan[figure].value,
      show: ({ [figure]: { value, low, high } }: AnalysisClanResult) => (
        <span class="measured fine">
          <strong>{formatNumber(100 * value, 1)}%</strong>{" "}
          <span class="muted">{t("span", { min: formatNumber(100 * low, 1), max: formatNumber(100 * high, 1) })}</span>
        </span>
      ),
    })),
    {
      title: t("timeline.fiefs"),
      hint: t("sim.fiefs.about"),
      value: (clan) => clan.mean_fiefs,
      show: (clan) => (clan.survived > 0 ? formatNumber(clan.mean_fiefs, 1) : "–"),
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
    seasons: formatNumber(result.seasons),
    seasonCount: result.seasons,
    battles: formatNumber(result.battles),
    battleCount: result.battles,
    seconds: formatNumber(result.seconds, 2),
  };
  return (
    <>
      <h2>{t("sim.headline", { games: formatNumber(games), years, unified: formatNumber(unified) })}</h2>
      {lost > 0 && <p>{t("sim.lost", { lost: formatNumber(lost) })}</p>}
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
                {name} <meter aria-hidden="true" value={share} /> <strong>{precisePercent(share)}</strong>
              </li>
            ))}
          </ul>
        </div>
      </div>
      <p class="small muted">{t("sim.effort", { ...effort, fingerprint })}</p>
    </>
  );
}
