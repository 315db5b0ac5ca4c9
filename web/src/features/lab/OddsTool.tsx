import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { oddsJob } from "../../api/lab";
import type { AnalysisOddsResult, OddsSide } from "../../api/types";
import type { Side } from "../../model/game/battleScene";
import { abilityNames, type ValueName, valueGrid } from "../../model/game/figures";
import { nameOf, percent, t } from "../../model/i18n";
import { isCapital, type StartFief } from "../../model/setup/scenarios";
import { Check, Collapsible, NumberField, Select, TextField } from "../../ui/controls/fields";
import { announce } from "../../ui/controls/notices";
import type { MapFief } from "../../ui/map/types";
import { paintStartFiefs } from "../setup/mapLayers";
import { OddsResults } from "./OddsResults";
import { LastResult } from "./results";
import { formatNumber, settingRequest, ToolLayout, type ToolProps, updateForm } from "./ToolLayout";

interface Army {
  /** Only those that are overridden. */
  figures: Record<string, number>;
  mix: string;
  /** Missing unless it is overridden. */
  led?: boolean;
  player: boolean;
}

const maxValue = 9999;
const maxAbility = 210;

/** Fiefs are stored by name, since their numbers differ between scenarios. */
const form = signal({ attacker: "Owari", defender: "Mino", battles: 2000 });
const armies = signal<Record<Side, Army>>({
  attacker: { figures: {}, mix: "", player: false },
  defender: { figures: {}, mix: "", player: false },
});
const lastResult = new LastResult<AnalysisOddsResult>();

/** Five shares that sum to 100, or nothing. */
function mixOf(text: string): OddsSide["mix"] {
  const shares = text
    .normalize("NFKC")
    .trim()
    .split(/[\s,/、]+/)
    .map(Number);
  const [command = 0, cavalry = 0, rifles = 0, fourth = 0, fifth = 0] = shares;
  const whole = shares.length === 5 && shares.every((share) => Number.isInteger(share) && share >= 0);
  const valid = whole && command > 0 && shares.reduce((a, b) => a + b) === 100;
  return valid ? [command, cavalry, rifles, fourth, fifth] : undefined;
}

function sideRequest(side: Side, { index }: StartFief): OddsSide {
  const { figures, mix, led, player } = armies.value[side];
  const overrides = Object.entries(figures).map(([name, value]) => ({ name, value }));
  return { fief: index, figures: overrides, mix: mixOf(mix), led, player };
}

export function OddsTool(props: ToolProps) {
  const { scenario, startFiefs, limits } = props;
  const { battles } = form.value;
  const [picking, setPicking] = useState<Side>("attacker");
  const enemiesOf = (fief?: StartFief) =>
    startFiefs.filter(({ index, owner }) => owner !== fief?.owner && fief?.neighbours.includes(index));
  const attackers = startFiefs.filter((fief) => enemiesOf(fief).length > 0);
  const attacker = attackers.find(({ name }) => name === form.value.attacker) ?? attackers[0];
  const targets = enemiesOf(attacker);
  const defender = targets.find(({ name }) => name === form.value.defender) ?? targets[0];
  const result = lastResult.on(scenario);
  if (!attacker || !defender) return null;

  const measure = () => {
    const sides = { attacker: sideRequest("attacker", attacker), defender: sideRequest("defender", defender) };
    const body = { ...settingRequest(scenario), ...sides, battles };
    return lastResult.measure(scenario, oddsJob(body));
  };

  const isTarget = (fief: number) => picking === "defender" && targets.some(({ index }) => index === fief);
  function onPick(fief: number) {
    const side = isTarget(fief) ? "defender" : "attacker";
    const startFief = startFiefs[fief];
    if (!startFief || !attackers.includes(startFief)) return;
    updateForm(form, { [side]: startFief.name });
    setPicking(side === "attacker" ? "defender" : "attacker");
    announce(t(`odds.picked.${side}`, { fief: nameOf(startFief) }));
  }

  const select = (side: Side, chosen: StartFief, among: StartFief[]) => (
    <Select
      label={t(`side.${side}`)}
      options={among.map((startFief) => [startFief.name, nameOf(startFief)] as const)}
      value={chosen.name}
      onChange={(name) => updateForm(form, { [side]: name })}
    />
  );
  const fields = (
    <>
      <div class="lab-pair">
        {select("attacker", attacker, attackers)}
        {select("defender", defender, targets)}
      </div>
      <p class="small muted">{t(`odds.pick.${picking}`)}</p>
      <div>
        <Overrides side="attacker" startFief={attacker} />
        <Overrides side="defender" startFief={defender} />
      </div>
      <NumberField
        label={t("odds.battles")}
        about={t("lab.upTo", { max: formatNumber(limits.battles[1]) })}
        range={limits.battles}
        value={battles}
        onChange={(battles) => updateForm(form, { battles })}
      />
    </>
  );

  const measured = result?.attacker.index === attacker.index && result.defender.index === defender.index;
  const label = measured ? percent(result.field.win.value) : undefined;
  const map = {
    fiefs: paintStartFiefs(startFiefs).map(
      (fief, i): MapFief => ({ ...fief, mark: isTarget(i) ? "target" : undefined }),
    ),
    arrows: [{ from: attacker.index, to: defender.index, kind: "attack" as const, label }],
    active: attacker.index,
    selected: defender.index,
    onPick,
  };
  return (
    <ToolLayout {...props} {...{ fields, map, result }} tool="odds" onRun={measure}>
      {result && <OddsResults result={result} startFiefs={startFiefs} />}
    </ToolLayout>
  );
}

function Overrides({ side, startFief }: { side: Side; startFief: StartFief }) {
  const army = armies.value[side];
  const change = (changes: Partial<Army>) => updateForm(armies, { [side]: { ...army, ...changes } });

  function override(name: string, value: number) {
    const { [name]: _, ...others } = army.figures;
    change({ figures: Number.isNaN(value) ? others : { ...others, [name]: value } });
  }
  const box = (name: ValueName | (typeof abilityNames)[number], base: number, max: number) => (
    <NumberField
      key={name}
      label={t(`figure.${name}`)}
      range={[side === "attacker" && name === "men" ? 1 : 0, max]}
      placeholder={String(base)}
      value={army.figures[name] ?? Number.NaN}
      onChange={(value) => override(name, value)}
    />
  );
  const men = army.figures.men ?? startFief.values.men;
  const base = side === "attacker" ? { ...startFief.values, gold: men, rice: men } : startFief.values;
  const usuallyLed = side === "defender" && isCapital(startFief);
  const led = army.led ?? usuallyLed;
  const others = [army.mix.trim() !== "", led !== usuallyLed, army.player];
  const count = Object.keys(army.figures).length + others.filter(Boolean).length;

  return (
    <Collapsible title={t(`odds.override.${side}`, { count })}>
      <p class="small muted">{t(`odds.overrideAbout.${side}`)}</p>
      <fieldset class="lab-figures" aria-label={t(`side.${side}`)}>
        {valueGrid.map((name) => box(name, base[name], maxValue))}
        {abilityNames.map((name) => box(name, startFief.lord[name], maxAbility))}
      </fieldset>
      <TextField
        label={t("odds.mix")}
        about={t("odds.mix.about")}
        error={army.mix.trim() !== "" && !mixOf(army.mix) && t("odds.mix.error")}
        value={army.mix}
        onChange={(mix) => change({ mix })}
      />
      <Check label={t("term.led")} value={led} onChange={(on) => change({ led: on === usuallyLed ? undefined : on })} />
      <Check label={t("odds.player")} value={army.player} onChange={(player) => change({ player })} />
    </Collapsible>
  );
}
