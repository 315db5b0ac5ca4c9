import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { language, t } from "../i18n";
import { server } from "../online/keyring";
import { route } from "../route";
import { muted } from "../sound";
import { Button, IconButton } from "./Button";

export function useTitle(title: string): void {
  const product = t("title");
  useEffect(() => {
    document.title = title ? `${title} · ${product}` : product;
  }, [title, product]);
}

export function LanguageButton({ look = "quiet" }: { look?: string }) {
  const other = language.value === "ja" ? "en" : "ja";
  return (
    <Button look={look} onClick={() => (language.value = other)}>
      <span lang={other}>{t("otherLanguage")}</span>
    </Button>
  );
}

export function MuteButton() {
  const toggle = () => (muted.value = !muted.value);
  return <IconButton icon={muted.value ? "mute" : "sound"} label={t("mute")} pressed={muted.value} onClick={toggle} />;
}

const pages = [
  ["", "nav.home"],
  ["lab", "nav.lab"],
  ["rules", "nav.rules"],
] as const;

/** The frame of every screen outside a game. Its main part fills the window below the bar. */
export function Page({ title, look = "", children }: { title: string; look?: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="page">
      <header class="bar lacquer">
        <span class="seal" lang="ja" aria-hidden="true">
          天下
        </span>
        <nav aria-label={t("nav.label")}>
          {pages
            .filter(([path]) => path !== "lab" || server.value?.lab)
            .map(([path, name]) => (
              <a key={path} class="button quiet" href={`#/${path}`} aria-current={route.value[0] === path && "page"}>
                {t(name)}
              </a>
            ))}
        </nav>
        <LanguageButton />
      </header>
      <main class={look}>{children}</main>
    </div>
  );
}

export const mapTexts = () => ({
  map: t("map.label"),
  zoomIn: t("map.zoomIn"),
  zoomOut: t("map.zoomOut"),
  fit: t("map.fit"),
});
