import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { JobLimits } from "../../api/lab";
import type { AnalysisSimResult, Scenario } from "../../api/types";
import { t } from "../../model/i18n";
import { describeSettings } from "../../model/setup/descriptions";
import type { StartFief } from "../../model/setup/scenarios";
import { defaultSetting, rulesOf, type Setting } from "../../model/setup/setting";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/controls/Button";
import { Collapsible, Form, NumberField } from "../../ui/controls/fields";
import { JapanMap, type JapanMapProps } from "../../ui/map/JapanMap";
import type { MapLayer } from "../setup/mapLayers";
import { Legend } from "../setup/parts";
import { SettingFields } from "../setup/SettingFields";
import { cancel, job } from "./job";
import { SavedGameField, savedGame } from "./SavedGameField";

export const tools = ["matrix", "odds", "sim", "start", "studies"] as const;

type Tool = (typeof tools)[number];

export interface ToolProps {
  scenarios: Scenario[];
  /** The one that is chosen, and its fiefs. */
  scenario: Scenario;
  startFiefs: StartFief[];
  limits: JobLimits;
}

/**
 * What the tools share. Like each tool's own form, it starts at the command line's defaults,
 * and lasts until the page is closed.
 */
export const setting = signal<Setting & { seed: number }>({ ...defaultSetting, difficulty: 2, seed: 1 });

export function updateForm<T>(form: Signal<T>, change: Partial<T>): void {
  form.value = { ...form.value, ...change };
}

export function settingRequest({ name }: Scenario) {
  const { difficulty, seed } = setting.value;
  const game = savedGame.value?.id;
  return { scenario: name, difficulty, seed, rules: rulesOf(setting.value), ...(game && { game }) };
}

export const formatNumber = (n: number, digits = 0): string =>
  n.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits }).replace("-", "−");

interface ToolLayoutProps<Layers extends string> extends ToolProps {
  tool: Exclude<Tool, "studies">;
  fields: ComponentChildren;
  /** Says whether a result came. */
  onRun: () => Promise<boolean>;
  map: JapanMapProps;
  layers?: { shown: Layers; all: Record<Layers, MapLayer>; onShow: (layer: Layers) => void };
  result?: Pick<AnalysisSimResult, "scenario" | "difficulty" | "rules" | "house" | "seed">;
  /** What stands in the result's place while there is none. */
  empty?: string;
  /** The result's tables and charts. */
  children: ComponentChildren;
}

/** One tool of the Lab: its form, its map and its results. */
export function ToolLayout<Layers extends string>(props: ToolLayoutProps<Layers>) {
  const { tool, scenarios, limits, fields, onRun, map, layers, result, empty, children } = props;
  const mapFrame = useRef<HTMLDivElement>(null);
  useEffect(() => cancel, []);

  async function submit() {
    if (job.value) return;
    if (await onRun()) mapFrame.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <Form classes={`split-view lab lab-${tool}`} onSubmit={submit}>
      <LabHeader tool={tool} />
      <div class="split-side paper stack">
        <p>{t(`lab.about.${tool}`)}</p>
        {fields}
        <h2 class="heading">{t("lab.setting")}</h2>
        {tool !== "start" && <SavedGameField />}
        {!savedGame.value && (
          <SettingFields
            scenarios={scenarios}
            setting={setting.value}
            onChange={(change) => updateForm(setting, change)}
          />
        )}
        <SeedField />
        <p class="small muted">{t("lab.limits", { workers: limits.workers })}</p>
      </div>
      <RunButton label={t(`lab.run.${tool}`)} />
      <div class="lab-output paper">
        <div ref={mapFrame} class="split-map">
          {layers && result && (
            <fieldset class="map-views" aria-label={t("map.views")}>
              {(Object.entries(layers.all) as [Layers, MapLayer][]).map(([name, { title }]) => (
                <Button key={name} pressed={name === layers.shown} onClick={() => layers.onShow(name)}>
                  {title}
                </Button>
              ))}
            </fieldset>
          )}
          <JapanMap key={props.scenario.name} {...map} />
          {layers && result && <Legend layer={layers.all[layers.shown]} />}
        </div>
        <section class="lab-result stack" aria-label={t("lab.result")}>
          {result ? (
            <>
              <p class="small muted">
                {[...describeSettings(result), t("lab.seed", { seed: result.seed })].join(" · ")}
              </p>
              {children}
            </>
          ) : (
            <p class="muted">{empty ?? t("lab.empty", { button: t(`lab.run.${tool}`) })}</p>
          )}
        </section>
      </div>
    </Form>
  );
}

export function LabHeader({ tool }: { tool: Tool }) {
  return (
    <header class="split-head paper">
      <h1>{t("nav.lab")}</h1>
      <nav class="tabs" aria-label={t("lab.tools")}>
        {tools.map((name) => (
          <a key={name} href={`#/lab/${name}`} aria-current={name === tool && "page"}>
            {t(`lab.tool.${name}`)}
          </a>
        ))}
      </nav>
    </header>
  );
}

export function SeedField() {
  return (
    <Collapsible title={t("lab.seed", { seed: setting.value.seed || 0 })}>
      <NumberField
        label={t("setup.seed")}
        about={t("lab.seed.about")}
        range={[0, Number.MAX_SAFE_INTEGER]}
        value={setting.value.seed}
        onChange={(seed) => updateForm(setting, { seed })}
      />
    </Collapsible>
  );
}

/** One button runs and cancels, so that the focus stays on it. */
export function RunButton({ label }: { label: string }) {
  const running = job.value;
  function onClick(event: MouseEvent) {
    if (!running) return;
    event.preventDefault();
    cancel();
  }
  return (
    <footer class="split-foot paper">
      {running && <progress aria-label={t("lab.progress")} value={running.progress} />}
      <button type="submit" class={running ? "button large" : "button large primary"} onClick={onClick}>
        <Icon name={running ? "close" : "play"} />
        {running ? t("lab.cancel", { done: Math.floor(100 * running.progress) }) : label}
      </button>
    </footer>
  );
}
