import { Icon } from "../art/Icon";
import { percent, span, t } from "../i18n";
import { Notice } from "../ui/notices";
import { Hinted } from "../ui/Tooltip";
import { dangerTo } from "./figures";
import { useGame } from "./session";

/** Below this, a chance is the background that every fief lives with. */
const worthWarning = 0.02;

/** The next harvest of one of the seat's fiefs, and the dangers that it is in. */
export function Forecast({ fief }: { fief: number }) {
  const { session, position } = useGame();
  const own = position.view.fiefs[fief]?.own;
  const outlook = session.outlook.value;
  const forecast = outlook?.forecasts.find((other) => other.fief === fief);
  if (!own) return null;
  const harvest = forecast?.harvest;
  const risks = [
    ["invasion", "war", dangerTo(outlook, fief)],
    ["riot", "riot", forecast?.riot ?? 0],
    ["revolt", "morale", forecast?.revolt ?? 0],
  ] as const;
  return (
    <div class="forecast small">
      <div class="row spread">
        <Hinted hint={t("forecast.hint", { marks: own.marks.join(" / ") })}>
          <span class="muted">{t("forecast.harvest")}</span>{" "}
          {harvest
            ? t("forecast.yield", { gold: span(harvest.gold), rice: span(harvest.rice), upkeep: harvest.upkeep })
            : "…"}
        </Hinted>
      </div>
      <div class="row">
        <Hinted look="chip" hint={t("hint.tax")}>
          {t("figure.tax")}{" "}
          <span class="figure" data-figure="tax">
            {own.tax}%
          </span>
        </Hinted>
        <Hinted look="chip" hint={t("hint.koku")}>
          {t("figure.koku")} <span class="figure">{own.koku}</span>
        </Hinted>
        {forecast &&
          risks.map(
            ([risk, icon, chance]) =>
              (chance >= worthWarning || risk === "invasion") && (
                <Hinted key={risk} look={chance >= worthWarning ? "chip risky" : "chip"} hint={t(`risk.${risk}.hint`)}>
                  <Icon name={chance >= worthWarning ? "warning" : icon} size={15} />
                  {t(`risk.${risk}`)} <span class="figure">{percent(chance)}</span>
                </Hinted>
              ),
          )}
      </div>
      {harvest && harvest.deserted[1] > 0 && (
        <Notice tone="warning">{t("forecast.desertion", { men: span(harvest.deserted) })}</Notice>
      )}
    </div>
  );
}
