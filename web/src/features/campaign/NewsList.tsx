import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Icon } from "../../ui/art/Icon";
import type { NewsLine } from "./news";

export function NewsList({ lines }: { lines: NewsLine[] }) {
  const { session } = useGame();
  return (
    <ul class="news small">
      {lines.map(({ event, icon, text, tone, battle }) => (
        <li key={event.id} class={tone}>
          <Icon name={icon} size={17} />
          <span>
            {text}{" "}
            {battle !== undefined && (
              <button type="button" class="link" onClick={() => session.playBack(battle)}>
                {t("battle.playBack")}
              </button>
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}
