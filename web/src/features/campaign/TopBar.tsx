import { priceNames, priceText } from "../../model/game/figures";
import { dateOf, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import type { DialogName } from "../../model/session/screenState";
import { Crest } from "../../ui/art/Crest";
import { Icon, type IconName, seasonIcons } from "../../ui/art/Icon";
import { IconButton } from "../../ui/controls/Button";
import { MuteButton } from "../../ui/controls/Page";
import { Hinted } from "../../ui/controls/Tooltip";

export const screens = [
  ["realm", "flag", "f"],
  ["rivals", "rivals", "q"],
  ["chronicle", "book", "c"],
  ["timeline", "chart", "j"],
  ["rules", "search", "/"],
] as const satisfies [DialogName, IconName, string][];

export function TopBar() {
  const { session, screen, position, names } = useGame();
  const { year, season, fiefs } = position.view;
  const open = (name: DialogName) => () => (screen.dialog.value = name);
  const held = fiefs.filter(({ mine }) => mine).length;
  // On the field, Q is one of the six directions.
  const keyInBattle = session.battle.value && "q";
  return (
    <header class="bar dark-surface game-bar">
      {names.me >= 0 && <Crest {...names.house(names.me)} size={34} />}
      <h1>
        <Icon name={seasonIcons[season & 3] ?? "spring"} size={24} />
        {dateOf(year, season)}
      </h1>
      {names.me >= 0 && (
        <Hinted classes="fief-count" hint={t("bar.goal")}>
          {t("bar.fiefCount", { held, all: fiefs.length })}
        </Hinted>
      )}
      <Prices />
      <div class="bar-buttons">
        {position.can_rewind && (
          <IconButton
            icon="undo"
            label={t("undo")}
            shortcut="u"
            disabledReason={!position.can_undo && t("problem.nothing_to_undo")}
            onClick={() => session.undo()}
          />
        )}
        <span class="bar-screens">
          {screens.map(([name, icon, key]) => (
            <IconButton
              key={name}
              icon={icon}
              label={t(`screen.${name}`)}
              shortcut={key === keyInBattle ? undefined : key}
              onClick={open(name)}
            />
          ))}
          <MuteButton />
        </span>
        <IconButton icon="menu" label={t("screen.menu")} shortcut="?" onClick={open("menu")} />
      </div>
    </header>
  );
}

const priceIcons = { rice: "rice", men: "men", arms: "arms", ninja: "raid", loan: "debt" } as const;

export function Prices() {
  const { market } = useGame().position.view;
  return (
    <div class="prices">
      {priceNames.map((name) => (
        <Hinted key={name} hint={t(name === "loan" ? "bar.loanHint" : "bar.priceHint", { price: t(`price.${name}`) })}>
          <Icon name={priceIcons[name]} size={16} /> <span class="muted">{t(`price.${name}`)}</span>{" "}
          <span class="figure">{priceText(name, market[name])}</span>
        </Hinted>
      ))}
    </div>
  );
}
