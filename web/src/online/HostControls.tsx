import { useState } from "preact/hooks";
import { api, type HallRuling, type HallTable } from "../api/client";
import { t } from "../i18n";
import { go } from "../route";
import { Button } from "../ui/Button";
import { Fold } from "../ui/fields";
import { Notice } from "../ui/notices";
import { ClockSelect } from "./Clock";
import { forget, linkTo } from "./keyring";
import { CopyLink } from "./Links";
import type { Room } from "./room";

interface AtTable {
  room: Room;
  table: HallTable;
}

export function Invitation({ room, table }: AtTable) {
  if (!table.invitation) return null;
  const onlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return (
    <div>
      <CopyLink
        label={t(table.stage === "lobby" ? "link.invitation" : "link.watch")}
        link={linkTo(room.id, table.invitation)}
      />
      {onlyHere && <p class="small muted">{t("link.onlyHere", { host: location.hostname })}</p>}
    </div>
  );
}

export const rule = (room: Room, body: HallRuling) =>
  room.ask(api.PATCH("/api/v1/games/{id}/table", { params: room.params, body }));

export function HostControls({ room, table }: AtTable) {
  const [reissued, setReissued] = useState<{ name: string; link: string }>();
  if (!table.you.host) return null;
  const { id, params } = room;

  async function reissue(seat: number, name: string) {
    const mine = room.holds(seat);
    const made = await room.ask<{ secret: string }>(
      api.POST("/api/v1/games/{id}/seats/{seat}/secret", { params: { path: { id, seat } } }),
    );
    if (made) setReissued({ name, link: linkTo(id, made.secret) });
    if (made && mine) room.adopt(made.secret);
  }

  return (
    <Fold title={t("host.controls")}>
      <ClockSelect value={table.clock} onChange={(clock) => rule(room, { clock })} />
      <p class="small muted">{t("host.reissue.about")}</p>
      <div class="row">
        {table.seats.map(({ name, bot }, seat) =>
          bot ? null : (
            <Button key={seat} onClick={() => reissue(seat, name)}>
              {t("host.reissue", { name })}
            </Button>
          ),
        )}
        <Button onClick={() => room.ask(api.POST("/api/v1/games/{id}/invitation", { params }))}>
          {t("host.reinvite")}
        </Button>
      </div>
      {reissued && <CopyLink label={t("link.new", reissued)} link={reissued.link} />}
      <DeleteGame room={room} />
    </Fold>
  );
}

export function DeleteGame({ room }: { room: Room }) {
  const [deleting, setDeleting] = useState(false);
  const { id, params } = room;

  async function remove() {
    if (!(await room.ask(api.DELETE("/api/v1/games/{id}", { params }).then((reply) => ({ ...reply, data: true })))))
      return;
    forget(id);
    go();
  }

  return (
    <>
      {deleting && <Notice tone="danger">{t("host.delete.about")}</Notice>}
      <div class="row">
        <Button look={deleting ? "danger" : ""} onClick={() => (deleting ? remove() : setDeleting(true))}>
          {t(deleting ? "host.delete.confirm" : "host.delete")}
        </Button>
        {deleting && <Button onClick={() => setDeleting(false)}>{t("cancel")}</Button>}
      </div>
    </>
  );
}
