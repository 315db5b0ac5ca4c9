import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "../art/Icon";
import { keyCap, useKey } from "./keys";

export interface ButtonProps {
  onClick: () => void;
  children?: ComponentChildren;
  /** Further classes: primary, danger, quiet, large, tile. */
  look?: string;
  icon?: IconName;
  /** A key that presses it, as KeyboardEvent.key names it. */
  shortcut?: string;
  hint?: string;
  /** Why it cannot be pressed. It stays focusable, and says so when it is tried. */
  closed?: string | false;
  pressed?: boolean;
  /** The name of a button that shows no text. */
  label?: string;
  /** Takes the focus when it appears. */
  focused?: boolean;
}

export function Button(props: ButtonProps) {
  const { onClick, children, look = "", icon, shortcut, hint, closed, pressed, label, focused } = props;
  const button = useRef<HTMLButtonElement>(null);
  const press = () => (closed ? button.current?.focus() : onClick());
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
      class={`button ${look}`}
      aria-label={label}
      aria-disabled={closed ? true : undefined}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      aria-description={closed || (label ? undefined : hint)}
      data-hint={closed || hint}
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
  return <Button look="quiet icon-only" hint={hint} {...props} />;
}
