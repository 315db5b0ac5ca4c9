import type { Army, Draft } from "../../model/game/orderDraft";
import { useGame } from "../../model/session/context";
import { useFetch } from "../../ui/controls/useFetch";

/** Asks the engine for a sensible army whenever a War draft gets a new target. */
export function useSuggestedArmy({ option, to }: Draft): { army?: Army; loading: boolean } {
  const { session, screen, position } = useGame();
  const wanted = option.order === "war" && !option.closed && to !== undefined;
  const fief = screen.planPrompt.value?.fief;
  const { data, loading } = useFetch(JSON.stringify([position.revision, fief, wanted, to]), async (signal) => {
    if (!wanted) return undefined;
    const { suggested } = await session.api.preview(
      position.view.seat,
      { revision: position.revision, answer: { prompt: "order", order: "war", to }, fief, suggest_army: true },
      signal,
    );
    return suggested?.men && suggested.rice ? { men: suggested.men, rice: suggested.rice } : undefined;
  });
  return wanted ? { army: data, loading } : { loading: false };
}
