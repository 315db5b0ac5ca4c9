import { t } from "../../model/i18n";
import { Icon } from "../../ui/art/Icon";

const basics = [
  ["aim", "flag", ["game.end"]],
  ["turn", "spring", ["order.turn", "game.loop"]],
  ["land", "rice", ["season.harvest", "season.riot"]],
  ["war", "war", ["order.war", "battle.edge", "battle.strength"]],
] as const;

const bonuses = [
  ["boost", ["setup.boost"]],
  ["favour", ["setup.favour", "setup.marriages"]],
  ["spring", ["season.spring"]],
  ["harvest", ["season.harvest"]],
  ["growth", ["computer.grow", "computer.arm"]],
  ["taxes", ["computer.tax", "computer.trade", "computer.give"]],
  ["gifts", ["computer.relief", "computer.windfall", "computer.study", "computer.smith"]],
  ["aim", ["attack.target", "attack.pounce", "attack.coin"]],
  ["handicap", ["battle.strength", "shared.grow", "order.build"]],
] as const;

function Rules({ ids }: { ids: readonly string[] }) {
  return (
    <span class="book-rules" lang="en">
      {ids.map((id) => (
        <a key={id} href={`#/rules/${id}`}>
          {id}
        </a>
      ))}
    </span>
  );
}

/** The book's first page, and the only one in both languages. */
export function Introduction() {
  return (
    <article>
      <h2 data-rule="" tabindex={-1}>
        {t("book.opening")}
      </h2>
      <p>{t("book.about")}</p>
      <div class="book-basics">
        {basics.map(([name, icon, ids]) => (
          <section key={name}>
            <h3>
              <Icon name={icon} size={24} /> {t(`book.basic.${name}.title`)}
            </h3>
            <p>{t(`book.basic.${name}`)}</p>
            <Rules ids={ids} />
          </section>
        ))}
      </div>
      <h3>{t("book.bonuses")}</h3>
      <p>{t("book.bonuses.about")}</p>
      <ul>
        {bonuses.map(([name, ids]) => (
          <li key={name}>
            {t(`book.bonus.${name}`)} <Rules ids={ids} />
          </li>
        ))}
      </ul>
    </article>
  );
}
