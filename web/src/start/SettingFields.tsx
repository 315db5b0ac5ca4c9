import type { Scenario } from "../api/client";
import { t } from "../i18n";
import { Check, Fold, Segments } from "../ui/fields";
import { ScenarioChoice } from "./ScenarioChoice";

const ruleSets = ["nes", "snes", "pc98"] as const;
const switches = [
  "snes.one-resolver",
  "snes.standing",
  "snes.lucky-fief",
  "pc98.lifespan",
  "pc98.illness",
  "pc98.grudge",
  "pc98.leader",
  "pc98.kaga",
  "pc98.guards",
  "pc98.regent",
] as const;
export const difficulties = [1, 2, 3, 4, 5] as const;

/** What both a game and a question to the Lab start from. */
export interface Setting {
  scenario: string;
  difficulty: (typeof difficulties)[number];
  ruleSet: (typeof ruleSets)[number];
  switches: string[];
}

export const defaultSetting: Setting = { scenario: "17", difficulty: 1, ruleSet: "nes", switches: [] };

export const rulesOf = (setting: Setting): string => [setting.ruleSet, ...setting.switches].join("+");

export const toggled = (names: string[], name: string, on: boolean): string[] =>
  on ? [...names, name] : names.filter((other) => other !== name);

interface SettingFieldsProps {
  scenarios: Scenario[];
  setting: Setting;
  onChange: (change: Partial<Setting>) => void;
}

export function SettingFields({ scenarios, setting, onChange }: SettingFieldsProps) {
  return (
    <>
      <ScenarioChoice scenarios={scenarios} value={setting.scenario} onChange={(scenario) => onChange({ scenario })} />
      <Segments
        label={t("setup.difficulty")}
        about={t(`difficulty.${setting.difficulty}`)}
        options={difficulties.map((level) => [level, String(level)] as const)}
        value={setting.difficulty}
        onChange={(difficulty) => onChange({ difficulty })}
      />
      <div>
        <Segments
          label={t("setup.rules")}
          about={t(`ruleSet.${setting.ruleSet}`)}
          options={ruleSets.map((name) => [name, name.toUpperCase()] as const)}
          value={setting.ruleSet}
          onChange={(ruleSet) => onChange({ ruleSet })}
        />
        <Fold title={t("setup.switches", { count: setting.switches.length })}>
          <p class="small muted">{t("setup.switches.about")}</p>
          {switches.map((name) => (
            <Check
              key={name}
              label={name}
              about={t(`switch.${name}`)}
              disabled={name.startsWith(setting.ruleSet)}
              value={name.startsWith(setting.ruleSet) || setting.switches.includes(name)}
              onChange={(on) => onChange({ switches: toggled(setting.switches, name, on) })}
            />
          ))}
        </Fold>
      </div>
    </>
  );
}
