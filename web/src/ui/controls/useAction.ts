import { useRef } from "preact/hooks";
import { dismiss, showError } from "./notices";

/** Runs requests one at a time, so that a double click makes one game, and shows any failure. */
export function useAction(): (action: () => Promise<unknown>) => Promise<void> {
  const busy = useRef(false);
  return async (action) => {
    if (busy.current) return;
    busy.current = true;
    dismiss();
    await action().catch(showError);
    busy.current = false;
  };
}
