import type { TableSeat } from "../../api/types";
import { t } from "../../model/i18n";
import type { TableConnection } from "../../model/online/tableConnection";
import { useGame } from "../../model/session/context";
import { Crest } from "../../ui/art/Crest";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { opponentName } from "../setup/OpponentSelect";
import { HandOver } from "./HandOver";
import { HostControls, Invitation } from "./HostControls";
import { MyLinkSection } from "./Links";
import { NotifyControl } from "./NotifyControl";
import { describeTable, updateTable } from "./table";

function stateOf({ bot, out, stood_in, present }: TableSeat, awaited: boolean): string {
  if (out) return t("seat.out");
  if (bot) return opponentName(bot);
  if (stood_in) return t("seat.stoodIn");
  return [awaited && t("seat.awaited"), t(present ? "seat.here" : "seat.away")].filter(Boolean).join(t("comma"));
}

export function TableDialog({ connection, onClose }: { connection: TableConnection; onClose: () => void }) {
  const { session, position, names } = useGame();
  const table = connection.table.value;
  const { seat, players } = position.view;
  if (!table) return null;
  const playing = table.stage === "playing";
  return (
    <Dialog title={t("screen.table")} onClose={onClose}>
      <ol class="seats" aria-label={t("setup.players")}>
        {table.seats.map((player, i) => (
          <li key={i}>
            <Crest {...names.house(players[i]?.person ?? -1)} size={24} />
            <strong>
              <bdi>{player.name}</bdi>
            </strong>
            <span class="small muted">{names.seatLord(i)}</span>
            <span class="chip">{stateOf(player, i === table.awaited)}</span>
          </li>
        ))}
      </ol>
      {table.watchers > 0 && <p class="small muted">{t("online.watchers", { count: table.watchers })}</p>}
      <p class="small muted">{describeTable(table).join(" · ")}</p>
      <div class="row">
        {playing && table.you.host && (
          <Button
            icon={table.paused ? "play" : "pause"}
            onClick={() => updateTable(connection, { paused: !table.paused })}
          >
            {t(table.paused ? "host.resume" : "host.pause")}
          </Button>
        )}
        {playing && players[seat]?.out === false && !position.stood_in.includes(seat) && (
          <Button
            hint={t("online.leave.about")}
            disabledReason={table.paused && t("problem.paused")}
            onClick={() => session.configure((known) => session.api.setStandIn(known, true))}
          >
            {t("online.leave")}
          </Button>
        )}
        <HandOver connection={connection} />
      </div>
      <NotifyControl connection={connection} />
      <Invitation connection={connection} table={table} />
      <MyLinkSection connection={connection} />
      <HostControls connection={connection} table={table} />
    </Dialog>
  );
}
