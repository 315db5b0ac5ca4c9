import { HandOverButton } from "../game/OtherSeats";
import { useGame } from "../game/session";
import type { Room } from "./room";

/** A button for each other seat that is played at this screen. */
export function HandOver({ room }: { room: Room }) {
  const { seat } = useGame().position.view;
  return room.table.value?.you.seats.map((other) => other !== seat && <HandOverButton key={other} seat={other} />);
}
