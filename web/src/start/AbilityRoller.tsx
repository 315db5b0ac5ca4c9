import { useState } from "preact/hooks";
import type { Abilities } from "../api/client";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Form, NumberField } from "../ui/fields";
import { announce } from "../ui/notices";
import { Hinted } from "../ui/Tooltip";
import { useAction } from "../ui/useAction";

export const abilityNames = ["health", "drive", "luck", "charm", "iq"] as const;

/** The totals that the server can be asked for. */
const totals = [300, 545] as const;

const totalOf = (abilities: Abilities) => abilityNames.reduce((sum, name) => sum + abilities[name], 0);

interface AbilityRollerProps {
  abilities?: Abilities;
  /** The highest total that may be asked for, if a table sets one. */
  mostTotal?: number;
  /** Rolls until the five come to at least `total`, and keeps the result. */
  onRoll: (total?: number) => Promise<Abilities>;
}

/** The abilities of the player who is choosing. */
export function AbilityRoller({ abilities, mostTotal, onRoll }: AbilityRollerProps) {
  const most = mostTotal || totals[1];
  const [wanted, setWanted] = useState(Math.min(480, most));
  const act = useAction();

  async function roll(total?: number) {
    const rolled = await onRoll(total);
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
        <Hinted hint={t("setup.total.about")} look="total">
          <span>{t("setup.total")}</span> <strong>{abilities ? totalOf(abilities) : "…"}</strong>
        </Hinted>
      </div>
      <Form look="setup-roll" onSubmit={() => act(() => roll(wanted))}>
        <Button icon="dice" shortcut="r" onClick={() => act(roll)}>
          {t("setup.reroll")}
        </Button>
        <NumberField
          label={t("setup.wanted")}
          range={[Math.min(totals[0], most), most]}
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
