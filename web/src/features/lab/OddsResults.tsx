import type { ComponentChildren } from "preact";
import type { AnalysisForecast, AnalysisOddsResult, AnalysisSideFacts } from "../../api/types";
import { figureName, strengthTerms } from "../../model/game/figures";
import { unitKind } from "../../model/game/names";
import { nameOf, percent, t } from "../../model/i18n";
import type { StartFief } from "../../model/setup/scenarios";
import { Chance } from "../setup/parts";
import { formatNumber } from "./ToolLayout";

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

const powerTerms = ["men", "quality", "led", "drive", "total"] as const;

/** The odds under both ways of deciding a war, and the terms behind them. */
export function OddsResults({ result, startFiefs }: { result: AnalysisOddsResult; startFiefs: StartFief[] }) {
  const sides = [result.attacker, result.defender];
  const methods = [result.field, result.offscreen];
  const [attacker = "", defender = ""] = sides.map(({ index }) => nameOf(startFiefs[index]));
  const methodHeads = [t("odds.field"), t("odds.offscreen")];

  const row = (name: string, cell: (method: AnalysisForecast) => ComponentChildren): Row => [
    name,
    ...methods.map(cell),
  ];
  const needed = (men: number | null) => (men === null ? t("odds.never") : formatNumber(men));
  const forecast = [
    row(t("odds.wins", { fief: attacker }), (method) => <Chance estimate={method.win} />),
    row(t("odds.menFor", { chance: 50 }), (method) => needed(method.men_for_50)),
    row(t("odds.menFor", { chance: 90 }), (method) => needed(method.men_for_90)),
    row(t("odds.days"), (method) => (method === result.field ? formatNumber(method.days, 1) : "–")),
    row(t("odds.losses", { fief: attacker }), (method) => formatNumber(method.attacker.men_lost, 1)),
    row(t("odds.losses", { fief: defender }), (method) => formatNumber(method.defender.men_lost, 1)),
    row(t("odds.lordDies", { fief: attacker }), (method) => percent(method.attacker.lord_dies)),
    row(t("odds.lordDies", { fief: defender }), (method) => percent(method.defender.lord_dies)),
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
      heads={units.map(({ unit }) => unitKind(unit))}
      rows={strengthTerms.map((term) => [t(`term.${term}`), ...units.map(({ terms }) => formatNumber(terms[term]))])}
    />
  );

  const men = { men: result.attacker.men, against: result.defender.men };
  return (
    <>
      <h2>{t("odds.headline", { attacker, defender, ...men, chance: percent(result.field.win.value) })}</h2>
      <div class="lab-columns">
        <Figures title={t("odds.forecast")} heads={methodHeads} rows={forecast} />
        <div class="stack">
          <Figures title={t("odds.endings")} heads={[t("odds.share")]} rows={endings} />
          <p class="small muted">
            {t("odds.method", { battles: formatNumber(result.battles), count: result.battles })}
          </p>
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
            ...sides.map(({ power }) => formatNumber(power[term])),
          ])}
        />
        {units(attacker, result.attacker)}
        {units(defender, result.defender)}
      </div>
    </>
  );
}
