import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import { within } from "../../model/game/range";
import { t } from "../../model/i18n";
import { useControl } from "./useControl";
import "./fields.css";

interface FieldProps<Value> {
  label: string;
  /** A line of explanation below it. */
  about?: ComponentChildren;
  value: Value;
  /** If it asks the server, it returns the request. */
  onChange: (value: Value) => unknown;
}

type Options<Value> = { options: readonly (readonly [value: Value, text: string])[] };

function About({ id, error, children }: { id: string; error?: string | false; children: ComponentChildren }) {
  if (!error && !children) return null;
  return (
    <p id={id} class={error ? "small loss" : "small muted"} aria-live="polite">
      {error || children}
    </p>
  );
}

/** One choice among a few, side by side. */
export function Segments<Value>({ label, about, options, value, onChange }: FieldProps<Value> & Options<Value>) {
  const id = useId();
  const change = useControl(onChange);
  return (
    <fieldset class="field" aria-describedby={about ? id : undefined}>
      <legend>{label}</legend>
      <div class="segments">
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input type="radio" name={id} checked={option === value} onChange={() => change(option)} />
            {text}
          </label>
        ))}
      </div>
      <About id={id}>{about}</About>
    </fieldset>
  );
}

export function Select<Value>({ label, options, value, onChange }: FieldProps<Value> & Options<Value>) {
  const id = useId();
  const change = useControl(onChange);
  function choose({ currentTarget }: { currentTarget: HTMLSelectElement }) {
    const chosen = options[currentTarget.selectedIndex];
    if (chosen) void change(chosen[0]);
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={String(value)} onChange={choose}>
        {options.map(([option, text]) => (
          <option key={String(option)} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Check({ label, about, value, onChange, disabled }: FieldProps<boolean> & { disabled?: boolean }) {
  const id = useId();
  const change = useControl(onChange);
  return (
    <div class="check">
      <input
        id={id}
        type="checkbox"
        checked={value}
        disabled={disabled}
        aria-describedby={about ? `${id}-about` : undefined}
        onChange={(event) => change(event.currentTarget.checked)}
      />
      <label for={id}>{label}</label>
      <About id={`${id}-about`}>{about}</About>
    </div>
  );
}

type InputProps = Pick<FieldProps<never>, "label" | "about"> & {
  error?: string | false;
  input: ComponentProps<"input">;
};

/** A labelled box. An error is shown in place of the explanation. */
function InputField({ label, about, error, input }: InputProps) {
  const id = useId();
  const describedBy = error || about ? `${id}-about` : undefined;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input {...input} id={id} aria-invalid={Boolean(error)} aria-describedby={describedBy} />
      <About id={`${id}-about`} error={error}>
        {about}
      </About>
    </div>
  );
}

/** A line of up to 80 characters. */
export function TextField({ value, onChange, ...field }: FieldProps<string> & { error?: string | false }) {
  const onInput = (event: { currentTarget: HTMLInputElement }) => onChange(event.currentTarget.value);
  return <InputField {...field} input={{ type: "text", maxLength: 80, autocomplete: "off", value, onInput }} />;
}

interface NumberFieldProps extends FieldProps<number> {
  range: readonly [number, number];
  /** What an empty box stands for. Without it, the box must be filled. */
  placeholder?: string;
}

/** A whole number, which is NaN while the box is empty. */
export function NumberField({ label, about, range, placeholder, value, onChange }: NumberFieldProps) {
  const [min, max] = range;
  const empty = Number.isNaN(value);
  const valid = within(value, range) || (empty && placeholder !== undefined);
  const error = !valid && t("wholeNumber", { min: min.toLocaleString("en"), max: max.toLocaleString("en") });
  const onInput = (event: { currentTarget: HTMLInputElement }) => onChange(event.currentTarget.valueAsNumber);
  const box = { type: "number", inputMode: "numeric", min, max, placeholder, onInput } as const;
  return <InputField {...{ label, about, error }} input={{ ...box, value: empty ? "" : value }} />;
}

interface FormProps {
  classes?: string;
  onSubmit: () => void;
  children: ComponentChildren;
}

/** A form that is sent only when every field is valid. Otherwise the first invalid field takes the focus. */
export function Form({ classes = "stack", onSubmit, children }: FormProps) {
  function submit(event: Event & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const invalid = event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true]");
    invalid?.closest("details")?.toggleAttribute("open", true);
    if (invalid) invalid.focus();
    else onSubmit();
  }
  return (
    <form class={classes} noValidate onSubmit={submit}>
      {children}
    </form>
  );
}

/** A part of a form that is folded away at first. */
export function Collapsible({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details class="collapsible">
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** A form of one line of text and its button. */
export function LineForm({
  button,
  onSubmit,
  ...field
}: FieldProps<string> & { button: string; onSubmit: () => void }) {
  return (
    <Form classes="beside" onSubmit={onSubmit}>
      <TextField {...field} />
      <button type="submit" class="button primary">
        {button}
      </button>
    </Form>
  );
}
