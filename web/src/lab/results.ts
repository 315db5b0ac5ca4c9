import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Scenario } from "../api/client";
import { t } from "../i18n";
import { listScenarios, shelfVersion } from "../start/land";
import { notify } from "../ui/notices";
import { type Ask, run } from "./job";

/** Tells apart the files that a user has imported under one name. A built-in scenario never changes. */
const versionOf = (scenario: Scenario): string =>
  scenario.own ? `${shelfVersion.value} ${JSON.stringify(scenario)}` : scenario.name;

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

  /** Runs a job, and says whether it gave a result. Otherwise the last one stands. */
  async measure(scenario: Scenario, ask: Ask): Promise<boolean> {
    const version = versionOf(scenario);
    const result = await run<Result>(ask, async (signal) => {
      if (!(await isReplaced(scenario, signal))) return true;
      shelfVersion.value++;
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
