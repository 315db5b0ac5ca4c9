import { Icon } from "../art/Icon";
import { t } from "../i18n";
import type { Line } from "./news";
import { useGame } from "./session";

export function NewsList({ lines }: { lines: Line[] }) {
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
