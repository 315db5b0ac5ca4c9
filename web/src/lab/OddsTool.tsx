import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { type AnalysisOddsResult, api, type OddsSide } from "../api/client";
import { nameOf, percent, t } from "../i18n";
import type { MapFief } from "../map/JapanMap";
import { abilityNames } from "../start/AbilityRoller";
import { valueNames } from "../start/FiefCard";
import { type Holding, isCapital, paint } from "../start/land";
import { Check, Fold, NumberField, Select, TextField } from "../ui/fields";
import { announce } from "../ui/notices";
import { amend, Bench, grouped, settingRequest, type ToolProps } from "./Bench";
import { OddsFindings } from "./OddsFindings";
import { LastResult } from "./results";

type Side = "attacker" | "defender";

interface Army {
  /** Only those that are overridden. */
  figures: Record<string, number>;
  mix: string;
  /** Missing unless it is overridden. */
  led?: boolean;
  player: boolean;
}

const mostValue = 9999;
const mostAbility = 210;

/** The fiefs go by name, which holds from one scenario to the other. */
const form = signal({ attacker: "Owari", defender: "Mino", battles: 2000 });
const armies = signal<Record<Side, Army>>({
  attacker: { figures: {}, mix: "", player: false },
  defender: { figures: {}, mix: "", player: false },
});
const last = new LastResult<AnalysisOddsResult>();

/** Five shares that sum to 100, or nothing. */
function mixOf(text: string): OddsSide["mix"] {
  const shares = text
    .normalize("NFKC")
    .trim()
    .split(/[\s,/、]+/)
    .map(Number);
  const whole = shares.length === 5 && shares.every((share) => Number.isInteger(share) && share >= 0);
  return whole && shares[0] && shares.reduce((a, b) => a + b) === 100 ? (shares as OddsSide["mix"]) : undefined;
}

function sideRequest(side: Side, { index }: Holding): OddsSide {
  const { figures, mix, led, player } = armies.value[side];
  const overrides = Object.entries(figures).map(([name, value]) => ({ name, value }));
  return { fief: index, figures: overrides, mix: mixOf(mix), led, player };
}

export function OddsTool(props: ToolProps) {
  const { scenario, holdings, limits } = props;
  const { battles } = form.value;
  const [picking, setPicking] = useState<Side>("attacker");
  const enemiesOf = (fief?: Holding) =>
    holdings.filter(({ index, owner }) => owner !== fief?.owner && fief?.neighbours.includes(index));
  const attackers = holdings.filter((fief) => enemiesOf(fief).length > 0);
  const attacker = attackers.find(({ name }) => name === form.value.attacker) ?? attackers[0];
  const targets = enemiesOf(attacker);
  const defender = targets.find(({ name }) => name === form.value.defender) ?? targets[0];
  const result = last.on(scenario);
  if (!attacker || !defender) return null;

  const measure = () => {
    const sides = { attacker: sideRequest("attacker", attacker), defender: sideRequest("defender", defender) };
    const body = { ...settingRequest(scenario), ...sides, battles };
    return last.measure(scenario, (options) => api.POST("/api/v1/lab/odds", { body, ...options }));
  };

  const isTarget = (fief: number) => picking === "defender" && targets.some(({ index }) => index === fief);
  function onPick(fief: number) {
    const side = isTarget(fief) ? "defender" : "attacker";
    const holding = holdings[fief] as Holding;
    if (!attackers.includes(holding)) return;
    amend(form, { [side]: holding.name });
    setPicking(side === "attacker" ? "defender" : "attacker");
    announce(t(`odds.picked.${side}`, { fief: nameOf(holding) }));
  }

  const select = (side: Side, chosen: Holding, among: Holding[]) => (
    <Select
      label={t(`side.${side}`)}
      options={among.map((holding) => [holding.name, nameOf(holding)] as const)}
      value={chosen.name}
      onChange={(name) => amend(form, { [side]: name })}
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
        <Overrides side="attacker" holding={attacker} />
        <Overrides side="defender" holding={defender} />
      </div>
      <NumberField
        label={t("odds.battles")}
        about={t("lab.upTo", { most: grouped(limits.battles[1]) })}
        range={limits.battles}
        value={battles}
        onChange={(battles) => amend(form, { battles })}
      />
    </>
  );

  const measured = result?.attacker.index === attacker.index && result.defender.index === defender.index;
  const label = measured ? percent(result.field.win.value) : undefined;
  const map = {
    fiefs: paint(holdings).map((fief, i): MapFief => ({ ...fief, mark: isTarget(i) ? "target" : undefined })),
    arrows: [{ from: attacker.index, to: defender.index, kind: "attack" as const, label }],
    active: attacker.index,
    selected: defender.index,
    onPick,
  };
  return (
    <Bench {...props} {...{ fields, map, result }} tool="odds" onRun={measure}>
      {result && <OddsFindings result={result} holdings={holdings} />}
    </Bench>
  );
}

function Overrides({ side, holding }: { side: Side; holding: Holding }) {
  const army = armies.value[side];
  const change = (changes: Partial<Army>) => amend(armies, { [side]: { ...army, ...changes } });

  function override(name: string, value: number) {
    const { [name]: _, ...others } = army.figures;
    change({ figures: Number.isNaN(value) ? others : { ...others, [name]: value } });
  }
  const box = (name: (typeof valueNames)[number] | (typeof abilityNames)[number], base: number, most: number) => (
    <NumberField
      key={name}
      label={t(`figure.${name}`)}
      range={[side === "attacker" && name === "men" ? 1 : 0, most]}
      placeholder={String(base)}
      value={army.figures[name] ?? Number.NaN}
      onChange={(value) => override(name, value)}
    />
  );
  const men = army.figures.men ?? holding.values.men;
  const base = side === "attacker" ? { ...holding.values, gold: men, rice: men } : holding.values;
  const usuallyLed = side === "defender" && isCapital(holding);
  const led = army.led ?? usuallyLed;
  const others = [army.mix.trim() !== "", led !== usuallyLed, army.player];
  const count = Object.keys(army.figures).length + others.filter(Boolean).length;

  return (
    <Fold title={t(`odds.override.${side}`, { count })}>
      <p class="small muted">{t(`odds.overrideAbout.${side}`)}</p>
      <fieldset class="lab-figures" aria-label={t(`side.${side}`)}>
        {valueNames.map((name) => box(name, base[name], mostValue))}
        {abilityNames.map((name) => box(name, holding.lord[name], mostAbility))}
      </fieldset>
      <TextField
        label={t("odds.mix")}
        about={t("odds.mix.about")}
        fault={army.mix.trim() !== "" && !mixOf(army.mix) && t("odds.mix.fault")}
        value={army.mix}
        onChange={(mix) => change({ mix })}
      />
      <Check label={t("term.led")} value={led} onChange={(on) => change({ led: on === usuallyLed ? undefined : on })} />
      <Check label={t("odds.player")} value={army.player} onChange={(player) => change({ player })} />
    </Fold>
  );
}
