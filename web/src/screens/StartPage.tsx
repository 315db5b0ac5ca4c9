import { useEffect, useState } from "preact/hooks";
import { api, unwrap } from "../api/client";
import type { Records, Restored, SavedGame } from "../api/types";
import { BackupButton } from "../features/saves/BackupButton";
import { FileReport, type ImportedFile } from "../features/saves/FileReport";
import { SavedGames } from "../features/saves/SavedGames";
import { SiteNotice } from "../features/saves/SiteNotice";
import { loadServerInfo, server } from "../model/app/server";
import { t } from "../model/i18n";
import { paragraph } from "../model/i18n/paragraph";
import { importFile, isTooLarge, resumeGame } from "../model/setup/games";
import { loadRecords } from "../model/setup/records";
import { listScenarios, scenariosVersion } from "../model/setup/scenarios";
import { Button } from "../ui/controls/Button";
import { Loader } from "../ui/controls/Loader";
import { notify } from "../ui/controls/notices";
import { useAction } from "../ui/controls/useAction";
import { useFetch } from "../ui/controls/useFetch";
import { NextSteps } from "./NextSteps";
import { TitlePage } from "./TitlePage";

interface Library {
  games: SavedGame[];
  records: Records;
}

async function loadLibrary(signal: AbortSignal): Promise<Library> {
  if (!server.value) await loadServerInfo(); // The site shows this page before it knows.
  const [games, records] = await Promise.all([unwrap(api.GET("/api/v1/games", { signal })), loadRecords(signal)]);
  return { games: games.toSorted((a, b) => b.updated_at - a.updated_at), records };
}

const isEmpty = ({ games, records: { wins, days, solved, kept } }: Library): boolean =>
  [games, wins, days, solved, kept].every((list) => list.length === 0);

function reportRestored(counts: Restored) {
  const { damaged, records: count, records_damaged: recordsDamaged } = counts;
  const sentences = [
    t("backup.restored", counts),
    damaged ? t("backup.damaged", counts) : "",
    count ? t("records.restored", { count }) : "",
    recordsDamaged ? t("records.damaged") : "",
  ];
  notify(paragraph(sentences), damaged || recordsDamaged ? "danger" : undefined);
}

export function StartPage() {
  const [changes, setChanges] = useState(0);
  const act = useAction();
  const [imported, setImported] = useState<ImportedFile>();
  const [importing, setImporting] = useState<AbortController>();
  const startImport = (file?: File) => file && act(() => open(file));
  const dragging = useDroppedFile(startImport);
  const [hasSomethingToKeep, setHasSomethingToKeep] = useState(false);

  async function load(signal: AbortSignal) {
    const library = await loadLibrary(signal);
    setHasSomethingToKeep(!isEmpty(library));
    return library;
  }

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

  const fileButtons = (
    <div class="row">
      {importButton}
      {hasSomethingToKeep && <BackupButton />}
    </div>
  );

  return (
    <>
      <TitlePage footer={importing ? <Importing onCancel={() => importing.abort()} /> : fileButtons}>
        <Loader version={changes} load={load}>
          {(library) => <Choices {...library} onChange={() => setChanges((count) => count + 1)} />}
        </Loader>
      </TitlePage>
      {imported && <FileReport file={imported} onClose={() => setImported(undefined)} />}
      {dragging && <p class="start-drop">{t("start.drop")}</p>}
    </>
  );
}

function Choices({ games, records, onChange }: Library & { onChange: () => void }) {
  // The list does not wait for its maps, and a first visitor needs none.
  const wanted = games.length > 0;
  const { data: scenarios } = useFetch(`${wanted} ${scenariosVersion.value}`, async (signal) =>
    wanted ? listScenarios(signal) : undefined,
  );
  return (
    <>
      <SiteNotice hasGames={!isEmpty({ games, records })} />
      <NextSteps {...{ games, records, scenarios }} />
      <SavedGames {...{ games, scenarios, onChange }} />
    </>
  );
}

function Importing({ onCancel }: { onCancel: () => void }) {
  return (
    <div class="row spread">
      <label class="small">
        {t("file.importing")}
        <progress />
      </label>
      <Button onClick={onCancel}>{t("file.importing.cancel")}</Button>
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
