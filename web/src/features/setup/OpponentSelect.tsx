import { server } from "../../model/app/server";
import { t, tryT } from "../../model/i18n";
import { Select } from "../../ui/controls/fields";

export const opponentName = (bot: string): string => tryT(`opponent.${bot}`) ?? bot;

/** Who plays a seat: a person (""), or the strategist at one of its efforts. */
export function OpponentSelect({ value, onChange }: { value: string; onChange: (bot: string) => void }) {
  const options = server.value?.opponents.map((bot) => [bot, opponentName(bot)] as const) ?? [];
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
