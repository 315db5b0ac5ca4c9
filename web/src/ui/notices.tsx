import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { api, type Problem, problemOf } from "../api/client";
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

interface Message {
  text: string;
  tone: Tone;
  /** The code of the refusal that it tells of. */
  cause?: string;
}

const toast = signal<Message | undefined>(undefined);
const spoken = signal("");

const readingTime = 5000;
const probeDelay = 3000;
/** Refusals that are true only of the moment. */
const fleeting = ["stale", "not_your_turn", "not_started", "started", "finished", "not_ready"];

function dismissSoon(message: Message) {
  setTimeout(() => toast.value === message && dismiss(), readingTime);
}

/** Shows a message over the page. Bad news stays until it is closed or replaced. */
export function notify(text: string, tone: Tone = "good"): void {
  const message = { text, tone };
  toast.value = message;
  if (tone !== "danger") dismissSoon(message);
}

export function dismiss(): void {
  toast.value = undefined;
}

/** Takes away the message of a refusal whose cause has ended. */
export function withdraw(cause: string): void {
  if (toast.peek()?.cause === cause) dismiss();
}

/** No answer came, or only that of a proxy. */
const isUnreachable = ({ status }: Problem) => status === 0 || (status >= 502 && status <= 504);

async function dismissWhenReachable(message: Message) {
  const answers = () =>
    api.GET("/api/v1/server").then(
      ({ response }) => response.ok,
      () => false,
    );
  do await new Promise((resolve) => setTimeout(resolve, probeDelay));
  while (toast.value === message && !(await answers()));
  if (toast.value === message) dismiss();
}

/** Shows why a request failed, for as long as that holds. */
export function complain(error: unknown): void {
  const problem = problemOf(error);
  const message: Message = { text: explain(problem), tone: "danger", cause: problem.code };
  toast.value = message;
  if (isUnreachable(problem)) void dismissWhenReachable(message);
  else if (problem.status === 429 || fleeting.includes(problem.code)) dismissSoon(message);
}

// A refusal belongs to the screen on which it was met.
globalThis.addEventListener?.("hashchange", () => toast.peek()?.cause && dismiss());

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
