import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { AnalysisSimResult, Scenario } from "../api/client";
import { Icon } from "../art/Icon";
import { t } from "../i18n";
import { JapanMap, type JapanMapProps } from "../map/JapanMap";
import type { Holding, Layer } from "../start/land";
import { Legend } from "../start/parts";
import { defaultSetting, rulesOf, type Setting, SettingFields } from "../start/SettingFields";
import { termsOf } from "../start/wording";
import { Button } from "../ui/Button";
import { Fold, Form, NumberField } from "../ui/fields";
import { mapTexts } from "../ui/Page";
import { cancel, job, type Limits } from "./job";

export const tools = ["matrix", "odds", "sim"] as const;

export interface ToolProps {
  scenarios: Scenario[];
  /** The one that is chosen, and its fiefs. */
  scenario: Scenario;
  holdings: Holding[];
  limits: Limits;
}

/**
 * What the three tools share. Like each tool's own form, it starts at the command line's defaults,
 * and lasts until the page is closed.
 */
export const setting = signal<Setting & { seed: number }>({ ...defaultSetting, difficulty: 2, seed: 1 });

export function amend<T>(form: Signal<T>, change: Partial<T>): void {
  form.value = { ...form.value, ...change };
}

export function settingRequest({ name }: Scenario) {
  const { difficulty, seed } = setting.value;
  return { scenario: name, difficulty, seed, rules: rulesOf(setting.value) };
}

export const grouped = (n: number, digits = 0): string =>
  n.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits }).replace("-", "−");

interface BenchProps<Layers extends string> extends ToolProps {
  tool: (typeof tools)[number];
  fields: ComponentChildren;
  /** Says whether a result came. */
  onRun: () => Promise<boolean>;
  map: Omit<JapanMapProps, "texts">;
  layers?: { shown: Layers; all: Record<Layers, Layer>; onShow: (layer: Layers) => void };
  result?: Pick<AnalysisSimResult, "scenario" | "difficulty" | "rules" | "house" | "seed">;
  /** The result, set out. */
  children: ComponentChildren;
}

/** One tool of the Lab: its form, its map and its findings. */
export function Bench<Layers extends string>(props: BenchProps<Layers>) {
  const { tool, scenarios, limits, fields, onRun, map, layers, result, children } = props;
  const stage = useRef<HTMLDivElement>(null);
  useEffect(() => cancel, []);

  async function submit() {
    if (job.value) return;
    if (await onRun()) stage.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <Form look={`workbench lab lab-${tool}`} onSubmit={submit}>
      <header class="workbench-head washi">
        <h1>{t("nav.lab")}</h1>
        <nav class="tabs" aria-label={t("lab.tools")}>
          {tools.map((name) => (
            <a key={name} href={`#/lab/${name}`} aria-current={name === tool && "page"}>
              {t(`lab.tool.${name}`)}
            </a>
          ))}
        </nav>
      </header>
      <div class="workbench-side washi stack">
        <p>{t(`lab.about.${tool}`)}</p>
        {fields}
        <h2 class="heading">{t("lab.setting")}</h2>
        <SettingFields scenarios={scenarios} setting={setting.value} onChange={(change) => amend(setting, change)} />
        <Fold title={t("lab.seed", { seed: setting.value.seed || 0 })}>
          <NumberField
            label={t("setup.seed")}
            about={t("lab.seed.about")}
            range={[0, Number.MAX_SAFE_INTEGER]}
            value={setting.value.seed}
            onChange={(seed) => amend(setting, { seed })}
          />
        </Fold>
        <p class="small muted">{t("lab.limits", { workers: limits.workers })}</p>
      </div>
      <Runner label={t(`lab.run.${tool}`)} />
      <div class="lab-findings washi">
        <div ref={stage} class="workbench-stage">
          {layers && result && (
            <fieldset class="stage-views" aria-label={t("stage.views")}>
              {(Object.entries(layers.all) as [Layers, Layer][]).map(([name, { title }]) => (
                <Button key={name} pressed={name === layers.shown} onClick={() => layers.onShow(name)}>
                  {title}
                </Button>
              ))}
            </fieldset>
          )}
          <JapanMap key={setting.value.scenario} texts={mapTexts()} {...map} />
          {layers && result && <Legend layer={layers.all[layers.shown]} />}
        </div>
        <section class="lab-result stack" aria-label={t("lab.result")}>
          {result ? (
            <>
              <p class="small muted">{[...termsOf(result), t("lab.seed", { seed: result.seed })].join(" · ")}</p>
              {children}
            </>
          ) : (
            <p class="muted">{t("lab.empty", { button: t(`lab.run.${tool}`) })}</p>
          )}
        </section>
      </div>
    </Form>
  );
}

/** One button runs and cancels, so that the focus stays on it. */
function Runner({ label }: { label: string }) {
  const running = job.value;
  function onClick(event: MouseEvent) {
    if (!running) return;
    event.preventDefault();
    cancel();
  }
  return (
    <footer class="workbench-foot washi">
      {running && <progress aria-label={t("lab.progress")} value={running.progress} />}
      <button type="submit" class={running ? "button large" : "button large primary"} onClick={onClick}>
        <Icon name={running ? "close" : "play"} />
        {running ? t("lab.cancel", { done: Math.floor(100 * running.progress) }) : label}
      </button>
    </footer>
  );
}
