import { useState } from "preact/hooks";
import { api, got, type HallRuling, type HallTable } from "../api/client";
import { t } from "../i18n";
import { go } from "../route";
import { Button } from "../ui/Button";
import { Confirm, type Question } from "../ui/Confirm";
import { Fold } from "../ui/fields";
import { complain } from "../ui/notices";
import { ClockSelect } from "./Clock";
import { drop, forget, linkTo } from "./keyring";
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
  const [question, setQuestion] = useState<Question>();
  if (!table.you.host) return null;
  const { id, params } = room;

  async function reissue(seat: number, name: string) {
    const old = room.secrets.value.find((held) => held.seat === seat)?.secret;
    const { secret } = await got<{ secret: string }>(
      api.POST("/api/v1/games/{id}/seats/{seat}/secret", { params: { path: { id, seat }, query: { name } } }),
    );
    setReissued({ name, link: linkTo(id, secret) });
    if (!old) return;
    drop(id, old);
    room.adopt(secret);
  }

  const askToReissue = (seat: number, name: string) =>
    setQuestion({
      title: t("host.reissue", { name }),
      about: t("host.reissue.confirm", { name }),
      yes: t("host.replace"),
      onConfirm: () => reissue(seat, name),
    });
  const askToReinvite = () =>
    setQuestion({
      title: t("host.reinvite"),
      about: t("host.reinvite.confirm"),
      yes: t("host.replace"),
      onConfirm: () => got(api.POST("/api/v1/games/{id}/invitation", { params })),
    });

  return (
    <Fold title={t("host.controls")}>
      <ClockSelect value={table.clock} onChange={(clock) => rule(room, { clock })} />
      <p class="small muted">{t("host.reissue.about")}</p>
      <div class="row">
        {table.seats.map(({ name, bot, linked }, seat) =>
          bot ? null : (
            <Button
              key={seat}
              onClick={() => (linked ? askToReissue(seat, name) : reissue(seat, name).catch(complain))}
            >
              {t("host.reissue", { name })}
            </Button>
          ),
        )}
        <Button onClick={askToReinvite}>{t("host.reinvite")}</Button>
      </div>
      {reissued && <CopyLink label={t("link.new", reissued)} link={reissued.link} />}
      <DeleteGame room={room} />
      {question && <Confirm {...question} onClose={() => setQuestion(undefined)} />}
    </Fold>
  );
}

export function DeleteGame({ room }: { room: Room }) {
  const [asking, setAsking] = useState(false);
  async function remove() {
    await got(api.DELETE("/api/v1/games/{id}", { params: room.params }));
    forget(room.id);
    go();
  }
  return (
    <div class="row">
      <Button onClick={() => setAsking(true)}>{t("host.delete")}</Button>
      {asking && (
        <Confirm
          title={t("host.delete")}
          about={t("host.delete.about")}
          yes={t("host.delete.confirm")}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
