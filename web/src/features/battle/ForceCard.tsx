import { type Scene, type Side, sides } from "../../model/game/battleScene";
import { abilityNames } from "../../model/game/figures";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Icon } from "../../ui/art/Icon";
import { Portrait } from "../../ui/art/Portrait";
import { Hinted } from "../../ui/controls/Tooltip";

const compared = [...abilityNames, "morale", "skill", "arms"] as const;

/** One side of a battle: its lord, its stores and, for those who fight it, the eight figures of its edge. */
export function ForceCard({ scene, side }: { scene: Scene; side: Side }) {
  const { session, position, names } = useGame();
  const force = scene[side];
  const live = session.playback.showsLive.value ? position.view.battle?.armies : undefined;
  const [ours, theirs] = [live?.[sides.indexOf(side)]?.figures, live?.[1 - sides.indexOf(side)]?.figures];
  return (
    <section class={`force ${side}`} aria-label={t(`side.${side}`)}>
      {force.person >= 0 && <Portrait {...names.portrait(force.person)} size={84} />}
      <div>
        <h3>{names.person(force.person)}</h3>
        <p class="small muted">
          {t(`side.${side}`)}
          {force.led && (
            <Hinted classes="chip" hint={t("battle.ledHint")}>
              {t("battle.led")}
            </Hinted>
          )}
        </p>
        <p class="stores">
          {(["men", "rice", "gold"] as const).map((name) => (
            <Hinted key={name} hint={t(`battle.hint.${name}`)}>
              <Icon name={name} size={18} label={t(`figure.${name}`)} />{" "}
              <span class="figure">{Math.max(0, force[name])}</span>
            </Hinted>
          ))}
        </p>
        {ours && (
          <p class="edge small">
            {compared.map((name) => (
              <Hinted key={name} hint={t(`hint.${name}`)}>
                <span class="muted">{t(`figure.${name}`)}</span> {ours[name]}
                {theirs && ours[name] > theirs[name] && <span class="gain">▴</span>}
              </Hinted>
            ))}
          </p>
        )}
      </div>
    </section>
  );
}
