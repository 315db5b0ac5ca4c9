import { useEffect, useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import type { Scenario } from "../../api/types";
import { t, tryT } from "../../model/i18n";
import { scenarioTitle } from "../../model/setup/descriptions";
import { scenariosVersion } from "../../model/setup/scenarios";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Confirm";
import { Select } from "../../ui/controls/fields";

interface ScenarioChoiceProps {
  scenarios: Scenario[];
  value: string;
  onChange: (name: string) => void;
}

const titleOf = ({ name, title, own }: Scenario) =>
  own && title && !tryT(`scenario.${name}`) ? `${name}: ${title}` : scenarioTitle(name);

/** The built-in scenarios and the player's own, with a description of the chosen one. */
export function ScenarioChoice({ scenarios, value, onChange }: ScenarioChoiceProps) {
  const [confirming, setConfirming] = useState(false);
  const chosen = scenarios.find(({ name }) => name === value);
  const { fiefs = [], year = 0, about, own } = chosen ?? {};
  const lords = new Set(fiefs.map(({ owner }) => owner)).size;
  const close = () => setConfirming(false);
  // It may have been removed on another screen.
  useEffect(() => {
    if (!chosen && scenarios[0]) onChange(scenarios[0].name);
  }, [chosen]);

  async function remove() {
    await unwrap(api.DELETE("/api/v1/scenarios/{name}", { params: { path: { name: value } } }));
    close();
    onChange(scenarios[0]?.name ?? "");
    scenariosVersion.value++;
  }

  return (
    <div class="field">
      <Select
        label={t("setup.scenario")}
        options={scenarios.map((scenario) => [scenario.name, titleOf(scenario)] as const)}
        value={value}
        onChange={onChange}
      />
      <p class="small muted">
        {t("ownScenario.size", { fiefs: fiefs.length, lords, year })} {about && (own ? about : t("ownScenario.ours"))}
      </p>
      {own && (
        <Button classes="quiet" icon="close" onClick={() => setConfirming(true)}>
          {t("ownScenario.remove")}
        </Button>
      )}
      {confirming && (
        <Confirm
          yes={t("saved.delete")}
          no={t("saved.keep")}
          title={t("ownScenario.confirm", { name: value })}
          about={t("ownScenario.confirm.about")}
          onClose={close}
          onConfirm={remove}
        />
      )}
    </div>
  );
}
