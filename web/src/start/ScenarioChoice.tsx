import { useEffect, useState } from "preact/hooks";
import { api, got, type Scenario } from "../api/client";
import { isKey, t } from "../i18n";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { ConfirmDeletion } from "./ConfirmDeletion";
import { shelfVersion } from "./land";
import { scenarioTitle } from "./wording";

interface ScenarioChoiceProps {
  scenarios: Scenario[];
  value: string;
  onChange: (name: string) => void;
}

const titleOf = ({ name, title, own }: Scenario) =>
  own && title && !isKey(`scenario.${name}`) ? `${name}: ${title}` : scenarioTitle(name);

/** The built-in scenarios and the player's own, with a word on the chosen one. */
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
    await got(api.DELETE("/api/v1/scenarios/{name}", { params: { path: { name: value } } }));
    close();
    onChange(scenarios[0]?.name ?? "");
    shelfVersion.value++;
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
        {t("own.size", { fiefs: fiefs.length, lords, year })} {about && (own ? about : t("own.ours"))}
      </p>
      {own && (
        <Button look="quiet" icon="close" onClick={() => setConfirming(true)}>
          {t("own.remove")}
        </Button>
      )}
      {confirming && (
        <ConfirmDeletion
          title={t("own.confirm", { name: value })}
          about={t("own.confirm.about")}
          onClose={close}
          onDelete={remove}
        />
      )}
    </div>
  );
}
