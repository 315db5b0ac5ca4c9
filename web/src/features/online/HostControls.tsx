import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { go } from "../../model/app/route";
import { t } from "../../model/i18n";
import { addSecrets, forgetGame, linkTo, removeSecret } from "../../model/online/secrets";
import type { TableConnection } from "../../model/online/tableConnection";
import { Button } from "../../ui/controls/Button";
import { Confirm, type Question } from "../../ui/controls/Confirm";
import { CopyField } from "../../ui/controls/CopyField";
import { Collapsible } from "../../ui/controls/fields";
import { showError } from "../../ui/controls/notices";
import { ClockSelect } from "./Clock";
import { type TableProps, updateTable } from "./table";

export function Invitation({ connection, table }: TableProps) {
  if (!table.invitation) return null;
  const onlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return (
    <div>
      <CopyField
        label={t(table.stage === "lobby" ? "link.invitation" : "link.watch")}
        text={linkTo(connection.id, table.invitation)}
      />
      {onlyHere && <p class="small muted">{t("link.onlyHere", { host: location.hostname })}</p>}
    </div>
  );
}

export function HostControls({ connection, table }: TableProps) {
  const [reissued, setReissued] = useState<{ name: string; link: string }>();
  const [question, setQuestion] = useState<Question>();
  if (!table.you.host) return null;
  const { id, params } = connection;

  async function reissue(seat: number, name: string) {
    const old = connection.secrets.value.find((held) => held.seat === seat)?.secret;
    const { secret } = await unwrap(
      api.POST("/api/v1/games/{id}/seats/{seat}/secret", { params: { path: { id, seat }, query: { name } } }),
    );
    setReissued({ name, link: linkTo(id, secret) });
    if (!old) return;
    removeSecret(id, old);
    addSecrets(id, secret);
    connection.reconnect();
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
      onConfirm: () => unwrap(api.POST("/api/v1/games/{id}/invitation", { params })),
    });

  return (
    <Collapsible title={t("host.controls")}>
      <ClockSelect value={table.clock} onChange={(clock) => updateTable(connection, { clock })} />
      <p class="small muted">{t("host.reissue.about")}</p>
      <div class="row">
        {table.seats.map(({ name, bot, linked }, seat) =>
          bot ? null : (
            <Button
              key={seat}
              onClick={() => (linked ? askToReissue(seat, name) : reissue(seat, name).catch(showError))}
            >
              {t("host.reissue", { name })}
            </Button>
          ),
        )}
        <Button onClick={askToReinvite}>{t("host.reinvite")}</Button>
      </div>
      {reissued && <CopyField label={t("link.new", reissued)} text={reissued.link} />}
      <DeleteGame connection={connection} />
      {question && <Confirm {...question} onClose={() => setQuestion(undefined)} />}
    </Collapsible>
  );
}

export function DeleteGame({ connection }: { connection: TableConnection }) {
  const [asking, setAsking] = useState(false);
  async function remove() {
    await unwrap(api.DELETE("/api/v1/games/{id}", { params: connection.params }));
    forgetGame(connection.id);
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
