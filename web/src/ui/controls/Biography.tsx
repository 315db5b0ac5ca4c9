import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../model/i18n";

const lords = signal<typeof import("../../model/i18n/lords") | undefined>(undefined);

async function load() {
  // The game plays without them, so a failure only leaves them out.
  lords.value ??= await import("../../model/i18n/lords").catch(() => undefined);
}

/** Two lines on a historical lord. A made-up one has none. */
export function Biography({ name, firstYear }: { name: string; firstYear: number }) {
  useEffect(() => void load(), []);
  const biography = lords.value?.biographyOf(name, firstYear);
  if (!biography) return null;
  return (
    <p class="biography small">
      {biography.life}
      {biography.caveat && <span class="muted"> {t("rivals.caveat", { text: biography.caveat })}</span>}
    </p>
  );
}
