import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Button } from "./Button";

export function HandOverButton({ seat }: { seat: number }) {
  const { session, position, names } = useGame();
  const lord = names.person(position.view.players[seat]?.person ?? -1);
  return <Button onClick={() => session.handOver(seat)}>{t("turnPanel.handOver", { lord })}</Button>;
}
