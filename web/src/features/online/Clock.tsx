import { useEffect, useState } from "preact/hooks";
import { language, t } from "../../model/i18n";
import type { TableConnection } from "../../model/online/tableConnection";
import { Select } from "../../ui/controls/fields";

const [minute, hour, day] = [60, 3600, 86_400];
const clocks = [0, minute, 2 * minute, 5 * minute, 15 * minute, hour, 8 * hour, day, 3 * day, 7 * day];

function lengthOf(seconds: number): string {
  const [unit, size] = seconds >= day ? ["day", day] : seconds >= hour ? ["hour", hour] : ["minute", minute];
  return new Intl.NumberFormat(language.value, {
    style: "unit",
    unit,
    unitDisplay: "long",
    maximumFractionDigits: 1,
  }).format(seconds / size);
}

export function ClockSelect({ value, onChange }: { value: number; onChange: (seconds: number) => unknown }) {
  const lengths = [...new Set([...clocks, value])].sort((a, b) => a - b);
  const options = lengths.map((seconds) => [seconds, seconds === 0 ? t("clock.none") : lengthOf(seconds)] as const);
  return (
    <div>
      <Select label={t("clock.label")} options={options} value={value} onChange={onChange} />
      <p class="small muted">{t("clock.about")}</p>
    </div>
  );
}

/** The time that the awaited player has left. */
export function Countdown({ connection }: { connection: TableConnection }) {
  const [, tick] = useState(0);
  const left = connection.timeLeft();
  useEffect(() => {
    if (left === undefined) return undefined;
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, [left === undefined]);
  if (left === undefined) return null;
  const seconds = Math.ceil(left / 1000);
  const text =
    seconds >= hour
      ? lengthOf(seconds)
      : `${Math.floor(seconds / minute)}:${String(seconds % minute).padStart(2, "0")}`;
  return (
    <span class="figure" role="timer" aria-label={t("clock.left", { time: text })}>
      {text}
    </span>
  );
}
