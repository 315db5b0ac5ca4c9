import type { ComponentChildren } from "preact";
import "./start.css";
import { t } from "../model/i18n";
import { TitleArt } from "../ui/art/TitleArt";
import { Page, Seal } from "../ui/controls/Page";

/** The frame of both start pages: the painting, the title and the small print. */
export function TitlePage({ footer, children }: { footer?: ComponentChildren; children: ComponentChildren }) {
  return (
    <Page title="" classes="start">
      <TitleArt />
      <div class="start-scroll">
        <header class="start-title">
          <Seal />
          <h1 lang="en">Tenka</h1>
          <p>{t("start.tagline")}</p>
        </header>
        {children}
        <footer class="start-foot">
          {footer}
          <p class="small">{t("start.notKoei")}</p>
        </footer>
      </div>
    </Page>
  );
}
