import { api, got, type HallTable, problemOf } from "../api/client";
import { Icon } from "../art/Icon";
import { TitleArt } from "../art/TitleArt";
import { t } from "../i18n";
import "../start/start.css";
import { Masthead } from "../start/Masthead";
import { scenarioTitle } from "../start/wording";
import { Awaited } from "../ui/Awaited";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { forget, keyring } from "./keyring";
import "./online.css";

/** The server lists no games, so this browser asks after those whose secrets it holds. */
async function myTables(signal: AbortSignal): Promise<{ id: string; table?: HallTable }[]> {
  const asked = Object.keys(keyring.value).map(async (id) => {
    const request = api.GET("/api/v1/games/{id}/table", { params: { path: { id } }, signal });
    const table = await got<HallTable>(request).catch((error) => {
      if (problemOf(error).status !== 401) throw error;
      return undefined;
    });
    return { id, table };
  });
  return (await Promise.all(asked)).reverse();
}

function standing({ stage, awaited, you, paused }: HallTable): string {
  if (stage === "playing" && paused) return t("stageOf.paused");
  return stage === "playing" && you.seats.includes(awaited) ? t("online.yourTurn") : t(`stageOf.${stage}`);
}

/** The start page of a server that hosts games for others. */
export function HostedStart() {
  return (
    <Page title="" look="start">
      <TitleArt />
      <div class="start-scroll">
        <Masthead />
        <div class="start-ways">
          <a class="button way danger" href="#/new">
            <Icon name="flag" size={26} />
            <strong>{t("host.title")}</strong>
            <span>{t("host.about")}</span>
          </a>
        </div>
        <section class="start-games panel stack" aria-label={t("online.myGames")}>
          <h2 class="heading">{t("online.myGames")}</h2>
          <Awaited version={Object.keys(keyring.value).join()} load={myTables}>
            {(tables) => (
              <ul class="seats">
                {tables.length === 0 && <li class="muted">{t("online.noGames")}</li>}
                {tables.map(({ id, table }) => (
                  <li key={id}>
                    {table ? (
                      <>
                        <a href={`#/game/${id}`}>{table.name || scenarioTitle(table.settings.scenario)}</a>
                        <span class="small muted">{table.seats.map(({ name }) => name).join(t("comma"))}</span>
                        <span class="chip">{standing(table)}</span>
                      </>
                    ) : (
                      <>
                        <span class="muted">{t("online.gone")}</span>
                        <Button look="quiet" onClick={() => forget(id)}>
                          {t("online.forget")}
                        </Button>
                      </>
                    )}
                  </li>
                ))}
              </ul>
            )}
          </Awaited>
        </section>
        <footer class="start-foot">
          <p class="small">{t("start.notKoei")}</p>
        </footer>
      </div>
    </Page>
  );
}
