import { useState } from "preact/hooks";
import { t } from "../../model/i18n";
import { linkTo, markSaved, removeSecret, savedSecrets, secretsByGame } from "../../model/online/secrets";
import type { TableConnection } from "../../model/online/tableConnection";
import { Button, IconButton } from "../../ui/controls/Button";
import { CopyField } from "../../ui/controls/CopyField";
import { Dialog } from "../../ui/controls/Dialog";
import { Collapsible } from "../../ui/controls/fields";
import { Loader } from "../../ui/controls/Loader";
import { Notice } from "../../ui/controls/notices";

function LinkWithCode({ label, link }: { label: string; link: string }) {
  return (
    <>
      <CopyField label={label} text={link} />
      <Loader load={() => import("./QrCode")}>{({ QrCode }) => <QrCode text={link} label={t("link.code")} />}</Loader>
    </>
  );
}

const ownSecrets = (connection: TableConnection) =>
  connection.secrets.value.filter(({ role }) => role === "host" || role === "seat");

/** One link with all the secrets that this browser holds, to keep and to open on another device. */
function MyLink({ connection }: { connection: TableConnection }) {
  const own = ownSecrets(connection);
  const seats = own.filter(({ role }) => role === "seat");
  return (
    <>
      <p class="small muted">{t("link.mine.about")}</p>
      <LinkWithCode label={t("link.mine")} link={linkTo(connection.id, ...own.map(({ secret }) => secret))} />
      {seats.length > 1 &&
        seats.map(({ secret, name = "" }) => (
          <Collapsible key={secret} title={t("link.seat", { name })}>
            <LinkWithCode label={t("link.seat", { name })} link={linkTo(connection.id, secret)} />
          </Collapsible>
        ))}
    </>
  );
}

export function MyLinkSection({ connection }: { connection: TableConnection }) {
  if (ownSecrets(connection).length === 0) return null;
  return (
    <Collapsible title={t("link.mine")}>
      <MyLink connection={connection} />
    </Collapsible>
  );
}

/** Says that a link has stopped working, and asks once that the player keep his own. */
export function LinkNotices({ connection }: { connection: TableConnection }) {
  const [showing, setShowing] = useState(false);
  const table = connection.table.value;
  const held = secretsByGame.value[connection.id] ?? [];
  const own = ownSecrets(connection).map(({ secret }) => secret);
  // A host in the lobby will mostly take a seat, which changes his link.
  const isSettled = table?.stage === "playing" || (table?.stage === "lobby" && table.you.seats.length > 0);
  const unsaved = isSettled && own.some((secret) => !savedSecrets.value[connection.id]?.includes(secret));
  const lost = connection.secrets.value.filter(
    ({ role, secret, name }) =>
      (role === "replaced" || role === "freed") &&
      held.includes(secret) &&
      !table?.you.secrets.some((other) => other.role === "seat" && other.name === name),
  );
  function close() {
    markSaved(connection.id, own);
    setShowing(false);
  }
  return (
    <>
      {lost.map(({ role, secret, name = "" }) => (
        <Notice key={secret} tone="warning">
          <div class="row spread small">
            <p role="alert">{t(role === "freed" ? "link.freed" : "link.replaced", { name })}</p>
            <IconButton icon="close" label={t("close")} onClick={() => removeSecret(connection.id, secret)} />
          </div>
        </Notice>
      ))}
      {unsaved && (
        <div class="notice link-prompt small">
          <p>{t("link.keep")}</p>
          <Button onClick={() => setShowing(true)}>{t("link.show")}</Button>
          <IconButton icon="close" label={t("link.notNow")} onClick={close} />
        </div>
      )}
      {showing && (
        <Dialog title={t("link.mine")} onClose={close}>
          <MyLink connection={connection} />
        </Dialog>
      )}
    </>
  );
}
