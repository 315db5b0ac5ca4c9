/** What both a game and a Lab job start from. */
export interface Setting {
  scenario: string;
  difficulty: number;
  ruleSet: string;
  switches: string[];
}

export const defaultSetting: Setting = { scenario: "17", difficulty: 1, ruleSet: "nes", switches: [] };

export const rulesOf = (setting: Setting): string => [setting.ruleSet, ...setting.switches].join("+");

/** A switch is named after the rule set that has it on. */
export const isInRuleSet = (name: string, { ruleSet }: Setting): boolean => name.startsWith(`${ruleSet}.`);

export const isSwitchOn = (name: string, setting: Setting): boolean =>
  isInRuleSet(name, setting) || setting.switches.includes(name);
