import type { RecordedWin } from "../../api/types";

/** A win's seal, with its seasons. Its shape tells the help, so that colour is not needed. */
export function WinMark({ aid, seasons }: { aid: RecordedWin["aid"]; seasons?: number }) {
  return (
    <span class={`win-mark ${aid}`} aria-hidden="true">
      {seasons}
    </span>
  );
}
