import type { ViewLord } from "../../api/types";
import { abilityNames, mainValues, seenText, today, valueGrid, valueNames } from "../../model/game/figures";
import { language, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Icon } from "../../ui/art/Icon";
import { Portrait } from "../../ui/art/Portrait";
import { Hinted } from "../../ui/controls/Tooltip";

/** A fief's name, and its lord with his abilities, as far as the seat knows them. */
export function FiefHead({ fief, isQuestion }: { fief: number; isQuestion?: boolean }) {
  const { position, names } = useGame();
  const known = position.view.fiefs[fief];
  const place = position.scenario.fiefs[fief];
  if (!known || !place) return null;
  const lord = names.lord(known.person);
  const report = lord?.report;
  const policy = known.own?.policy ?? "direct";
  return (
    <div class="fief-head">
      {lord && <Portrait {...names.portrait(lord.person)} sick={lord.live && report?.sick} size={76} />}
      <div>
        <div class="row">
          <h2 data-question={isQuestion || undefined}>
            {names.fief(fief)}{" "}
            <span class="kanji muted" lang={language.value === "ja" ? "en" : "ja"}>
              {language.value === "ja" ? place.name : place.kanji}
            </span>
          </h2>
          {known.capital && <span class="chip">{t("fief.capital")}</span>}
          {policy !== "direct" && <span class="chip">{t(`policy.${policy}`)}</span>}
          {lord?.live && report?.sick && (
            <Hinted classes="chip loss" hint={t("fief.sickHint")}>
              {t("fief.sick")}
            </Hinted>
          )}
        </div>
        <p>
          {lord ? names.person(lord.person) : t("fief.noLord")}
          {report && (
            <Hinted classes="muted small age" hint={t("hint.age")}>
              {t("fief.age", { age: report.age })}
            </Hinted>
          )}
        </p>
        {lord && <Abilities lord={lord} />}
      </div>
    </div>
  );
}

function Abilities({ lord: { report, live } }: { lord: ViewLord }) {
  const stale = report?.date !== today(useGame().position.view);
  if (!report) return <p class="muted small">{t("fief.unknownLord")}</p>;
  return (
    <div class="abilities">
      {abilityNames.map((name) => (
        <Hinted key={name} hint={`${t(`hint.${name}`)}${live ? "" : `\n${seenText(report.date)}`}`}>
          <span class="muted">{t(`figure.${name}`)}</span>{" "}
          <span class="figure">
            {report[name]}
            {stale && "?"}
          </span>
        </Hinted>
      ))}
    </div>
  );
}

export function FiefValues({ fief }: { fief: number }) {
  const { view } = useGame().position;
  const known = view.fiefs[fief];
  if (!known) return null;
  return (
    <div class="values">
      {valueGrid.map((name) => {
        const date = known.dates[valueNames.indexOf(name)] ?? 0;
        return (
          <Hinted
            key={name}
            classes={mainValues.includes(name) ? "main" : ""}
            hint={`${t(`hint.${name}`)}${known.live ? "" : `\n${seenText(date)}`}`}
          >
            <Icon name={name} />
            <span class="muted">{t(`figure.${name}`)}</span>
            <span class="figure" data-figure={name}>
              {known.values[name]}
              {date !== today(view) && "?"}
            </span>
          </Hinted>
        );
      })}
    </div>
  );
}
