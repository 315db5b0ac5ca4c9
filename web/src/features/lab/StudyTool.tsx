import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { studyJob } from "../../api/studies";
import type { StudyList, StudyPlan, StudyResult, StudyResults } from "../../api/types";
import { go, route } from "../../model/app/route";
import { t, tryT } from "../../model/i18n";
import { startFiefsOf } from "../../model/setup/scenarios";
import { Form, NumberField, Select } from "../../ui/controls/fields";
import { cancel, job, run } from "./job";
import { StudyFindings } from "./StudyFindings";
import { describePrediction, studyText } from "./studyWords";
import { LabHeader, RunButton, SeedField, setting, type ToolProps, updateForm } from "./ToolLayout";
import "./studies.css";

/** By study: the games that the user has asked for, and the last result. */
const gamesAsked = signal<Record<string, number>>({});
const results = signal<Record<string, { seed: number; result: StudyResult }>>({});

const titleOf = ({ name }: StudyPlan) => tryT(`studies.name.${name}`) ?? name;

/** The Lab's experiments on published claims. The address names the study. */
export function StudyTool({ scenarios, studyList }: ToolProps & { studyList: StudyList }) {
  const plan = studyList.studies.find(({ name }) => name === route.value[2]) ?? studyList.studies[0];
  const output = useRef<HTMLElement>(null);
  useEffect(() => cancel, [plan?.name]);
  if (!plan) return null;
  const { name } = plan;
  const games = gamesAsked.value[name] ?? plan.games;
  const last = results.value[name];

  async function submit() {
    if (job.value) return;
    const { seed } = setting.value;
    const [result] = (await run<StudyResults>(studyJob({ name, games, seed }), async () => true))?.studies ?? [];
    if (!result) return;
    updateForm(results, { [name]: { seed, result } });
    output.current?.scrollIntoView({ block: "start" });
  }

  return (
    <Form classes="split-view lab lab-studies" onSubmit={submit}>
      <LabHeader tool="studies" />
      <div class="split-side paper stack">
        <p>{t("studies.about")}</p>
        <Select
          label={t("studies.choice")}
          options={studyList.studies.map((study, i) => [study.name, `${i + 1}. ${titleOf(study)}`] as const)}
          value={name}
          onChange={(chosen) => go("lab", "studies", chosen)}
        />
        <blockquote class="study-claim">{studyText(plan, "claim")}</blockquote>
        <p class="small muted">{t("studies.credit")}</p>
        <NumberField
          label={t("studies.games")}
          about={t("studies.games.about")}
          range={[1, studyList.max_size * plan.games]}
          value={games}
          onChange={(games) => updateForm(gamesAsked, { [name]: games })}
        />
        <SeedField />
      </div>
      <RunButton label={t("studies.start")} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes the focus */}
      <div class="lab-output paper" tabIndex={0}>
        <section ref={output} class="lab-result stack" aria-label={t("lab.result")}>
          <h2>{titleOf(plan)}</h2>
          {last ? (
            <StudyFindings {...last} fiefs={startFiefsOf(scenarios, "17")} />
          ) : (
            <p class="muted">{t("studies.empty", { button: t("studies.start") })}</p>
          )}
          <Method plan={plan} minGames={studyList.min_games} />
        </section>
      </div>
    </Form>
  );
}

/** All that is fixed before a study is run. */
function Method({ plan, minGames }: { plan: StudyPlan; minGames: number }) {
  return (
    <div class="study-method stack">
      <h3 class="heading">{t("studies.method")}</h3>
      <p>{studyText(plan, "method")}</p>
      <h3 class="heading">{t("studies.predictions")}</h3>
      <ul>
        {plan.predictions.map((prediction) => (
          <li key={prediction.figure.key}>{describePrediction(prediction)}</li>
        ))}
      </ul>
      <h3 class="heading">{t("studies.rule")}</h3>
      <p>{t("studies.rule.about", { least: minGames })}</p>
      <h3 class="heading">{t("studies.limits")}</h3>
      <p>{studyText(plan, "limits")}</p>
    </div>
  );
}
