import { orderText } from "../../model/game/commands";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Button } from "../../ui/controls/Button";
import { Select } from "../../ui/controls/fields";

/** On the card of one of the player's fiefs. */
export function RallyButton({ fief }: { fief: number }) {
  const { session, screen, position } = useGame();
  const isHere = position.steward.rally === fief;
  async function toggle() {
    if (!(await session.steward.setRally(isHere ? undefined : fief)) || isHere) return;
    screen.selected.value = undefined;
    await session.steward.takeTurn();
  }
  return (
    <Button icon="flag" hint={isHere ? undefined : t("rally.about")} onClick={toggle}>
      {t(isHere ? "rally.end" : "rally.set")}
    </Button>
  );
}

export function RallySelect() {
  const { session, position, names } = useGame();
  const fiefs = position.view.fiefs.flatMap(({ mine }, i) => (mine ? [i] : []));
  const frontierFirst = fiefs.toSorted((a, b) => +position.interior.includes(a) - +position.interior.includes(b));
  return (
    <Select<number | undefined>
      label={t("rally.point")}
      options={[[undefined, t("rally.none")], ...frontierFirst.map((i) => [i, names.fief(i)] as const)]}
      value={position.steward.rally}
      onChange={(fief) => session.steward.setRally(fief)}
    />
  );
}

/** In a fief that the player runs himself: what it could give to the rally. */
export function JoinRally() {
  const { session, position, names } = useGame();
  if (!position.rally_order) return null;
  return (
    <Button
      classes="suggestion"
      icon="flag"
      shortcut="*"
      hint={t("rally.joinHint")}
      onClick={() => session.move({ auto: "rally" })}
    >
      <span>{t("rally.join", { order: orderText(position.rally_order, names) })}</span>
    </Button>
  );
}
