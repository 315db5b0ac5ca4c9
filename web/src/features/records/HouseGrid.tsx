import type { HouseWins, WinRate, WinRateStart, WinRates } from "../../api/types";
import { clanNameOf } from "../../model/game/clanName";
import { nameOf, t } from "../../model/i18n";
import { paragraph } from "../../model/i18n/paragraph";
import { houseOf, type StartFief } from "../../model/setup/scenarios";
import { difficulties, isHard, isSameStart, rateOf } from "../../model/setup/winRates";
import { Crest } from "../../ui/art/Crest";
import { Icon } from "../../ui/art/Icon";
import { rateText } from "../setup/StrategistNotes";
import { moveFocusInTable } from "./tableKeys";
import { WinMark } from "./WinMark";

interface HouseGridProps {
  scenario: string;
  capitals: StartFief[];
  known: WinRates;
  wins: HouseWins[];
  onOpen: (fief: number) => void;
  onStart: (start: WinRateStart) => void;
}

/** Houses by difficulty. Tab goes from house to house, and the arrows reach their cells. */
export function HouseGrid({ scenario, capitals, known, wins, onOpen, onStart }: HouseGridProps) {
  const row = (capital: StartFief) => {
    const starts = difficulties.map((difficulty) => ({ scenario, fief: capital.index, difficulty }));
    const rates = starts.map((start) => rateOf(known, start));
    return (
      <tr key={capital.index}>
        <th scope="row">
          <button type="button" aria-haspopup="dialog" onClick={() => onOpen(capital.index)}>
            <Crest {...houseOf(capital)} size={30} />
            <strong class="lord">{nameOf(capital.lord)}</strong>
            <strong class="clan">{clanNameOf(capital.lord)}</strong>
            <span class="small muted">
              {nameOf(capital)} {isHard(rates[0]) && <span class="hard">{t("records.hard")}</span>}
            </span>
          </button>
        </th>
        {starts.map((start, i) => (
          <td key={start.difficulty}>
            <Cell
              title={t("records.start", { lord: nameOf(capital.lord), difficulty: start.difficulty })}
              won={wins.find(({ best }) => isSameStart(best, start))}
              rate={rates[i]}
              onClick={() => onStart(start)}
            />
          </td>
        ))}
      </tr>
    );
  };
  return (
    <table class="house-grid" aria-label={t("records.grid")} onKeyDown={moveFocusInTable}>
      <thead>
        <tr>
          <th scope="col">{t("records.house")}</th>
          {difficulties.map((difficulty) => (
            <th key={difficulty} scope="col" aria-label={t("setup.level", { difficulty })}>
              <span class="lord">{t("setup.level", { difficulty })}</span>
              <span class="clan">{difficulty}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{capitals.map(row)}</tbody>
    </table>
  );
}

function Cell({ title, won, rate, onClick }: { title: string; won?: HouseWins; rate?: WinRate; onClick: () => void }) {
  const win = won && (won.unaided ?? won.best);
  const result = win ? t(`records.win.${win.aid}`, { seasons: win.seasons }) : t("records.notWon");
  const about = paragraph([result, rate ? rateText(rate) : t("rate.unmeasured")]);
  return (
    <button
      type="button"
      tabindex={-1}
      class={win && "won"}
      aria-label={title}
      aria-description={about}
      data-hint={`${title}\n${about}`}
      onClick={onClick}
    >
      {win ? <WinMark aid={win.aid} seasons={win.seasons} /> : <Icon name="play" size={16} />}
      <span class="rate" style={rate && { "--share": rate.wins / rate.games }}>
        {rate ? `${rate.wins}/${rate.games}` : "–"}
      </span>
    </button>
  );
}
