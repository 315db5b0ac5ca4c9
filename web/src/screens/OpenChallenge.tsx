import { useEffect } from "preact/hooks";
import { PasteCode } from "../features/challenge/PasteCode";
import { decodePart } from "../model/app/route";
import { isHosted, server } from "../model/app/server";
import { explain, t } from "../model/i18n";
import { addressOf, loadDaily } from "../model/setup/challenges";
import { CopyField } from "../ui/controls/CopyField";
import { Notice } from "../ui/controls/notices";
import { Page } from "../ui/controls/Page";
import { useFetch } from "../ui/controls/useFetch";

/** Opens #/c/CODE or #/daily/DATE. The game's address takes its place, so that Back and Reload open nothing twice. */
export function OpenChallenge({ address: [page, ...rest] }: { address: string[] }) {
  const solo = server.value?.solo;
  const part = rest.join("/");
  const { data, problem } = useFetch(`${page}/${part}`, async (signal) => {
    if (solo) return { goTo: solo + location.hash };
    const code = page === "daily" ? (await loadDaily(rest[0] || undefined, signal)).code : decodePart(part);
    return isHosted() ? { code } : { goTo: await addressOf(code) };
  });
  useEffect(() => {
    if (data?.goTo) location.replace(data.goTo);
  }, [data]);

  return (
    <Page title={t("code.title")} classes="game-loading paper">
      <h1>{t("code.title")}</h1>
      {problem && (
        <Notice tone="danger">
          <p role="alert">{explain(problem)}</p>
        </Notice>
      )}
      {problem && !isHosted() && <PasteCode />}
      {data?.code !== undefined && (
        <>
          <Notice>{t("code.needsSolo")}</Notice>
          <CopyField label={t("share.code")} text={data.code} copied={t("share.copied")} />
        </>
      )}
      {!problem && data?.code === undefined && <p>{t("loading")}</p>}
    </Page>
  );
}
