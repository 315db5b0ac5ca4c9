import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { route } from "../../model/app/route";
import { server } from "../../model/app/server";
import { language, t } from "../../model/i18n";
import { Button, IconButton } from "./Button";
import { muted } from "./sound";

export function useTitle(title: string): void {
  const product = t("title");
  useEffect(() => {
    document.title = title ? `${title} · ${product}` : product;
  }, [title, product]);
}

export function LanguageButton({ classes = "quiet" }: { classes?: string }) {
  const other = language.value === "ja" ? "en" : "ja";
  return (
    <Button classes={classes} onClick={() => (language.value = other)}>
      <span lang={other}>{t("otherLanguage")}</span>
    </Button>
  );
}

export function MuteButton() {
  const toggle = () => (muted.value = !muted.value);
  return <IconButton icon={muted.value ? "mute" : "sound"} label={t("mute")} pressed={muted.value} onClick={toggle} />;
}

export const Seal = () => (
  <span class="seal" lang="ja" aria-hidden="true">
    天下
  </span>
);

const pages = [
  ["", "nav.home"],
  ["puzzles", "nav.puzzles"],
  ["lab", "nav.lab"],
  ["rules", "nav.rules"],
] as const;

/** The frame of every screen outside a game. Its main part fills the window below the bar. */
export function Page({
  title,
  classes = "",
  children,
}: {
  title: string;
  classes?: string;
  children: ComponentChildren;
}) {
  useTitle(title);
  return (
    <div class="page">
      <header class="bar dark-surface">
        <Seal />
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
      <main class={classes}>{children}</main>
    </div>
  );
}
