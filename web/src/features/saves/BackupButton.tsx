import { api, unwrap } from "../../api/client";
import { t } from "../../model/i18n";
import { Button } from "../../ui/controls/Button";
import { saveFile } from "../../ui/controls/ExportButton";
import { notify } from "../../ui/controls/notices";
import { useAction } from "../../ui/controls/useAction";

/** Saves all games, records and scenarios as one file. */
export function BackupButton({ onSaved }: { onSaved?: () => void }) {
  const act = useAction();
  async function backUp() {
    const request = api.GET("/api/v1/backup", { parseAs: "blob" });
    saveFile(await unwrap(request), `tenka-${new Date().toLocaleDateString("sv")}.tenka-backup`);
    const count = Number((await request).response.headers.get("Tenka-Left-Out"));
    if (count > 0) notify(t("backup.leftOut", { count }), "warning");
    onSaved?.();
  }
  return (
    <Button icon="save" onClick={() => act(backUp)}>
      {t("backup.save")}
    </Button>
  );
}
