import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Scenario } from "../../api/types";
import { t } from "../../model/i18n";
import { listScenarios, scenariosVersion } from "../../model/setup/scenarios";
import { notify } from "../../ui/controls/notices";
import { type Job, run } from "./job";

/** Distinguishes scenarios that were imported under the same name. A built-in scenario never changes. */
const versionOf = (scenario: Scenario): string =>
  scenario.own ? `${scenariosVersion.value} ${JSON.stringify(scenario)}` : scenario.name;

/** Another tab or a command can replace a scenario while the Lab shows it. */
async function isReplaced(shown: Scenario, signal: AbortSignal): Promise<boolean> {
  if (!shown.own) return false;
  const stored = (await listScenarios(signal)).find(({ name }) => name === shown.name);
  return !stored || versionOf(stored) !== versionOf(shown);
}

/** A tool's last result, which is shown only with the scenario that it was measured on. */
export class LastResult<Result> {
  private readonly kept = signal<{ version: string; result: Result } | undefined>(undefined);

  on(scenario: Scenario): Result | undefined {
    const kept = this.kept.value;
    return kept?.version === versionOf(scenario) ? kept.result : undefined;
  }

  /** Runs a job, and says whether it gave a result. Otherwise the last result is kept. */
  async measure(scenario: Scenario, start: Job<Result>): Promise<boolean> {
    const version = versionOf(scenario);
    const result = await run<Result>(start, async (signal) => {
      if (!(await isReplaced(scenario, signal))) return true;
      scenariosVersion.value++;
      notify(t("lab.replaced"), "warning");
      return false;
    });
    if (result) this.kept.value = { version, result };
    return Boolean(result);
  }
}

/** The fief that is picked on the map. Its number means nothing in another scenario. */
export function useSelectedFief(scenario: Scenario) {
  const version = versionOf(scenario);
  const [picked, setPicked] = useState<{ version: string; fief?: number }>();
  return [
    picked?.version === version ? picked.fief : undefined,
    (fief?: number) => setPicked({ version, fief }),
  ] as const;
}
