import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { problemOf } from "../api/client";
import { Icon } from "../art/Icon";
import { explain, t } from "../i18n";
import { IconButton } from "./Button";

type Tone = "info" | "good" | "warning" | "danger";

export function Notice({ tone = "info", children }: { tone?: Tone; children: ComponentChildren }) {
  return (
    <div class={`notice ${tone}`}>
      {tone !== "info" && <Icon name={tone === "good" ? "check" : "warning"} />}
      <div>{children}</div>
    </div>
  );
}

const toast = signal<{ text: string; tone: Tone } | undefined>(undefined);
const spoken = signal("");

/** Shows a message over the page. Bad news stays until it is closed or replaced. */
export function notify(text: string, tone: Tone = "good"): void {
  const shown = { text, tone };
  toast.value = shown;
  if (tone !== "danger") setTimeout(() => toast.value === shown && dismiss(), 5000);
}

export function dismiss(): void {
  toast.value = undefined;
}

export const complain = (error: unknown): void => notify(explain(problemOf(error)), "danger");

/** Says something to screen readers alone. */
export function announce(text: string): void {
  spoken.value = text;
}

/** How many dialogs are open. Behind one the page is inert, so it shows the notices itself. */
export const openDialogs = signal(0);

export function Notices({ inDialog = false }: { inDialog?: boolean }) {
  return inDialog || openDialogs.value === 0 ? <Toast /> : null;
}

function Toast() {
  const box = useRef<HTMLDivElement>(null);
  const shown = toast.value;
  useLayoutEffect(() => {
    box.current?.togglePopover(false);
    box.current?.togglePopover(shown !== undefined);
  }, [shown]);
  return (
    <>
      <div ref={box} class="toast" popover="manual">
        {shown && (
          <Notice tone={shown.tone}>
            <div class="toast-line">
              <p role="alert">{shown.text}</p>
              <IconButton icon="close" label={t("close")} onClick={dismiss} />
            </div>
          </Notice>
        )}
      </div>
      <div class="visually-hidden" role="status">
        {spoken.value}
      </div>
    </>
  );
}
