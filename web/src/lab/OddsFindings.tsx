import type { ComponentChildren } from "preact";
import type { AnalysisForecast, AnalysisOddsResult, AnalysisSideFacts } from "../api/client";
import { isKey, nameOf, percent, t } from "../i18n";
import type { Holding } from "../start/land";
import { Chance } from "../start/parts";
import { grouped } from "./Bench";

type Row = [name: string, ...cells: ComponentChildren[]];

function Figures({ title, heads, rows }: { title: string; heads: string[]; rows: Row[] }) {
  return (
    <div>
      <h3 class="heading">{title}</h3>
      <section class="scroller" tabindex={0} aria-label={title}>
        <table>
          <thead>
            <tr>
              <td />
              {heads.map((head, i) => (
                <th key={i} scope="col" class="number">
                  {head}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, ...cells]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {cells.map((cell, i) => (
                  <td key={i} class="number">
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}

const unitTerms = ["men", "edge", "led", "cover", "rank", "quality", "hits", "handicap", "total"] as const;
const powerTerms = ["men", "quality", "led", "drive", "total"] as const;

function figureName(name: string): string {
  const key = `figure.${name}`;
  return isKey(key) ? t(key) : name;
}

/** The odds under both ways of deciding a war, and the terms behind them. */
export function OddsFindings({ result, holdings }: { result: AnalysisOddsResult; holdings: Holding[] }) {
  const sides = [result.attacker, result.defender];
  const ways = [result.field, result.offscreen];
  const [attacker = "", defender = ""] = sides.map(({ index }) => nameOf(holdings[index] as Holding));
  const wayHeads = [t("odds.field"), t("odds.offscreen")];

  const row = (name: string, cell: (way: AnalysisForecast) => ComponentChildren): Row => [name, ...ways.map(cell)];
  const needed = (men: number | null) => (men === null ? t("odds.never") : grouped(men));
  const forecast = [
    row(t("odds.wins", { fief: attacker }), (way) => <Chance estimate={way.win} />),
    row(t("odds.menFor", { chance: 50 }), (way) => needed(way.men_for_50)),
    row(t("odds.menFor", { chance: 90 }), (way) => needed(way.men_for_90)),
    row(t("odds.days"), (way) => (way === result.field ? grouped(way.days, 1) : "–")),
    row(t("odds.losses", { fief: attacker }), (way) => grouped(way.attacker.men_lost, 1)),
    row(t("odds.losses", { fief: defender }), (way) => grouped(way.defender.men_lost, 1)),
    row(t("odds.lordDies", { fief: attacker }), (way) => percent(way.attacker.lord_dies)),
    row(t("odds.lordDies", { fief: defender }), (way) => percent(way.defender.lord_dies)),
  ];
  const endings = result.field.endings.map(
    ({ ending, winner, share }): Row => [
      t("odds.winsBy", { fief: winner === "attacker" ? attacker : defender, how: t(`odds.ending.${ending}`) }),
      percent(share),
    ],
  );
  const edge = result.edge.map(
    (term): Row => [
      figureName(term.figure),
      ...(["attacker", "defender"] as const).map((side) => (
        <>
          {term.to === side && <strong class="chip">+{term.weight}</strong>} {term[side]}
        </>
      )),
    ],
  );
  const units = (fief: string, { units }: AnalysisSideFacts) => (
    <Figures
      title={t("odds.units", { fief })}
      heads={units.map(({ unit }) => t(`unit.${unit as 0 | 1 | 2 | 3 | 4}`))}
      rows={unitTerms.map((term) => [t(`term.${term}`), ...units.map(({ terms }) => grouped(terms[term]))])}
    />
  );

  const men = { men: result.attacker.men, against: result.defender.men };
  return (
    <>
      <h2>{t("odds.headline", { attacker, defender, ...men, chance: percent(result.field.win.value) })}</h2>
      <div class="lab-columns">
        <Figures title={t("odds.forecast")} heads={wayHeads} rows={forecast} />
        <div class="stack">
          <Figures title={t("odds.endings")} heads={[t("odds.share")]} rows={endings} />
          <p class="small muted">{t("odds.method", { battles: grouped(result.battles), count: result.battles })}</p>
        </div>
        <Figures
          title={t("term.edge")}
          heads={[attacker, defender]}
          rows={[...edge, [t("setup.total"), ...sides.map((side) => side.edge)]]}
        />
        <Figures
          title={t("odds.power")}
          heads={[attacker, defender]}
          rows={powerTerms.map((term) => [
            t(term === "quality" || term === "drive" ? `odds.term.${term}` : `term.${term}`),
            ...sides.map(({ power }) => grouped(power[term])),
          ])}
        />
        {units(attacker, result.attacker)}
        {units(defender, result.defender)}
      </div>
    </>
  );
}
