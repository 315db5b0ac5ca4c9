import type { StudyLabel, StudyResult, StudyTest } from "../../api/types";
import { nameOf, t } from "../../model/i18n";
import type { StartFief } from "../../model/setup/scenarios";
import { IntervalChart } from "./IntervalChart";
import { figureText, intervalText, labelText, sideText } from "./studyWords";

interface StudyFindingsProps {
  result: StudyResult;
  seed: number;
  fiefs: StartFief[];
}

/** A study's verdict, then its tests and charts under each rule set. */
export function StudyFindings({ result, seed, fiefs }: StudyFindingsProps) {
  const rowName = (label: StudyLabel) => (label.key === "fief" ? nameOf(fiefs[label.n ?? 0]) : labelText(label));
  return (
    <>
      <p class="study-verdict">
        {t("studies.verdict")} <Verdict verdict={result.verdict} />
        <span class="small muted">{t("studies.run", { games: result.games, seed })}</span>
      </p>
      <div class="lab-columns">
        {result.findings.map(({ rules, verdict, tests, charts }) => (
          <section key={rules} class="study-finding stack" aria-label={rules.toUpperCase()}>
            <h3>
              {rules.toUpperCase()} <Verdict verdict={verdict} />
            </h3>
            <ul class="study-tests">
              {tests.map((test) => (
                <Test key={test.figure.key} test={test} />
              ))}
            </ul>
            {charts.map((chart, i) => (
              <IntervalChart
                key={chart.title.key}
                chart={chart}
                sameAxisAs={result.findings.flatMap((finding) => finding.charts[i] ?? [])}
                rowName={rowName}
              />
            ))}
          </section>
        ))}
      </div>
      <p class="small muted">{t("studies.intervals")}</p>
    </>
  );
}

function Verdict({ verdict }: Pick<StudyResult, "verdict">) {
  return <strong class={`study-badge ${verdict}`}>{t(`studies.verdict.${verdict}`)}</strong>;
}

function Test({ test }: { test: StudyTest }) {
  const { figure, unit, measured, outcome } = test;
  return (
    <li>
      <span>
        {labelText(figure)}
        <br />
        <strong>{figureText(unit, measured.value)}</strong> {intervalText(unit, measured)}{" "}
        <span class="muted">{t("studies.predicted", { side: sideText(test) })}</span>
      </span>
      <strong class={outcome}>{t(`studies.outcome.${outcome}`)}</strong>
    </li>
  );
}
