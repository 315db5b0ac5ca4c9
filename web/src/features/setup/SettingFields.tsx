import type { Scenario } from "../../api/types";
import { server } from "../../model/app/server";
import { t, tryT } from "../../model/i18n";
import { houseRuleName } from "../../model/setup/descriptions";
import { isInRuleSet, isSwitchOn, type Setting } from "../../model/setup/setting";
import { Check, Collapsible, Segments } from "../../ui/controls/fields";
import { ScenarioChoice } from "./ScenarioChoice";

const difficulties = [1, 2, 3, 4, 5];

const toggled = (names: string[], name: string, on: boolean): string[] =>
  on ? [...names, name] : names.filter((other) => other !== name);

interface SettingFieldsProps {
  scenarios: Scenario[];
  setting: Setting;
  onChange: (change: Partial<Setting>) => void;
}

/** The server lists the rule sets and switches. One with no translation is shown by its name alone. */
export function SettingFields({ scenarios, setting, onChange }: SettingFieldsProps) {
  return (
    <>
      <ScenarioChoice scenarios={scenarios} value={setting.scenario} onChange={(scenario) => onChange({ scenario })} />
      <Segments
        label={t("setup.difficulty")}
        about={tryT(`difficulty.${setting.difficulty}`)}
        options={difficulties.map((level) => [level, String(level)] as const)}
        value={setting.difficulty}
        onChange={(difficulty) => onChange({ difficulty })}
      />
      <div>
        <Segments
          label={t("setup.rules")}
          about={tryT(`ruleSet.${setting.ruleSet}`)}
          options={server.value?.rule_sets.map((name) => [name, name.toUpperCase()] as const) ?? []}
          value={setting.ruleSet}
          onChange={(ruleSet) => onChange({ ruleSet })}
        />
        <Collapsible title={t("setup.switches", { count: setting.switches.length })}>
          <p class="small muted">{t("setup.switches.about")}</p>
          {server.value?.switches.map((name) => (
            <Check
              key={name}
              label={name}
              about={tryT(`switch.${name}`)}
              disabled={isInRuleSet(name, setting)}
              value={isSwitchOn(name, setting)}
              onChange={(on) => onChange({ switches: toggled(setting.switches, name, on) })}
            />
          ))}
        </Collapsible>
      </div>
    </>
  );
}

/** A checkbox for each of the server's house rules. */
export function HouseRuleFields({ value, onChange }: { value: string[]; onChange: (house: string[]) => void }) {
  return server.value?.house_rules.map((name) => (
    <Check
      key={name}
      label={houseRuleName(name)}
      about={tryT(`house.${name}.about`)}
      value={value.includes(name)}
      onChange={(on) => onChange(toggled(value, name, on))}
    />
  ));
}
