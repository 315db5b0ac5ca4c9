import { useId, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Awaited } from "../ui/Awaited";
import { Button } from "../ui/Button";
import { Fold } from "../ui/fields";
import { notify } from "../ui/notices";
import { identify, keyring } from "./keyring";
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

/** The secret links that this browser holds, for opening the game on another device. */
export function MyLinks({ room }: { room: Room }) {
  const table = room.table.value;
  if (!table || table.you.role === "invitation") return null;
  const nameOf = (seat = -1) => table.seats[seat]?.name ?? "";
  return (
    <Fold title={t("link.mine")}>
      <p class="small muted">{t("link.mine.about")}</p>
      <Awaited version={`${keyring.value[room.id]} ${table.you.seats}`} load={() => identify(room.id)}>
        {(keys) =>
          keys
            .filter(({ role }) => role !== "invitation")
            .map(({ host, seats, link }) => (
              <CopyLink
                key={link}
                link={link}
                label={host ? t("link.host") : t("link.seat", { name: nameOf(seats[0]) })}
              />
            ))
        }
      </Awaited>
    </Fold>
  );
}
