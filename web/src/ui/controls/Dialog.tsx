import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../model/i18n";
import { IconButton } from "./Button";
import { Notices, openDialogs } from "./notices";

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    openDialogs.value++;
    return () => {
      element?.close();
      openDialogs.value--;
    };
  }, []);

  function cancel(event: Event) {
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose();
  }

  return (
    <dialog ref={dialog} class={wide ? "wide" : undefined} aria-labelledby={heading} onCancel={cancel}>
      <div class="stack">
        <div class="dialog-head">
          <h2 id={heading}>{title}</h2>
          {/* It gets the first focus, and a tooltip would be left behind when the dialog grows. */}
          <IconButton icon="close" label={t("close")} hint={undefined} onClick={onClose} />
        </div>
        {children}
      </div>
      <Notices inDialog />
    </dialog>
  );
}
