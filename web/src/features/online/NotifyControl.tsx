import { useState } from "preact/hooks";
import { explain, t } from "../../model/i18n";
import {
  mutedGames,
  notificationsOn,
  pushStatus,
  turnNotificationsOff,
  turnNotificationsOn,
  whyNoNotifications,
} from "../../model/online/notifications";
import type { TableConnection } from "../../model/online/tableConnection";
import { Button } from "../../ui/controls/Button";
import { useAction } from "../../ui/controls/useAction";

function describeStatus(game: string): string {
  const obstacle = whyNoNotifications();
  if (obstacle) return t(`online.notify.${obstacle}`);
  if (mutedGames.value[game]) return t("online.notify.off");
  const status = notificationsOn(game) && pushStatus.value[game];
  if (!status) return "";
  return typeof status === "string" ? t(`online.notify.${status}`) : explain(status);
}

/** Turns a game's notifications on and off in this browser, and says what the player can expect of them. */
export function NotifyControl({ connection: { id, table } }: { connection: TableConnection }) {
  const act = useAction();
  if (!table.value?.you.seats.length || table.value.stage === "finished") return null;
  const isOn = notificationsOn(id);
  const toggle = isOn ? turnNotificationsOff : turnNotificationsOn;
  return (
    <div class="row">
      {!whyNoNotifications() && (
        <Button icon="sound" onClick={() => act(() => toggle(id))}>
          {t(isOn ? "online.notify.stop" : "online.notify")}
        </Button>
      )}
      <p class="small muted" role="status">
        {describeStatus(id)}
      </p>
    </div>
  );
}

/** The same control, for a player who has not yet chosen. It stays after his choice, to say what came of it. */
export function NotifyOffer({ connection }: { connection: TableConnection }) {
  const [isUndecided] = useState(
    () => !whyNoNotifications() && !notificationsOn(connection.id) && !mutedGames.value[connection.id],
  );
  return isUndecided ? <NotifyControl connection={connection} /> : null;
}
