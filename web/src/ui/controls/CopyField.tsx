import { useId, useRef } from "preact/hooks";
import { t } from "../../model/i18n";
import { Button } from "./Button";
import { notify } from "./notices";

interface CopyFieldProps {
  label: string;
  text: string;
  /** What is said once it is copied. By default, that a link is. */
  copied?: string;
}

/** A text of one line or several, with a button that copies it. */
export function CopyField({ label, text, copied = t("link.copied") }: CopyFieldProps) {
  const id = useId();
  const field = useRef<HTMLDivElement>(null);
  const select = () =>
    field.current?.querySelector<HTMLInputElement | HTMLTextAreaElement>("input, textarea")?.select();
  async function copy() {
    select();
    // The clipboard API is closed to a page without TLS, as on a home network.
    const done = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (done || document.execCommand("copy")) notify(copied);
    else notify(t("link.copyYourself"), "info");
  }
  const rows = text.split("\n").length;
  const box = { id, readOnly: true, value: text, onFocus: select };
  return (
    <div class="beside">
      <div ref={field} class="field">
        <label for={id}>{label}</label>
        {rows > 1 ? <textarea {...box} rows={rows + 1} /> : <input {...box} />}
      </div>
      <Button onClick={copy}>{t("link.copy")}</Button>
    </div>
  );
}
