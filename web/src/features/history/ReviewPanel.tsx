import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Position, Review, ReviewLuck, ReviewMistake } from "../../api/types";
import { isHosted } from "../../model/app/server";
import { type Names, unitName } from "../../model/game/names";
import { dateOf, explain, percent, t } from "../../model/i18n";
import { titleOf } from "../../model/setup/descriptions";
import { playBranch } from "../../model/setup/games";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/controls/Button";
import { Notice } from "../../ui/controls/notices";
import { useAction } from "../../ui/controls/useAction";
import { AnalyseLink } from "../advice/AnalyseLink";
import { answerText } from "../advice/adviceText";
import type { Dated } from "./seasons";
import type { ReviewRun } from "./useReview";
import "./review.css";

interface ReviewPanelProps {
  names: Names;
  run: ReviewRun;
  /** Draws the field of a mistake in battle. */
  drawField: (mistake: ReviewMistake) => ComponentChildren;
  /** Shows a season on the map and the graph. */
  onShow: (date: Dated) => void;
  /** Shown above the rest. */
  children: ComponentChildren;
}

/** A review's progress, its costliest decisions and its luck. */
export function ReviewPanel({ names, run, drawField, onShow, children }: ReviewPanelProps) {
  const [opened, setOpened] = useState<number>();
  const { review } = run;
  // The costliest is open until the player chooses. While results arrive none is, so that the list does not jump.
  const open = opened ?? (review?.done ? review.mistakes[0]?.at : undefined);
  function toggle(mistake: ReviewMistake) {
    setOpened(open === mistake.at ? -1 : mistake.at);
    onShow(mistake);
  }
  const retry = retryKind(names.position, review?.seat ?? 0);
  return (
    <section class="review stack" aria-label={t("review.decisions")} tabindex={0}>
      {children}
      <Status run={run} />
      {review && (review.done || review.mistakes.length > 0) && <h3 class="heading">{t("review.decisions")}</h3>}
      {review?.done && review.mistakes.length === 0 && <p>{t("review.clean")}</p>}
      <ol>
        {review?.mistakes.map((mistake) => (
          <li key={mistake.at} class={`review-card ${mistake.grade}`}>
            <MistakeHead names={names} mistake={mistake} open={open === mistake.at} onClick={() => toggle(mistake)} />
            {open === mistake.at && (
              <MistakeBody names={names} mistake={mistake} canRetry={retry !== "hosted" && retry !== "bot"}>
                {drawField(mistake)}
              </MistakeBody>
            )}
          </li>
        ))}
      </ol>
      {review && review.mistakes.length > 0 && <p class="small muted">{t(`review.retry.${retry}`)}</p>}
      {review?.done && <Conclusion names={names} review={review} onShow={onShow} />}
    </section>
  );
}

function retryKind({ bots, summary }: Position, seat: number) {
  if (isHosted()) return "hosted";
  if (bots[seat]) return "bot";
  if (summary.players.filter(({ bot }) => !bot).length > 1) return "several";
  return summary.ironman ? "ironman" : "solo";
}

function Status({ run: { review, progress, problem, stop, restart } }: { run: ReviewRun }) {
  if (review?.done) return null;
  if (progress !== undefined) {
    return (
      <div class="review-progress">
        <label>
          {t("review.working", { percent: `${Math.floor(100 * progress)}%` })}
          <progress value={progress} />
        </label>
        <Button onClick={stop}>{t("review.stop")}</Button>
      </div>
    );
  }
  return (
    <Notice tone={problem ? "danger" : "info"}>
      <div class="row">
        <p role="alert">{problem ? explain(problem) : t("review.stopped")}</p>
        <Button onClick={restart}>{t("review.again")}</Button>
      </div>
    </Notice>
  );
}

/** A change of the winning chance, such as "−12 points". */
function pointsText(change: number): string {
  const size = Math.abs(100 * change);
  const digits = size < 0.95 ? Math.max(0.1, size).toFixed(1) : size.toFixed(0);
  return t("review.points", { points: (change < 0 ? "−" : "+") + digits, size: digits });
}

interface MistakeProps {
  names: Names;
  mistake: ReviewMistake;
}

function MistakeHead({ names, mistake, open, onClick }: MistakeProps & { open: boolean; onClick: () => void }) {
  const { year, season, fief, battle, grade, cost, why } = mistake;
  const day = battle?.field.day ?? 0;
  const place = !battle ? "order" : day === 0 ? "deploy" : "day";
  return (
    <button type="button" class="review-head" aria-expanded={open} onClick={onClick}>
      <strong>{t(why.reason === "battle_thrown_away" ? "review.winnable" : `review.grade.${grade}`)}</strong>
      <strong class="review-cost">{pointsText(-Math.max(cost, 1e-4))}</strong>
      <span>{t(`review.place.${place}`, { date: dateOf(year, season), fief: names.fief(fief), day })}</span>
    </button>
  );
}

function MistakeBody(props: MistakeProps & { canRetry: boolean; children: ComponentChildren }) {
  const { names, mistake, canRetry, children } = props;
  const { year, season, at, battle, chance, cost, why } = mistake;
  const act = useAction();
  const retry = () => playBranch(names.position.id, { at }, titleOf(names.position), dateOf(year, season));
  return (
    <div class="review-body stack">
      <p>{t(`review.why.${why.reason}`, { ...why, fief: names.fief(why.fief) })}</p>
      <dl>
        {(["played", "better"] as const).map((which) => {
          const answer = answerText(mistake[which], names);
          return (
            <div key={which} class={which}>
              <dt>
                {t(`review.${which}`)}
                {battle && (which === "played" ? " ?" : " !")}
              </dt>
              <dd>{battle ? t("review.unitAnswer", { unit: unitName(battle.unit), answer }) : answer}</dd>
              <dd>{percent(which === "played" ? chance - cost : chance)}</dd>
            </div>
          );
        })}
      </dl>
      {children}
      {canRetry && (
        <div class="row">
          <Button classes="primary" icon="repeat" onClick={() => act(retry)}>
            {t("review.retry")}
          </Button>
          <AnalyseLink position={names.position} at={at} />
        </div>
      )}
    </div>
  );
}

function Conclusion({ names, review, onShow }: Pick<ReviewPanelProps, "names" | "onShow"> & { review: Review }) {
  const { luck, orders, battles, skipped } = review;
  const luckText = ({ cause, fief }: ReviewLuck) => t(`review.luck.${cause}`, { fief: names.fief(fief) });
  return (
    <>
      <h3 class="heading">{t("review.luck")}</h3>
      <ul>
        {luck.map((swing, i) => (
          <li key={i} class={`review-card ${swing.swing < 0 ? "unlucky" : "lucky"}`}>
            <button type="button" class="review-head" onClick={() => onShow(swing)}>
              <strong>
                <Icon name="dice" /> {dateOf(swing.year, swing.season)}
              </strong>
              <strong class="review-cost">{pointsText(swing.swing)}</strong>
              <span>{luckText(swing)}</span>
            </button>
          </li>
        ))}
      </ul>
      <p class="small muted">{t(luck.length > 0 ? "review.luck.about" : "review.luck.none")}</p>
      {skipped > 0 && <Notice>{t("review.skipped", { count: skipped })}</Notice>}
      <p class="small muted">
        {t("review.judged", { orders, battles })} {t("review.about")}
      </p>
    </>
  );
}
