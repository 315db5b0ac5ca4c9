import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { storageBlocked } from "../../api/engine";
import { t } from "../../model/i18n";
import { knowsOfErasure, mayBeErased } from "../../model/site/site";
import { acceptUpdate } from "../../model/site/updates";
import { Button } from "../../ui/controls/Button";
import { Notice } from "../../ui/controls/notices";
import { BackupButton } from "./BackupButton";
import "./files.css";

const updatePutOff = signal(false);

function Bar({ tone, text, children }: { tone?: "warning"; text: string; children: ComponentChildren }) {
  return (
    <section class="site-notice" aria-label={t("site.notice")}>
      <Notice tone={tone}>
        <div class="row">
          <p role="status">{text}</p>
          {children}
        </div>
      </Notice>
    </section>
  );
}

/** The most urgent thing that the site has to say about keeping games, or a new version. A server has nothing to say. */
export function SiteNotice({ hasGames, worthKeeping = hasGames }: { hasGames: boolean; worthKeeping?: boolean }) {
  if (storageBlocked.value) {
    return (
      <Bar tone="warning" text={t(hasGames ? "site.blocked.playing" : "site.blocked")}>
        {hasGames && <BackupButton />}
      </Bar>
    );
  }
  if (acceptUpdate.value && !updatePutOff.value) {
    return (
      <Bar text={t("site.update")}>
        <Button onClick={acceptUpdate.value}>{t("site.update.now")}</Button>
        <Button classes="quiet" onClick={() => (updatePutOff.value = true)}>
          {t("site.update.later")}
        </Button>
      </Bar>
    );
  }
  if (!worthKeeping || !mayBeErased.value || knowsOfErasure.value) return null;
  const acknowledge = () => (knowsOfErasure.value = true);
  return (
    <Bar text={t("site.mayErase")}>
      <BackupButton onSaved={acknowledge} />
      <Button classes="quiet" onClick={acknowledge}>
        {t("site.mayErase.understood")}
      </Button>
    </Bar>
  );
}
