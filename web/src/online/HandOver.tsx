import { useGame } from "../game/session";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import type { Room } from "./room";

/** A button for each other seat that is played at this screen. */
export function HandOver({ room }: { room: Room }) {
  const { session, position, names } = useGame();
  const { seat, players } = position.view;
  const others = room.table.value?.you.seats.filter((other) => other !== seat) ?? [];
  return (
    <>
      {others.map((other) => (
        <Button key={other} onClick={() => session.handOver(other)}>
          {t("desk.handOver", { lord: names.person(players[other]?.person ?? -1) })}
        </Button>
      ))}
    </>
  );
}
