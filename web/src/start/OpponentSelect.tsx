import { t } from "../i18n";
import { Select } from "../ui/fields";

const efforts = { "strategist:quick": "quick", strategist: "normal", "strategist:deep": "deep" } as const;

export const opponentName = (bot: string): string => t(`opponent.${efforts[bot as keyof typeof efforts] ?? "normal"}`);

/** Who plays a seat: a person (""), or the strategist at one of its efforts. */
export function OpponentSelect({ value, onChange }: { value: string; onChange: (bot: string) => void }) {
  const options = Object.keys(efforts).map((bot) => [bot, opponentName(bot)] as const);
  return (
    <div>
      <Select
        label={t("opponent.label")}
        options={[["", t("opponent.person")], ...options]}
        value={value}
        onChange={onChange}
      />
      {value && <p class="small muted">{t("opponent.about")}</p>}
    </div>
  );
}
