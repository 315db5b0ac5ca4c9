import type { Starts } from "../api/client";
import { Crest } from "../art/Crest";
import { Icon } from "../art/Icon";
import { Portrait } from "../art/Portrait";
import { language, nameOf, t } from "../i18n";
import { Hinted } from "../ui/Tooltip";
import { frontierOf, type Holding, houseOf, realmOf } from "./land";
import { Chance, FiefName } from "./parts";

// biome-ignore format: a row for the treasury, the land and the army
export const valueNames = [
  "gold", "rice", "town", "debt",
  "output", "dams", "loyalty", "wealth",
  "men", "morale", "skill", "arms",
] as const;

export function LordHead({ holding }: { holding: Holding }) {
  const { lord } = holding;
  return (
    <div class="setup-lord">
      <Portrait {...houseOf(holding)} name={lord.name} age={lord.age} size={92} />
      <div>
        <h2>{nameOf(lord)}</h2>
        <p class="muted" lang={language.value === "ja" ? "en" : "ja"}>
          {language.value === "ja" ? lord.name : lord.kanji}
        </p>
        <Hinted hint={t("hint.age")}>{t("setup.lordOf", { fief: nameOf(holding), age: lord.age })}</Hinted>
      </div>
      <Crest {...houseOf(holding)} size={52} />
    </div>
  );
}

interface FiefFactsProps {
  holding: Holding;
  holdings: Holding[];
  starts?: Starts;
  difficulty: number;
}

/** What there is to know of a start before choosing it. */
export function FiefFacts({ holding, holdings, starts, difficulty }: FiefFactsProps) {
  const rating = starts?.starts[holding.index];
  const realm = realmOf(holding, holdings);
  const byMen = (fiefs: Holding[]) => (
    <ul class="setup-neighbours">
      {fiefs
        .toSorted((a, b) => b.values.men - a.values.men)
        .map((fief) => (
          <li key={fief.index}>
            <FiefName holding={fief} />
            <span class="figure">{t("menCount", { count: fief.values.men })}</span>
          </li>
        ))}
    </ul>
  );
  return (
    <>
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
          <h3 class="heading">{t("own.holds", { count: realm.length })}</h3>
          {byMen(realm)}
        </>
      )}

      <h3 class="heading">{t("setup.neighbours")}</h3>
      {byMen(frontierOf(holding, holdings))}

      <h3 class="heading">{t("setup.figures")}</h3>
      <div class="setup-figures">
        {valueNames.map((name) => (
          <Hinted key={name} hint={t(`hint.${name}`)}>
            <Icon name={name} size={18} />
            <span>{t(`figure.${name}`)}</span> <strong>{holding.values[name]}</strong>
          </Hinted>
        ))}
      </div>
      <p class="small muted">{t("setup.figures.about")}</p>
    </>
  );
}
