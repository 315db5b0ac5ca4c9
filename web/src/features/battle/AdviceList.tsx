import type { AdvisedMove, BattleAdvice } from "../../api/types";
import { explain, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Button } from "../../ui/controls/Button";
import type { Fetched } from "../../ui/controls/useFetch";
import { answerText } from "../advice/adviceText";

interface AdviceListProps {
  advice: Fetched<BattleAdvice | undefined>;
  onFollow: (move: AdvisedMove) => void;
}

/** The reason for each of the adviser's arrows. Pressing one plays it. */
export function AdviceList({ advice: { data, loading, problem }, onFollow }: AdviceListProps) {
  const { names } = useGame();
  if (loading || !data) return <p class="battle-advice muted">{problem ? explain(problem) : t("advice.thinking")}</p>;
  const [best] = data.moves;
  return (
    <section class="battle-advice" aria-label={t("advice.title")}>
      <p class={data.lord ? "battle-risk" : "muted"}>
        {data.lord
          ? t(`advice.lord.${data.lord}`)
          : t(best?.wins ? "advice.expectsWin" : "advice.expectsLoss", { men: best?.left ?? 0 })}
      </p>
      <ol>
        {data.moves.map((move, i) => (
          <li key={move.why}>
            <Button classes="quiet" shortcut={i === 0 ? "y" : undefined} onClick={() => onFollow(move)}>
              <span class="rank">{i + 1}</span>
              <span>
                <strong>{answerText(move.answer, names)}</strong> {t(`why.${move.why}`, { amount: move.amount })}
              </span>
            </Button>
          </li>
        ))}
      </ol>
    </section>
  );
}
