import { useEffect } from "preact/hooks";
import type { HouseWins, RecordedWin, WinRate, WinRateStart, WinRates } from "../../api/types";
import { nameOf, t } from "../../model/i18n";
import { dayText, helpText } from "../../model/setup/challenges";
import { describeSettings } from "../../model/setup/descriptions";
import { houseOf, type StartFief } from "../../model/setup/scenarios";
import { difficulties, isHard, isSameStart, keepRate, rateOf, winRateJob } from "../../model/setup/winRates";
import { Portrait } from "../../ui/art/Portrait";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { Segments } from "../../ui/controls/fields";
import { Hint, ModelGame, rateText, Working } from "../setup/StrategistNotes";
import { useLabJob } from "../setup/useLabJob";
import { WinMark } from "./WinMark";

interface HouseDialogProps {
  capital: StartFief;
  startFiefs: StartFief[];
  known: WinRates;
  wins: HouseWins[];
  start: WinRateStart;
  onDifficulty: (difficulty: number) => void;
  onStart: (start: WinRateStart) => void;
  onClose: () => void;
}

/** One house: the player's wins with it, and the strategist's. */
export function HouseDialog(props: HouseDialogProps) {
  const { capital, startFiefs, known, wins, start, onDifficulty, onStart, onClose } = props;
  const { lord } = capital;
  const won = wins.find(({ best }) => isSameStart(best, start));
  return (
    <Dialog title={t("records.lordOf", { lord: nameOf(lord), fief: nameOf(capital) })} onClose={onClose}>
      <div class="house-head">
        <Portrait {...houseOf(capital)} name={lord.name} age={lord.age} size={76} />
        <Segments
          label={t("setup.difficulty")}
          options={difficulties.map((difficulty) => [difficulty, String(difficulty)] as const)}
          value={start.difficulty}
          onChange={onDifficulty}
        />
      </div>
      <h3 class="heading">{won ? t("records.yours.count", { count: won.count }) : t("records.yours")}</h3>
      {won ? <WinLine win={won.best} /> : <p>{t("records.notWon")}</p>}
      {won?.unaided && won.best.aid !== "unaided" && <WinLine win={won.unaided} />}
      <h3 class="heading">{t("records.strategist")}</h3>
      <Strategist key={start.difficulty} {...{ known, start, startFiefs }} />
      <Button classes="danger large house-begin" icon="flag" onClick={() => onStart(start)}>
        {t("records.begin", { difficulty: start.difficulty })}
      </Button>
    </Dialog>
  );
}

function WinLine({ win }: { win: RecordedWin }) {
  const { aid, seasons, on, house = [], help = [] } = win;
  const used = help.length > 0 ? [helpText({ known: true, unaided: false, used: help })] : [];
  const [, , ...rules] = describeSettings({ ...win, house });
  return (
    <div class="win-line">
      <WinMark aid={aid} seasons={seasons} />
      <p>{t(`records.win.${aid}`, { seasons })}</p>
      <p class="small muted">{[...(on ? [dayText(on)] : []), ...rules, ...used].join(" · ")}</p>
    </div>
  );
}

/** The strategist's results. A start that has no figure yet is measured at once. */
function Strategist({ known, start, startFiefs }: Pick<HouseDialogProps, "known" | "start" | "startFiefs">) {
  const { running, run, cancel } = useLabJob<WinRate>();
  const rate = rateOf(known, start);
  async function measure() {
    const measured = await run(winRateJob(start));
    if (measured) keepRate(known, measured);
  }
  useEffect(() => {
    if (!rate) void measure();
  }, []);

  if (running) {
    const { games = 0, wins = 0 } = running.partial ?? {};
    const label = t("rate.measuring", { wins, games, total: known.games });
    return <Working label={label} progress={running.progress} onCancel={cancel} />;
  }
  return (
    <>
      <div class="row spread">
        <p role="status">{rate ? rateText(rate) : t("rate.unmeasured")}</p>
        {(rate?.games ?? 0) < known.games && (
          <Button icon="chart" onClick={measure}>
            {t("rate.measure", { games: known.games })}
          </Button>
        )}
      </div>
      {rate && isHard(rate) && <Hint {...{ known, rate, startFiefs }} />}
      {rate && <ModelGame {...{ known, rate }} />}
    </>
  );
}
