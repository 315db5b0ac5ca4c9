import type { Starts } from "../../api/types";
import { valueGrid } from "../../model/game/figures";
import { language, nameOf, t } from "../../model/i18n";
import { houseOf, neighboursOf, realmOf, type StartFief } from "../../model/setup/scenarios";
import { Crest } from "../../ui/art/Crest";
import { Icon } from "../../ui/art/Icon";
import { Portrait } from "../../ui/art/Portrait";
import { Biography } from "../../ui/controls/Biography";
import { Hinted } from "../../ui/controls/Tooltip";
import { Chance, FiefName } from "./parts";

export function LordHead({ startFief }: { startFief: StartFief }) {
  const { lord } = startFief;
  return (
    <div class="setup-lord">
      <Portrait {...houseOf(startFief)} name={lord.name} age={lord.age} size={92} />
      <div>
        <h2>{nameOf(lord)}</h2>
        <p class="muted" lang={language.value === "ja" ? "en" : "ja"}>
          {language.value === "ja" ? lord.name : lord.kanji}
        </p>
        <Hinted hint={t("hint.age")}>{t("setup.lordOf", { fief: nameOf(startFief), age: lord.age })}</Hinted>
      </div>
      <Crest {...houseOf(startFief)} size={52} />
    </div>
  );
}

interface StartFactsProps {
  startFief: StartFief;
  startFiefs: StartFief[];
  starts?: Starts;
  difficulty: number;
}

/** A starting fief's chances, neighbours and figures. */
export function StartFacts({ startFief, startFiefs, starts, difficulty }: StartFactsProps) {
  const rating = starts?.starts[startFief.index];
  const realm = realmOf(startFief, startFiefs);
  const byMen = (fiefs: StartFief[]) => (
    <ul class="setup-neighbours">
      {fiefs
        .toSorted((a, b) => b.values.men - a.values.men)
        .map((fief) => (
          <li key={fief.index}>
            <FiefName startFief={fief} />
            <span class="figure">{t("menCount", { count: fief.values.men })}</span>
          </li>
        ))}
    </ul>
  );
  return (
    <>
      <Biography name={startFief.lord.name} firstYear={startFief.year} />
      <h3 class="heading">{t("setup.chances", { difficulty })}</h3>
      <table class="setup-chances" aria-busy={!starts}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t("setup.withTruce")}</th>
            <th scope="col">{t("setup.withoutTruce")}</th>
          </tr>
        </thead>
        <tbody>
          {(["first_order", "five_years"] as const).map((span) => (
            <tr key={span}>
              <th scope="row">{t(`prospect.${span}`)}</th>
              <td>
                <Chance estimate={rating?.with_truce[span]} />
              </td>
              <td>
                <Chance estimate={rating?.without_truce[span]} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="small muted">{starts ? t("setup.method", { games: starts.games }) : t("setup.measuring")}</p>

      {realm.length > 1 && (
        <>
          <h3 class="heading">{t("ownScenario.holds", { count: realm.length })}</h3>
          {byMen(realm)}
        </>
      )}

      <h3 class="heading">{t("setup.neighbours")}</h3>
      {byMen(neighboursOf(startFief, startFiefs))}

      <h3 class="heading">{t("setup.figures")}</h3>
      <div class="setup-figures">
        {valueGrid.map((name) => (
          <Hinted key={name} hint={t(`hint.${name}`)}>
            <Icon name={name} size={18} />
            <span>{t(`figure.${name}`)}</span> <strong>{startFief.values[name]}</strong>
          </Hinted>
        ))}
      </div>
      <p class="small muted">{t("setup.figures.about")}</p>
    </>
  );
}
