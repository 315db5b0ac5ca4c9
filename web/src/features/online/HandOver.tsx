import type { TableConnection } from "../../model/online/tableConnection";
import { useGame } from "../../model/session/context";
import { HandOverButton } from "../../ui/controls/HandOverButton";

/** A button for each other seat that is played at this screen. */
export function HandOver({ connection }: { connection: TableConnection }) {
  const { seat } = useGame().position.view;
  return connection.table.value?.you.seats.map(
    (other) => other !== seat && <HandOverButton key={other} seat={other} />,
  );
}
