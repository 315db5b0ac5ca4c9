import type { LabPlace, Position } from "../../api/types";
import { analysisLink, mayAnalyse } from "../../model/app/analysisLinks";
import { t } from "../../model/i18n";
import { Icon } from "../../ui/art/Icon";

/** Leads to the analysis of a prompt, by default the latest, if the game allows that. */
export function AnalyseLink({ position, ...place }: { position: Position } & Pick<LabPlace, "at" | "season">) {
  if (!mayAnalyse(position)) return null;
  return (
    <a class="button" href={analysisLink(position.id, place)}>
      <Icon name="chart" />
      {t("analysis.open")}
    </a>
  );
}
