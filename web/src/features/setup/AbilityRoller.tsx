import { useState } from "preact/hooks";
import type { Abilities } from "../../api/types";
import { abilityNames } from "../../model/game/figures";
import { t } from "../../model/i18n";
import { Button } from "../../ui/controls/Button";
import { Form, NumberField } from "../../ui/controls/fields";
import { announce } from "../../ui/controls/notices";
import { Hinted } from "../../ui/controls/Tooltip";
import { useAction } from "../../ui/controls/useAction";

/** The totals that the server can be asked for. */
const totals = [300, 545] as const;

const totalOf = (abilities: Abilities) => abilityNames.reduce((sum, name) => sum + abilities[name], 0);

interface AbilityRollerProps {
  abilities?: Abilities;
  /** The highest total that may be asked for, if a table sets one. */
  maxTotal?: number;
  /** Rolls until the five come to at least `total`, and keeps the result. */
  onRoll: (total?: number) => Promise<Abilities | undefined>;
}

/** The abilities of the player who is choosing. */
export function AbilityRoller({ abilities, maxTotal, onRoll }: AbilityRollerProps) {
  const max = maxTotal || totals[1];
  const [wanted, setWanted] = useState(Math.min(480, max));
  const act = useAction();

  async function roll(total?: number) {
    const rolled = await onRoll(total);
    if (!rolled) return;
    const figures = abilityNames.map((name) => `${t(`figure.${name}`)} ${rolled[name]}`);
    announce([...figures, `${t("setup.total")} ${totalOf(rolled)}`].join(t("comma")));
  }

  return (
    <section class="stack">
      <h3 class="heading">{t("setup.abilities")}</h3>
      <div class="setup-abilities">
        {abilityNames.map((name) => (
          <Hinted key={name} hint={t(`hint.${name}`)}>
            <span>{t(`figure.${name}`)}</span> <strong>{abilities?.[name] ?? "…"}</strong>
            <meter aria-hidden="true" min={totals[0] / 6} max={totals[1] / 5} value={abilities?.[name]} />
          </Hinted>
        ))}
        <Hinted hint={t("setup.total.about")} classes="total">
          <span>{t("setup.total")}</span> <strong>{abilities ? totalOf(abilities) : "…"}</strong>
        </Hinted>
      </div>
      <Form classes="setup-roll" onSubmit={() => act(() => roll(wanted))}>
        <Button icon="dice" shortcut="r" onClick={() => act(roll)}>
          {t("setup.reroll")}
        </Button>
        <NumberField
          label={t("setup.wanted")}
          range={[Math.min(totals[0], max), max]}
          value={wanted}
          onChange={setWanted}
        />
        <button type="submit" class="button">
          {t("setup.rollTo")}
        </button>
      </Form>
    </section>
  );
}
