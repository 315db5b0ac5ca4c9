import { loadOrReload } from "../model/app/reload";
import { go, route } from "../model/app/route";
import { t } from "../model/i18n";
import { Loader } from "../ui/controls/Loader";
import { Page } from "../ui/controls/Page";

export function RuleBookPage() {
  return (
    <Page title={t("nav.rules")} classes="paper">
      <h1 class="visually-hidden">{t("nav.rules")}</h1>
      <Loader load={() => loadOrReload(() => import("../features/rulebook/Book"))}>
        {({ Book }) => <Book place={route.value[1] ?? ""} onGo={(place) => go("rules", place)} />}
      </Loader>
    </Page>
  );
}
