import { useEffect } from "preact/hooks";
import type { PuzzleEntry } from "../../api/types";
import { go } from "../../model/app/route";
import { t } from "../../model/i18n";
import { loadCourse } from "../../model/puzzles/course";
import { useGame } from "../../model/session/context";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { useAction } from "../../ui/controls/useAction";
import { tutorialOffered } from "./progress";
import "./puzzles.css";

/** Offers the tutorial while a player fills in his first War order, or deploys for his first battle. */
export function TutorialOffer() {
  const { session, screen, position } = useGame();
  const act = useAction();
  const asked = position.prompt?.kind;
  useEffect(() => {
    if (asked === "unit") tutorialOffered.value = true;
  }, [asked]);

  // While the steward's battle is shown, the position is still the one that asked for a deployment.
  const isDeploying = asked === "deploy" && !session.battle.value?.result;
  const isAtWar = isDeploying || screen.draft.value?.option.order === "war";
  // In an online game, others would be kept waiting.
  if (tutorialOffered.value || !isAtWar || session.connection) return null;
  async function accept() {
    const [first] = await loadCourse();
    go("puzzles", first?.id ?? "", position.id);
  }
  return (
    <section class="tutorial-offer" aria-label={t("course.tutorial")}>
      <p class="long">{t("tutorial.offer")}</p>
      <p class="short">{t("tutorial.offer.short")}</p>
      <Button onClick={() => act(accept)}>{t("tutorial.accept")}</Button>
      <Button classes="quiet" onClick={() => (tutorialOffered.value = true)}>
        {t("tutorial.decline")}
      </Button>
    </section>
  );
}

/** The rule that one puzzle of the tutorial teaches. */
export function Lesson({ entry, goal, onClose }: { entry: PuzzleEntry; goal: string; onClose: () => void }) {
  const title = t("tutorial.lesson", { number: entry.number, theme: t(`puzzle.theme.${entry.theme}`) });
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{t(`tutorial.about.${entry.theme}`)}</p>
      <p class="puzzle-goal">{goal}</p>
      <Button classes="primary" focused onClick={onClose}>
        {t("tutorial.begin")}
      </Button>
    </Dialog>
  );
}
