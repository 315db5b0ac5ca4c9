import type { ViewPreview } from "../../api/types";
import type { Army, Draft } from "../../model/game/orderDraft";
import { useGame } from "../../model/session/context";
import { useFetch } from "../../ui/controls/useFetch";

/** Asks the engine for a sensible army, and its preview, whenever a War draft gets a new target. */
export function useSuggestedArmy({ option, to }: Draft): { army?: Army; preview?: ViewPreview; loading: boolean } {
  const { session, screen, position } = useGame();
  const wanted = option.order === "war" && !option.closed && to !== undefined;
  const fief = screen.planPrompt.value?.fief;
  const { data, loading } = useFetch(JSON.stringify([position.revision, fief, wanted, to]), async (signal) => {
    if (!wanted) return undefined;
    const preview = await session.api.preview(
      position.view.seat,
      { revision: position.revision, answer: { prompt: "order", order: "war", to }, fief, suggest_army: true },
      signal,
    );
    const { men = 1, rice = 1 } = preview.suggested ?? {};
    return { army: { men, rice }, preview };
  });
  return wanted ? { ...data, loading } : { loading: false };
}
