import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Button } from "./Button";

export function HandOverButton({ seat }: { seat: number }) {
  const { session, names } = useGame();

  return (
    <Button onClick={() => session.handOver(seat)}>{t("turnPanel.handOver", { lord: names.seatLord(seat) })}</Button>
  );
}
