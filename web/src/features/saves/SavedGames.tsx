import { useRef, useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import type { SavedGame } from "../../api/types";
import { dateOf, language, nameOf, t } from "../../model/i18n";
import { describeSettings, titleOf } from "../../model/setup/descriptions";
import { resumeGame } from "../../model/setup/games";
import { Crest } from "../../ui/art/Crest";
import { Icon } from "../../ui/art/Icon";
import { Button, IconButton } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Confirm";
import { Dialog } from "../../ui/controls/Dialog";
import { ExportButton } from "../../ui/controls/ExportButton";
import { LineForm } from "../../ui/controls/fields";
import { announce } from "../../ui/controls/notices";
import { useAction } from "../../ui/controls/useAction";
import { BackupButton } from "./BackupButton";

function progressOf({ summary: { year, season, finished, winner, players } }: SavedGame): string {
  const count = players.reduce((sum, player) => sum + player.fiefs, 0);
  const end = winner ? t("saved.united", { lord: nameOf(winner) }) : t("saved.over");
  return `${dateOf(year, season)} · ${finished ? end : t("fiefCount", { count })}`;
}

/** The games in play and the named saves. */
export function SavedGames({ games, onChange }: { games: SavedGame[]; onChange: () => void }) {
  const [managed, setManaged] = useState<SavedGame>();
  const lists = useRef<HTMLDivElement>(null);
  const act = useAction();
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });

  const line = (game: SavedGame) => {
    const lord = game.damaged ? undefined : (game.summary.players[0] ?? game.summary.winner);
    return (
      <li key={game.id}>
        <button type="button" onClick={() => (game.damaged ? setManaged(game) : act(() => resumeGame(game)))}>
          {lord ? (
            <Crest clan={lord.clan} lord={game.summary.players[0]?.person ?? 0} size={44} />
          ) : (
            <Icon name={game.damaged ? "warning" : "map"} size={44} />
          )}
          <strong>{titleOf(game)}</strong>
          <time dateTime={new Date(game.updated_at).toISOString()}>{when.format(game.updated_at)}</time>
          {game.damaged ? <span class="loss">{t("saved.damaged")}</span> : <span>{progressOf(game)}</span>}
          {!game.damaged && <span class="muted">{describeSettings(game.summary).join(" · ")}</span>}
        </button>
        <IconButton icon="other" label={t("saved.manage", { name: titleOf(game) })} onClick={() => setManaged(game)} />
      </li>
    );
  };

  const group = (title: string, members: SavedGame[], about?: string) =>
    members.length > 0 && (
      <section class="panel saved" aria-label={title}>
        <h2 class="heading">{title}</h2>
        {about && <p class="small muted">{about}</p>}
        <ul>{members.map(line)}</ul>
      </section>
    );

  function changed(deleted: boolean) {
    setManaged(undefined);
    onChange();
    // The button that had the focus was removed with its game.
    if (deleted) requestAnimationFrame(() => lists.current?.focus());
  }

  const [saves, inPlay] = [games.filter((game) => game.is_save), games.filter((game) => !game.is_save)];
  return (
    <div ref={lists} class="stack start-games" tabindex={-1}>
      {group(t("saved.games"), inPlay)}
      {group(t("saved.saves"), saves, t("saved.saves.about"))}
      {games.length > 0 && <BackupButton classes="back-up" />}
      {managed && <Manage game={managed} onClose={() => setManaged(undefined)} onChange={changed} />}
    </div>
  );
}

interface ManageProps {
  game: SavedGame;
  onClose: () => void;
  onChange: (deleted: boolean) => void;
}

function Manage({ game, onClose, onChange }: ManageProps) {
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
  const { finished, players, ironman } = game.summary;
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
      <div class="row spread">
        {exportable && <ExportButton game={game}>{t("saved.export")}</ExportButton>}
        <Button icon="close" onClick={() => setConfirming(true)}>
          {t("saved.delete")}
        </Button>
      </div>
    </Dialog>
  );
}
