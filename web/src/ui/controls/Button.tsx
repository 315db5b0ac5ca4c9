import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "../art/Icon";
import { keyCap, useKey } from "./keys";

export interface ButtonProps {
  onClick: () => void;
  children?: ComponentChildren;
  /** Further classes: primary, danger, quiet, large, tile. */
  classes?: string;
  icon?: IconName;
  /** A key that presses it, as KeyboardEvent.key names it. */
  shortcut?: string;
  hint?: string;
  /** Why it cannot be pressed. It stays focusable, and shows this reason as its hint. */
  disabledReason?: string | false;
  pressed?: boolean;
  /** The name of a button that shows no text. */
  label?: string;
  /** Takes the focus when it appears. */
  focused?: boolean;
}

export function Button(props: ButtonProps) {
  const { onClick, children, classes = "", icon, shortcut, hint, disabledReason, pressed, label, focused } = props;
  const button = useRef<HTMLButtonElement>(null);
  const press = () => (disabledReason ? button.current?.focus() : onClick());
  useKey(shortcut, button, press);
  useLayoutEffect(() => {
    if (focused) button.current?.focus({ preventScroll: true });
  }, [focused]);
  return (
    <button
      ref={button}
      // A dialog that opens later than its button looks for this.
      autofocus={focused}
      type="button"
      class={`button ${classes}`}
      aria-label={label}
      aria-disabled={disabledReason ? true : undefined}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      aria-description={disabledReason || (label ? undefined : hint)}
      data-hint={disabledReason || hint}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children}
      {shortcut && !label && (
        <span class="key" aria-hidden="true">
          <kbd>{keyCap(shortcut)}</kbd>
        </span>
      )}
    </button>
  );
}

export function IconButton(props: ButtonProps & { icon: IconName; label: string }) {
  const hint = props.shortcut ? `${props.label} (${keyCap(props.shortcut)})` : props.label;
  return <Button classes="quiet icon-only" hint={hint} {...props} />;
}
