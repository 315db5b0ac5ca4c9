import { t } from "../model/i18n";

export function TitleHeader() {
  return (
    <header class="start-title">
      <span class="seal" lang="ja" aria-hidden="true">
        天下
      </span>
      <h1 lang="en">Tenka</h1>
      <p>{t("start.tagline")}</p>
    </header>
  );
}
