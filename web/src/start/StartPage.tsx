import { useEffect, useState } from "preact/hooks";
import { api, got, type StoreEntry } from "../api/client";
import { Icon, type IconName } from "../art/Icon";
import { TitleArt } from "../art/TitleArt";
import { dateOf, t } from "../i18n";
import { go } from "../route";
import { Awaited } from "../ui/Awaited";
import { notify } from "../ui/notices";
import { Page } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { type BroughtFile, FileReport } from "./FileReport";
import { beginRecommended, bringFile, mostFileBytes, resume } from "./games";
import { Masthead } from "./Masthead";
import { SavedGames, titleOf } from "./SavedGames";
import "./start.css";

async function listGames(signal: AbortSignal): Promise<StoreEntry[]> {
  const games = await got<StoreEntry[]>(api.GET("/api/v1/games", { signal }));
  return games.toSorted((a, b) => b.updated_at - a.updated_at);
}

export function StartPage() {
  const [changes, setChanges] = useState(0);
  const act = useAction();
  const [brought, setBrought] = useState<BroughtFile>();
  const bringIn = (file?: File) => file && act(() => open(file));
  const dragging = useDroppedFile(bringIn);

  async function open(file: File) {
    setBrought(undefined);
    if (file.size > mostFileBytes) return notify(t("file.tooLarge", { file: file.name }), "danger");
    const result = await bringFile(file);
    if (result.kind === "tenka-game" && result.game) return resume(result.game);
    setBrought({ ...result, name: file.name });
    setChanges((count) => count + 1);
  }

  function onFile({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    bringIn(input.files?.[0]);
    // The same file can then be chosen again.
    input.value = "";
  }

  return (
    <Page title="" look="start">
      <TitleArt />
      <div class="start-scroll">
        <Masthead />
        <Awaited version={changes} load={listGames}>
          {(games) => (
            <>
              <Ways latest={games.find((game) => !game.is_save && !game.damaged && !game.summary.finished)} />
              <SavedGames games={games} onChange={() => setChanges((count) => count + 1)} />
            </>
          )}
        </Awaited>
        <footer class="start-foot">
          <label class="button" data-hint={t("file.about")}>
            <input type="file" class="visually-hidden" aria-description={t("file.about")} onChange={onFile} />
            {t("start.import")}
          </label>
          <p class="small">{t("start.notKoei")}</p>
        </footer>
      </div>
      {brought && <FileReport file={brought} onClose={() => setBrought(undefined)} />}
      {dragging && <p class="start-drop">{t("start.drop")}</p>}
    </Page>
  );
}

function Ways({ latest }: { latest?: StoreEntry }) {
  const act = useAction();
  const way = (icon: IconName, title: string, about: string, onClick: () => void, first = false) => (
    <button type="button" class={first ? "button way danger" : "button way"} onClick={onClick}>
      <Icon name={icon} size={26} />
      <strong>{title}</strong>
      <span>{about}</span>
    </button>
  );
  const where = latest && `${titleOf(latest)} · ${dateOf(latest.summary.year, latest.summary.season)}`;
  return (
    <div class="start-ways">
      {where && way("play", t("continue"), where, () => act(() => resume(latest)), true)}
      {way("flag", t("start.first"), t("start.first.about"), () => act(beginRecommended), !latest)}
      {way("map", t("start.new"), t("start.new.about"), () => go("new"))}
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
