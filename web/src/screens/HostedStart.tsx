import { api, unwrap } from "../api/client";
import { problemOf } from "../api/problems";
import type { OnlineTable } from "../api/types";
import { PasteCode } from "../features/challenge/PasteCode";
import { PasteLink } from "../features/online/PasteLink";
import { server } from "../model/app/server";
import { t } from "../model/i18n";
import { forgetGame, secretsByGame } from "../model/online/secrets";
import { scenarioTitle } from "../model/setup/descriptions";
import { Icon } from "../ui/art/Icon";
import { Button } from "../ui/controls/Button";
import { Loader } from "../ui/controls/Loader";
import { TitlePage } from "./TitlePage";

import "../features/online/online.css";

/** The server lists no games, so this browser requests each one whose secrets it holds. */
async function loadMyTables(signal: AbortSignal): Promise<{ id: string; table?: OnlineTable }[]> {
  const requests = Object.keys(secretsByGame.value).map(async (id) => {
    const request = api.GET("/api/v1/games/{id}/table", { params: { path: { id } }, signal });
    const table = await unwrap(request).catch((error) => {
      if (problemOf(error).status !== 401) throw error;
      return undefined;
    });
    return { id, table };
  });
  return (await Promise.all(requests)).reverse();
}

function statusOf({ stage, awaited, you, paused }: OnlineTable): string {
  if (stage === "playing" && paused) return t("stageOf.paused");
  return stage === "playing" && you.seats.includes(awaited) ? t("online.yourTurn") : t(`stageOf.${stage}`);
}

/** The start page of a server that hosts games for others. */
export function HostedStart() {
  return (
    <TitlePage>
      <div class="start-buttons">
        <a class="button start-button danger" href="#/new">
          <Icon name="flag" size={26} />
          <strong>{t("host.title")}</strong>
          <span>{t("host.about")}</span>
        </a>
        {server.value?.solo && (
          <a class="button start-button" href={server.value.solo}>
            <Icon name="play" size={26} />
            <strong>{t("site.solo")}</strong>
            <span>{t("site.solo.about")}</span>
          </a>
        )}
      </div>
      <section class="start-games panel stack" aria-label={t("online.myGames")}>
        <h2 class="heading">{t("online.myGames")}</h2>
        <Loader version={Object.keys(secretsByGame.value).join()} load={loadMyTables}>
          {(tables) => (
            <ul class="seats">
              {tables.length === 0 && <li class="muted">{t("online.noGames")}</li>}
              {tables.map(({ id, table }) => (
                <li key={id}>
                  {table ? (
                    <>
                      <a href={`#/game/${id}`}>{table.name || scenarioTitle(table.settings.scenario)}</a>
                      <span class="small muted">{table.seats.map(({ name }) => name).join(t("comma"))}</span>
                      <span class="chip">{statusOf(table)}</span>
                    </>
                  ) : (
                    <>
                      <span class="muted">{t("online.gone")}</span>
                      <Button classes="quiet" onClick={() => forgetGame(id)}>
                        {t("online.forget")}
                      </Button>
                    </>
                  )}
                </li>
              ))}
            </ul>
          )}
        </Loader>
        <PasteLink />
        {server.value?.solo && <PasteCode />}
      </section>
    </TitlePage>
  );
}
