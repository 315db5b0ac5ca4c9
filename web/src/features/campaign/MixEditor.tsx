import { unitName } from "../../model/game/names";
import { t } from "../../model/i18n";
import { Button } from "../../ui/controls/Button";

interface MixEditorProps {
  mix: number[];
  maxRifles: number;
  onChange: (mix: number[]) => void;
}

const units = [1, 2, 3, 4] as const;
const rifles = 2;

/** The shares of the five units. The command unit takes whatever the others leave. */
export function MixEditor({ mix, maxRifles, onChange }: MixEditorProps) {
  const command = mix[0] ?? 0;
  function set(unit: number, wanted: number) {
    const present = mix[unit] ?? 0;
    const max = Math.min(unit === rifles ? maxRifles : 99, present + command - 1);
    const share = Math.max(0, Math.min(max, Math.round(wanted) || 0));
    onChange(mix.with(unit, share).with(0, command + present - share));
  }
  return (
    <div class="mix">
      <span>{unitName(0)}</span>
      <meter min={0} max={100} value={command} aria-label={t("unit.0")} />
      <span class="figure number">{command}%</span>
      {units.map((unit) => {
        const label = unitName(unit);
        const control = {
          min: 0,
          max: 100,
          value: mix[unit],
          onInput: (event: { currentTarget: HTMLInputElement }) => set(unit, event.currentTarget.valueAsNumber),
        };
        return [
          <span key={label}>{label}</span>,
          <input key={`${label} slider`} {...control} type="range" aria-label={t("slider", { label })} />,
          <input key={`${label} box`} {...control} type="number" inputMode="numeric" aria-label={label} />,
        ];
      })}
      <div class="row spread small">
        <span class="muted">{t("mix.rifles", { max: maxRifles })}</span>
        <Button onClick={() => onChange([100, 0, 0, 0, 0])}>{t("mix.one")}</Button>
      </div>
    </div>
  );
}
