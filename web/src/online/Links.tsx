import { useId, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Awaited } from "../ui/Awaited";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Fold } from "../ui/fields";
import { Notice, notify } from "../ui/notices";
import { drop, keyring, linkTo, markSaved, savedSecrets } from "./keyring";
import type { Room } from "./room";

export function CopyLink({ label, link }: { label: string; link: string }) {
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  async function copy() {
    box.current?.select();
    // The clipboard API is closed to a page without TLS, as on a home network.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    if (copied || document.execCommand("copy")) notify(t("link.copied"));
    else notify(t("link.copyYourself"), "info");
  }
  return (
    <div class="save-form">
      <div class="field">
        <label for={id}>{label}</label>
        <input ref={box} id={id} readOnly value={link} onFocus={() => box.current?.select()} />
      </div>
      <Button onClick={copy}>{t("link.copy")}</Button>
    </div>
  );
}

function LinkWithCode({ label, link }: { label: string; link: string }) {
  return (
    <>
      <CopyLink label={label} link={link} />
      <Awaited load={() => import("./QrCode")}>{({ QrCode }) => <QrCode text={link} label={t("link.code")} />}</Awaited>
    </>
  );
}

const ownSecrets = (room: Room) => room.secrets.value.filter(({ role }) => role === "host" || role === "seat");

/** One link for all that this browser holds, to keep and to open on another device. */
function MyLink({ room }: { room: Room }) {
  const own = ownSecrets(room);
  const seats = own.filter(({ role }) => role === "seat");
  return (
    <>
      <p class="small muted">{t("link.mine.about")}</p>
      <LinkWithCode label={t("link.mine")} link={linkTo(room.id, ...own.map(({ secret }) => secret))} />
      {seats.length > 1 &&
        seats.map(({ secret, name = "" }) => (
          <Fold key={secret} title={t("link.seat", { name })}>
            <LinkWithCode label={t("link.seat", { name })} link={linkTo(room.id, secret)} />
          </Fold>
        ))}
    </>
  );
}

export function MyLinkFold({ room }: { room: Room }) {
  if (ownSecrets(room).length === 0) return null;
  return (
    <Fold title={t("link.mine")}>
      <MyLink room={room} />
    </Fold>
  );
}

/** Says that a link has stopped working, and asks once that the player keep his own. */
export function LinkNotices({ room }: { room: Room }) {
  const [showing, setShowing] = useState(false);
  const table = room.table.value;
  const held = keyring.value[room.id] ?? [];
  const own = ownSecrets(room).map(({ secret }) => secret);
  // A host in the lobby will mostly take a seat, which changes his link.
  const isSettled = table?.stage === "playing" || (table?.stage === "lobby" && table.you.seats.length > 0);
  const unsaved = isSettled && own.some((secret) => !savedSecrets.value[room.id]?.includes(secret));
  const lost = room.secrets.value.filter(
    ({ role, secret, name }) =>
      (role === "replaced" || role === "freed") &&
      held.includes(secret) &&
      !table?.you.secrets.some((other) => other.role === "seat" && other.name === name),
  );
  function close() {
    markSaved(room.id, own);
    setShowing(false);
  }
  return (
    <>
      {lost.map(({ role, secret, name = "" }) => (
        <Notice key={secret} tone="warning">
          <div class="row spread small">
            <p role="alert">{t(role === "freed" ? "link.freed" : "link.replaced", { name })}</p>
            <IconButton icon="close" label={t("close")} onClick={() => drop(room.id, secret)} />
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
          <MyLink room={room} />
        </Dialog>
      )}
    </>
  );
}
