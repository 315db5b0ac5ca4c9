import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { api } from "../../api/client";
import { problemOf } from "../../api/problems";
import type { Problem } from "../../api/types";
import { explain, t } from "../../model/i18n";
import { Icon } from "../art/Icon";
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

interface Message {
  text: string;
  tone: Tone;
  /** The error's code, if it reports one. */
  code?: string;
}

const toast = signal<Message | undefined>(undefined);
const announcement = signal("");

const readingTime = 5000;
const probeDelay = 3000;
/** Errors that soon stop being true, so their messages hide themselves. */
const transientCodes = ["stale", "not_your_turn", "not_started", "started", "finished", "not_ready"];

function dismissSoon(message: Message) {
  setTimeout(() => toast.value === message && dismiss(), readingTime);
}

/** Shows a message over the page. An error stays until it is closed or replaced. */
export function notify(text: string, tone: Tone = "good"): void {
  const message = { text, tone };
  toast.value = message;
  if (tone !== "danger") dismissSoon(message);
}

/** Hides the message. Given an error code, it hides only a message about that error. */
export function dismiss(code?: string): void {
  if (!code || toast.peek()?.code === code) toast.value = undefined;
}

/** No answer came, or only that of a proxy. */
const isUnreachable = ({ status }: Problem) => status === 0 || (status >= 502 && status <= 504);

async function dismissWhenReachable(message: Message) {
  const isReachable = () =>
    api.GET("/api/v1/server").then(
      ({ response }) => response.ok,
      () => false,
    );
  do await new Promise((resolve) => setTimeout(resolve, probeDelay));
  while (toast.value === message && !(await isReachable()));
  if (toast.value === message) dismiss();
}

/** Shows why a request failed. The message hides itself if the cause is temporary. */
export function showError(error: unknown): void {
  const problem = problemOf(error);
  const message: Message = { text: explain(problem), tone: "danger", code: problem.code };
  toast.value = message;
  if (isUnreachable(problem)) void dismissWhenReachable(message);
  else if (problem.status === 429 || transientCodes.includes(problem.code)) dismissSoon(message);
}

// An error is hidden when the player leaves the screen where it happened.
globalThis.addEventListener?.("hashchange", () => toast.peek()?.code && dismiss());

/** Says something to screen readers alone. */
export function announce(text: string): void {
  announcement.value = text;
}

/** How many dialogs are open. The page behind a dialog is inert, so the dialog shows the notices. */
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
              <IconButton icon="close" label={t("close")} onClick={() => dismiss()} />
            </div>
          </Notice>
        )}
      </div>
      <div class="visually-hidden" role="status">
        {announcement.value}
      </div>
    </>
  );
}
