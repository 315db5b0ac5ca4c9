import { api, unwrap } from "../../api/client";
import { isHosted } from "../../model/app/server";
import { explain, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { linksTravel, linkTo } from "../../model/setup/challenges";
import { CopyField } from "../../ui/controls/CopyField";
import { ExportButton } from "../../ui/controls/ExportButton";
import { Notice } from "../../ui/controls/notices";
import { useFetch } from "../../ui/controls/useFetch";
import { ResultCard } from "./ResultCard";
import "./share.css";

/** All that can be passed on of a game: its start, and once it is over its result and its answers. */
export function Share() {
  const { position, names } = useGame();
  const { id, code, no_code: noCode = "secret", result } = position;
  return (
    <div class="share stack">
      {result && <ResultCard names={names} />}
      {result && <h3 class="heading">{t("share.start")}</h3>}
      {code ? <Start code={code} /> : <Notice>{t(`noCode.${noCode}`)}</Notice>}
      {result && code && <WholeGame id={id} />}
      {position.can_export && (result || !code) && (
        <div class="row">
          <ExportButton game={position}>{t("menu.export")}</ExportButton>
        </div>
      )}
    </div>
  );
}

function Start({ code }: { code: string }) {
  const leadsNowhere = isHosted() && !linksTravel();
  return (
    <>
      <p class="small">{t("share.start.about")}</p>
      <CopyField label={t("share.code")} text={code} copied={t("share.copied")} />
      {!leadsNowhere && <CopyField label={t("share.link")} text={linkTo(code)} />}
      {!linksTravel() && <p class="small muted">{t(leadsNowhere ? "share.link.hosted" : "share.link.local")}</p>}
    </>
  );
}

/** Some chats take no longer message than this. */
const safeLength = 2000;

function WholeGame({ id }: { id: string }) {
  const { data, problem } = useFetch(id, (signal) =>
    unwrap(api.GET("/api/v1/games/{id}/link", { params: { path: { id } }, signal })),
  );
  const text = data && (linksTravel() ? linkTo(data.code) : data.code);
  return (
    <>
      <h3 class="heading">{t("share.game")}</h3>
      {problem ? <Notice>{explain(problem)}</Notice> : <p class="small">{t(text ? "share.game.about" : "loading")}</p>}
      {text && (
        <CopyField
          label={t(linksTravel() ? "share.game.link" : "share.game.code")}
          text={text}
          copied={t("share.copied")}
        />
      )}
      {text && text.length > safeLength && (
        <p class="small muted">{t("share.game.long", { count: text.length.toLocaleString("en") })}</p>
      )}
    </>
  );
}
