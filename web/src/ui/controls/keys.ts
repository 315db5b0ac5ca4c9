import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shortcuts } from "../../model/app/settings";

/** Whether a key belongs to the control that has the focus. */
function isTakenBy(target: EventTarget | null, key: string): boolean {
  if (!(target instanceof Element) || key === "Escape") return false;
  if (key === "Enter") return target.matches("button, a, summary, textarea, [role=button]");
  if (target.matches("input[type=number], select[data-arrowed]")) return /^[\d.-]$/.test(key) || key.length > 1;

  return target.matches("select, textarea, input:not([type=range], [type=checkbox], [type=radio])");
}

/** Runs an action on a key, while its element is on the page and not behind a dialog. */
export function useKey(key: string | undefined, element: RefObject<Element | null>, action: () => void): void {
  const latest = useRef(action);
  latest.current = action;
  useLayoutEffect(() => {
    if (!key) return;
    function onKeyDown(event: KeyboardEvent) {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
      if (event.key.toLowerCase() !== key?.toLowerCase() || isTakenBy(event.target, event.key)) return;
      if (key.length === 1 && !shortcuts.value) return;
      const modal = [...document.querySelectorAll("dialog[open]")].at(-1);
      if (modal && !modal.contains(element.current)) return;
      event.preventDefault();
      latest.current();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [key]);
}

const keyCaps: Record<string, string> = { Enter: "↵", Escape: "Esc" };

export const keyCap = (key: string): string => keyCaps[key] ?? key.toUpperCase();
