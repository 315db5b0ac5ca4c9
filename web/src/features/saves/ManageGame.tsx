import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import type { SavedGame } from "../../api/types";
import { t } from "../../model/i18n";
import { titleOf } from "../../model/setup/descriptions";
import { claimGame } from "../../model/setup/records";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Confirm";
import { Dialog } from "../../ui/controls/Dialog";
import { ExportButton } from "../../ui/controls/ExportButton";
import { LineForm } from "../../ui/controls/fields";
import { announce, notify } from "../../ui/controls/notices";
import { useAction } from "../../ui/controls/useAction";

interface ManageProps {
  game: SavedGame;
  onClose: () => void;
  onChange: (deleted: boolean) => void;
}

/** Renames, exports or deletes a saved game. */
export function ManageGame({ game, onClose, onChange }: ManageProps) {
  const [name, setName] = useState(game.name);
  const [confirming, setConfirming] = useState(false);
  const act = useAction();
  const params = { path: { id: game.id } };

  async function rename() {
    await unwrap(api.PATCH("/api/v1/games/{id}", { params, body: { name: name.trim() } }));
    onChange(false);
  }
  async function remove() {
    await unwrap(api.DELETE("/api/v1/games/{id}", { params }));
    announce(t("saved.deleted", { name: titleOf(game) }));
    onChange(true);
  }
  async function claim() {
    await claimGame(game);
    onChange(false);
    notify(t("records.claimed"));
  }

  if (confirming) {
    const title = t("saved.confirm", { name: titleOf(game) });
    return (
      <Confirm
        yes={t("saved.delete")}
        no={t("saved.keep")}
        title={title}
        about={t("saved.confirm.about")}
        onClose={onClose}
        onConfirm={remove}
      />
    );
  }
  const { finished, players, ironman, imported, shared, start } = game.summary;
  const exportable = !game.damaged && (finished || (players.filter(({ bot }) => !bot).length <= 1 && !ironman));
  return (
    <Dialog title={titleOf(game)} onClose={onClose}>
      <LineForm
        label={t("setup.name")}
        button={t("saved.rename")}
        value={name}
        onChange={setName}
        onSubmit={() => act(rename)}
      />
      {!exportable && <p class="small muted">{t(game.damaged ? "saved.damaged" : "problem.no_export")}</p>}
      {imported && !shared && start && (
        <div class="row">
          <p class="small muted">{t("records.claim.about")}</p>
          <Button icon="check" onClick={() => act(claim)}>
            {t("records.claim")}
          </Button>
        </div>
      )}
      <div class="row spread">
        {exportable && <ExportButton game={game}>{t("saved.export")}</ExportButton>}
        <Button icon="close" onClick={() => setConfirming(true)}>
          {t("saved.delete")}
        </Button>
      </div>
    </Dialog>
  );
}
