import { useEffect, useState } from "preact/hooks";
import { reviewJob } from "../../api/lab";
import { ApiError, problemOf } from "../../api/problems";
import type { Position, Problem, Review } from "../../api/types";
import { t } from "../../model/i18n";
import { announce } from "../../ui/controls/notices";

interface ReviewState {
  /** As much as has arrived. */
  review?: Review;
  /** From 0 to 1, while it runs. */
  progress?: number;
  problem?: Problem;
}

export interface ReviewRun extends ReviewState {
  stop: () => void;
  restart: () => void;
}

/** The last review that was finished, so that it opens again at once. */
let kept: { key: string; review: Review } | undefined;

/** Reviews a seat's game for as long as the component is shown. */
export function useReview({ id, revision }: Position, seat: number): ReviewRun {
  const key = `${id} ${revision} ${seat}`;
  const [state, setState] = useState<ReviewState>({ progress: 0 });
  const [attempt, setAttempt] = useState(() => new AbortController());

  async function follow(signal: AbortSignal) {
    setState({ progress: 0 });
    for await (const { progress, partial, result, problem } of reviewJob(id, seat)(signal)) {
      if (signal.aborted) return;
      if (problem) throw new ApiError(problem);
      if (result) {
        kept = { key, review: result };
        setState({ review: result });
        announce(t("review.done"));
        return;
      }
      setState(({ review }) => ({ review: partial ?? review, progress }));
    }
    throw new Error("the reply ended without a result");
  }

  useEffect(() => {
    if (kept?.key === key) return setState({ review: kept.review });
    const { signal } = attempt;
    follow(signal).catch(
      (error) => signal.aborted || setState(({ review }) => ({ review, problem: problemOf(error) })),
    );
    return () => attempt.abort();
  }, [attempt]);

  function stop() {
    attempt.abort();
    setState(({ review }) => ({ review }));
  }
  return { ...state, stop, restart: () => setAttempt(new AbortController()) };
}
