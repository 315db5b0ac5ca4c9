import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { halfOf, within } from "../../model/game/range";
import { span, t } from "../../model/i18n";
import { Button } from "./Button";

interface AmountProps {
  label: string;
  range: readonly [number, number];
  /** NaN while the box is empty. */
  value: number;
  onChange: (value: number) => void;
  /** The form's main amount: it takes the focus, and the keys for half and most. */
  main?: boolean;
}

/** A slider, a number box, and buttons for half and most. What is typed stays, even if it is out of range. */
export function Amount({ label, range, value, onChange, main }: AmountProps) {
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  const [min, max] = range;
  useLayoutEffect(() => {
    // On a phone, the keyboard would cover the form.
    if (!main || matchMedia("(pointer: coarse)").matches) return;
    // The box appears with the first target that an arrow key reaches, which may not be the one wanted.
    if (document.activeElement?.matches("select")) return;
    box.current?.focus({ preventScroll: true });
    box.current?.select();
  }, [main]);
  const bounds = { min: min, max: max, step: 1 };
  const onInput = (event: { currentTarget: HTMLInputElement }) => onChange(event.currentTarget.valueAsNumber);
  return (
    <div class="amount">
      <label for={id}>{label}</label>
      <span class="muted small">{span(range)}</span>
      <input
        {...bounds}
        ref={box}
        id={id}
        type="number"
        inputMode="numeric"
        value={Number.isNaN(value) ? "" : value}
        aria-invalid={!within(value, range)}
        onInput={onInput}
      />
      <input {...bounds} type="range" value={value || min} aria-label={t("slider", { label })} onInput={onInput} />
      <Button shortcut={main ? "h" : undefined} onClick={() => onChange(halfOf(range))}>
        {t("half")}
      </Button>
      <Button shortcut={main ? "m" : undefined} onClick={() => onChange(max)}>
        {t("most")}
      </Button>
    </div>
  );
}
