import { t } from "../i18n";

export function Masthead() {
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
