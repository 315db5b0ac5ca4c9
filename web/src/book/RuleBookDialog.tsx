import { useState } from "preact/hooks";
import { t } from "../i18n";
import { go, route } from "../route";
import { Awaited } from "../ui/Awaited";
import { Dialog } from "../ui/Dialog";
import { Page } from "../ui/Page";
import { loadOrReload } from "../upgrade";
import type { BookProps } from "./Book";

const loadBook = () => import("./Book");

function LazyBook({ load = loadBook, ...props }: BookProps & { load?: typeof loadBook }) {
  return <Awaited load={load}>{({ Book }) => <Book {...props} />}</Awaited>;
}

/** The rule book over a game. */
export function RuleBookDialog({ onClose, search }: { onClose: () => void; search?: string }) {
  const [place, setPlace] = useState("");
  return (
    <Dialog title={t("nav.rules")} wide onClose={onClose}>
      <LazyBook place={place} onGo={setPlace} search={search} />
    </Dialog>
  );
}

export function RuleBookPage() {
  return (
    <Page title={t("nav.rules")} look="washi">
      <h1 class="visually-hidden">{t("nav.rules")}</h1>
      <LazyBook load={() => loadOrReload(loadBook)} place={route.value[1] ?? ""} onGo={(place) => go("rules", place)} />
    </Page>
  );
}
