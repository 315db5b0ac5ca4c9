import { type Scene, sides } from "../../model/game/battleScene";
import { abilityNames } from "../../model/game/figures";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { Collapsible } from "../../ui/controls/fields";
import { AnalyseLink } from "../advice/AnalyseLink";
import { useLogLines } from "./BattleLog";
import { describeCell } from "./battleText";
import { ArmyFigures } from "./ForceCard";
import { unitsOf } from "./Troops";

const compared = [...abilityNames, "morale", "skill", "arms"] as const;
const loggedLines = 200;

/** What the board leaves out: the two sides compared, the key to its signs, the whole log, and the field as text. */
export function BattleDetails({ scene, title, onClose }: { scene: Scene; title: string; onClose: () => void }) {
  const { session, position, names } = useGame();
  const { playback } = session;
  const lines = useLogLines(scene, loggedLines);
  const figures = playback.showsLive.value ? position.view.battle?.armies.map((army) => army.figures) : undefined;
  const [opening] = playback.log.value;

  function playBack(id: number) {
    onClose();
    void session.playBack(id);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <ArmyFigures scene={scene} />
      {figures?.some(Boolean) && (
        <table class="battle-terms small">
          <thead>
            <tr>
              <td />
              {sides.map((side) => (
                <th key={side} scope="col">
                  {t(`side.${side}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {compared.map((name) => (
              <tr key={name}>
                <th scope="row">{t(`figure.${name}`)}</th>
                {figures.map((ours, i) => {
                  const theirs = figures[1 - i];
                  const leads = ours && theirs && ours[name] > theirs[name];
                  return (
                    <td key={i} class={leads ? "gain" : undefined}>
                      {leads && "▴ "}
                      {ours?.[name] ?? "?"}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Collapsible title={t("battle.key")}>
        <p class="small">{t("battle.signs")}</p>
        <p class="small">{t("battle.rules")}</p>
      </Collapsible>
      <Collapsible title={t("battle.allMoves")}>
        <ol class="small">
          {lines.toReversed().map(({ id, text }) => (
            <li key={id}>{text}</li>
          ))}
        </ol>
      </Collapsible>
      <Collapsible title={t("battle.asText")}>
        <ul class="small">
          {unitsOf(scene, names).map(({ x, y }) => (
            <li key={`${x},${y}`}>{describeCell(scene, x, y, names)}</li>
          ))}
        </ul>
      </Collapsible>
      {session.playsMoves && !playback.scene.value && (
        <div class="row">
          {opening?.kind === "battle_opened" && (
            <Button icon="repeat" onClick={() => playBack(opening.id)}>
              {t("battle.playBack")}
            </Button>
          )}
          {position.prompt && <AnalyseLink position={position} />}
        </div>
      )}
    </Dialog>
  );
}
