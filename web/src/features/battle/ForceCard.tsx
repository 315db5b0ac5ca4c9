import { type Force, type Scene, type Side, sides } from "../../model/game/battleScene";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Icon } from "../../ui/art/Icon";
import { Portrait } from "../../ui/art/Portrait";
import { Hinted } from "../../ui/controls/Tooltip";

export const lastDay = 30;
/** So few days of rice are shown as a warning. */
const fewDays = 3;

/** One side of a battle: its lord, its stores, and how long its rice lasts. */
export function ForceCard({ scene, side }: { scene: Scene; side: Side }) {
  const { names } = useGame();
  const force = scene[side];
  return (
    <section class={`force ${side}`} aria-label={t(`side.${side}`)}>
      {force.person >= 0 && <Portrait {...names.portrait(force.person)} size={52} />}
      <div>
        <h3>
          <span class="name">{names.person(force.person)}</span>
          {force.led && (
            <Hinted classes="led" hint={t("battle.ledHint")}>
              <Icon name="flag" size={14} /> <span>{t("battle.led")}</span>
            </Hinted>
          )}
        </h3>
        <Stores force={force} />
      </div>
    </section>
  );
}

function Stores({ force }: { force: Force }) {
  const days = force.riceDays;
  const figure = (name: "men" | "rice" | "gold") => (
    <span class={name} data-hint={t(`battle.hint.${name}`)}>
      <Icon name={name} size={17} label={t(`figure.${name}`)} /> <b class="figure">{Math.max(0, force[name])}</b>
    </span>
  );
  return (
    <p class="stores" data-figures>
      {figure("men")}
      {figure("rice")}
      {days !== undefined && (
        <span class={days <= fewDays ? "days loss" : "days"}>
          {t("battle.riceDays", { days: days > lastDay ? `${lastDay}+` : days })}
        </span>
      )}
      {figure("gold")}
    </p>
  );
}

/** Both sides' stores, for a dialog that hides the field's own. */
export function ArmyFigures({ scene }: { scene: Scene }) {
  const { names } = useGame();
  return (
    <div class="army-figures small">
      {sides.map((side) => (
        <div key={side}>
          <strong>{names.person(scene[side].person)}</strong>
          <Stores force={scene[side]} />
        </div>
      ))}
    </div>
  );
}
