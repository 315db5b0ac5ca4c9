import { invasionChance } from "../../model/game/figures";
import { percent, span, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Icon } from "../../ui/art/Icon";
import { Notice } from "../../ui/controls/notices";
import { Hinted } from "../../ui/controls/Tooltip";

/** Every fief has a small risk of each danger, which needs no warning. */
const minChanceToWarn = 0.02;

/** The next harvest of one of the seat's fiefs, and the dangers that it is in. */
export function Forecast({ fief }: { fief: number }) {
  const { session, position } = useGame();
  const own = position.view.fiefs[fief]?.own;
  const outlook = session.forecaster.outlook.value;
  const forecast = outlook?.forecasts.find((other) => other.fief === fief);
  if (!own) return null;
  const harvest = forecast?.harvest;
  const deserters = harvest && harvest.deserted[1] > 0 && span(harvest.deserted);
  const risks = [
    ["invasion", "war", invasionChance(outlook, fief)],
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
        <Hinted classes="chip" hint={t("hint.tax")}>
          {t("figure.tax")}{" "}
          <span class="figure" data-figure="tax">
            {own.tax}%
          </span>
        </Hinted>
        <Hinted classes="chip koku" hint={t("hint.koku")}>
          {t("figure.koku")} <span class="figure">{own.koku}</span>
        </Hinted>
        {forecast &&
          risks.map(
            ([risk, icon, chance]) =>
              (chance >= minChanceToWarn || risk === "invasion") && (
                <Hinted
                  key={risk}
                  classes={chance >= minChanceToWarn ? "chip risky" : "chip"}
                  hint={t(`risk.${risk}.hint`)}
                >
                  <Icon name={chance >= minChanceToWarn ? "warning" : icon} size={15} />
                  {t(`risk.${risk}`)} <span class="figure">{percent(chance)}</span>
                </Hinted>
              ),
          )}
        {deserters && (
          <Hinted classes="chip risky desertion" hint={t("forecast.desertion", { men: deserters })}>
            <Icon name="warning" size={15} />
            {t("forecast.deserters")} <span class="figure">{deserters}</span>
          </Hinted>
        )}
      </div>
      {deserters && <Notice tone="warning">{t("forecast.desertion", { men: deserters })}</Notice>}
    </div>
  );
}
