import { useEffect, useState } from "preact/hooks";
import { api, unwrap } from "../api/client";
import type { Restored, SavedGame } from "../api/types";
import { FileReport, type ImportedFile } from "../features/saves/FileReport";
import { SavedGames } from "../features/saves/SavedGames";
import { SiteNotice } from "../features/saves/SiteNotice";
import { go } from "../model/app/route";
import { loadServerInfo, server } from "../model/app/server";
import { dateOf, t } from "../model/i18n";
import { titleOf } from "../model/setup/descriptions";
import { importFile, isTooLarge, resumeGame, startFirstGame } from "../model/setup/games";
import { Icon, type IconName } from "../ui/art/Icon";
import { Button } from "../ui/controls/Button";
import { Loader } from "../ui/controls/Loader";
import { notify } from "../ui/controls/notices";
import { useAction } from "../ui/controls/useAction";
import { TitlePage } from "./TitlePage";

async function listGames(signal: AbortSignal): Promise<SavedGame[]> {
  if (!server.value) await loadServerInfo(); // The site shows this page before it knows.
  const games = await unwrap(api.GET("/api/v1/games", { signal }));
  return games.toSorted((a, b) => b.updated_at - a.updated_at);
}

function reportRestored(counts: Restored) {
  if (counts.damaged) notify(`${t("backup.restored", counts)} ${t("backup.damaged", counts)}`, "danger");
  else notify(t("backup.restored", counts));
}

export function StartPage() {
  const [changes, setChanges] = useState(0);
  const act = useAction();
  const [imported, setImported] = useState<ImportedFile>();
  const [importing, setImporting] = useState<AbortController>();
  const startImport = (file?: File) => file && act(() => open(file));
  const dragging = useDroppedFile(startImport);

  async function open(file: File) {
    setImported(undefined);
    if (isTooLarge(file)) return notify(t("file.tooLarge", { file: file.name }), "danger");
    const stop = new AbortController();
    setImporting(stop);
    const result = await importFile(file, stop.signal)
      .catch((error) => (stop.signal.aborted ? undefined : Promise.reject(error)))
      .finally(() => setImporting(undefined));
    if (!result) return setChanges((count) => count + 1);
    if (result.kind === "tenka-game" && result.game) return resumeGame(result.game);
    if (result.restored) reportRestored(result.restored);
    else setImported({ ...result, name: file.name });
    setChanges((count) => count + 1);
  }

  function onFile({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    startImport(input.files?.[0]);
    // The same file can then be chosen again.
    input.value = "";
  }

  const importButton = (
    <label class="button" data-hint={t("file.about")}>
      <input type="file" class="visually-hidden" aria-description={t("file.about")} onChange={onFile} />
      {t("start.import")}
    </label>
  );

  return (
    <>
      <TitlePage footer={importing ? <Importing onCancel={() => importing.abort()} /> : importButton}>
        <Loader version={changes} load={listGames}>
          {(games) => (
            <>
              <SiteNotice hasGames={games.length > 0} />
              <StartButtons latest={games.find((game) => !game.is_save && !game.damaged && !game.summary.finished)} />
              <SavedGames games={games} onChange={() => setChanges((count) => count + 1)} />
            </>
          )}
        </Loader>
      </TitlePage>
      {imported && <FileReport file={imported} onClose={() => setImported(undefined)} />}
      {dragging && <p class="start-drop">{t("start.drop")}</p>}
    </>
  );
}

function Importing({ onCancel }: { onCancel: () => void }) {
  return (
    <div class="row start-importing">
      <label class="small">
        {t("file.importing")}
        <progress />
      </label>
      <Button onClick={onCancel}>{t("file.importing.cancel")}</Button>
    </div>
  );
}

function StartButtons({ latest }: { latest?: SavedGame }) {
  const act = useAction();
  const startButton = (icon: IconName, title: string, about: string, onClick: () => void, first = false) => (
    <button type="button" class={first ? "button start-button danger" : "button start-button"} onClick={onClick}>
      <Icon name={icon} size={26} />
      <strong>{title}</strong>
      <span>{about}</span>
    </button>
  );
  const where = latest && `${titleOf(latest)} · ${dateOf(latest.summary.year, latest.summary.season)}`;
  return (
    <div class="start-buttons">
      {where && startButton("play", t("continue"), where, () => act(() => resumeGame(latest)), true)}
      {startButton("flag", t("start.first"), t("start.first.about"), () => act(startFirstGame), !latest)}
      {startButton("map", t("start.new"), t("start.new.about"), () => go("new"))}
    </div>
  );
}

/** Takes a file dropped anywhere on the page, and says whether one is being held over it. */
function useDroppedFile(take: (file?: File) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") take(event.dataTransfer.files[0]);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, stop);
    return () => stop.abort();
  }, []);
  return dragging;
}
