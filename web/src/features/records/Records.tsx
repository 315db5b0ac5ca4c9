import { route } from "../../model/app/route";
import { t } from "../../model/i18n";
import { loadRecords } from "../../model/setup/records";
import { Loader } from "../../ui/controls/Loader";
import { Calendar } from "./Calendar";
import { Houses } from "./Houses";
import "./records.css";

/** The address is #/records/daily, or #/records/SCENARIO with perhaps a house's fief and a difficulty. */
export function Records() {
  const [, part = "", fief = "", difficulty = ""] = route.value;
  const isDaily = part === "daily";
  return (
    <div class="records stack">
      <h1>{t("nav.records")}</h1>
      <nav class="tabs" aria-label={t("nav.records")}>
        <a href="#/records" aria-current={!isDaily && "page"}>
          {t("records.houses")}
        </a>
        <a href="#/records/daily" aria-current={isDaily && "page"}>
          {t("records.daily")}
        </a>
      </nav>
      <Loader load={loadRecords}>
        {(records) =>
          isDaily ? <Calendar records={records} /> : <Houses wins={records.wins} address={[part, fief, difficulty]} />
        }
      </Loader>
    </div>
  );
}
