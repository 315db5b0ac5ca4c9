import { useState } from "preact/hooks";
import { t } from "../../model/i18n";
import { linkFragment } from "../../model/online/secrets";
import { Form } from "../../ui/controls/fields";
import { notify } from "../../ui/controls/notices";

/** Opens a game's link in an installed app. That has no address bar, and on iOS none of the browser's secrets. */
export function PasteLink() {
  const [link, setLink] = useState("");
  if (!matchMedia("(display-mode: standalone)").matches) return null;
  function open() {
    const fragment = linkFragment(link);
    if (fragment) location.hash = fragment;
    else notify(t("link.notOurs"), "warning");
  }
  return (
    <Form classes="beside" onSubmit={open}>
      <label class="field">
        {t("link.paste")}
        <input
          inputMode="url"
          autocomplete="off"
          value={link}
          onInput={(event) => setLink(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        {t("link.open")}
      </button>
    </Form>
  );
}
