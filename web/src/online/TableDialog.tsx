import { useState } from "preact/hooks";
import type { HallSeat } from "../api/client";
import { Crest } from "../art/Crest";
import { useGame } from "../game/session";
import { t } from "../i18n";
import { opponentName } from "../start/OpponentSelect";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { HandOver } from "./HandOver";
import { HostControls, Invitation, rule } from "./HostControls";
import { MyLinkFold } from "./Links";
import type { Room } from "./room";
import { tableTerms } from "./terms";

function stateOf({ bot, out, stood_in, present }: HallSeat, awaited: boolean): string {
  if (out) return t("seat.out");
  if (bot) return opponentName(bot);
  if (stood_in) return t("seat.stoodIn");
  return [awaited && t("seat.awaited"), t(present ? "seat.here" : "seat.away")].filter(Boolean).join(t("comma"));
}

export function TableDialog({ room, onClose }: { room: Room; onClose: () => void }) {
  const { session, position, names } = useGame();
  const table = room.table.value;
  const { seat, players } = position.view;
  if (!table) return null;
  const playing = table.stage === "playing";
  return (
    <Dialog title={t("screen.table")} onClose={onClose}>
      <ol class="seats" aria-label={t("setup.players")}>
        {table.seats.map((sitter, i) => (
          <li key={i}>
            <Crest {...names.house(players[i]?.person ?? -1)} size={24} />
            <strong>
              <bdi>{sitter.name}</bdi>
            </strong>
            <span class="small muted">{names.person(players[i]?.person ?? -1)}</span>
            <span class="chip">{stateOf(sitter, i === table.awaited)}</span>
          </li>
        ))}
      </ol>
      {table.watchers > 0 && <p class="small muted">{t("online.watchers", { count: table.watchers })}</p>}
      <p class="small muted">{tableTerms(table).join(" · ")}</p>
      <div class="row">
        {playing && table.you.host && (
          <Button icon={table.paused ? "play" : "pause"} onClick={() => rule(room, { paused: !table.paused })}>
            {t(table.paused ? "host.resume" : "host.pause")}
          </Button>
        )}
        {playing && players[seat]?.out === false && !position.stood_in.includes(seat) && (
          <Button
            hint={t("online.leave.about")}
            closed={table.paused && t("problem.paused")}
            onClick={() => session.standIn(true)}
          >
            {t("online.leave")}
          </Button>
        )}
        <HandOver room={room} />
        <AskToNotify />
      </div>
      <Invitation room={room} table={table} />
      <MyLinkFold room={room} />
      <HostControls room={room} table={table} />
    </Dialog>
  );
}

export function AskToNotify() {
  const [permission, setPermission] = useState(globalThis.Notification?.permission);
  if (permission !== "default") return null;
  return (
    <Button icon="sound" onClick={() => Notification.requestPermission().then(setPermission)}>
      {t("online.notify")}
    </Button>
  );
}
