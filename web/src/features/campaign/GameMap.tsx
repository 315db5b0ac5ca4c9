import { useRef } from "preact/hooks";
import type { MapArrow } from "../../model/game/mapOverlays";
import { type Draft, openTargets } from "../../model/game/orderDraft";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { type Layer, layers } from "../../model/session/screenState";
import { useKey } from "../../ui/controls/keys";
import { notify } from "../../ui/controls/notices";
import { JapanMap } from "../../ui/map/JapanMap";
import type { MapFief } from "../../ui/map/types";
import { layerArrows, paintFiefs, plannedArrows } from "./layers";
import { actionOf } from "./mapAction";
import { warInProgress } from "./news";

const arrowKinds: Partial<Record<Draft["option"]["order"], MapArrow["kind"]>> = {
  war: "attack",
  pact: "pact",
  marry: "marriage",
  ninja: "threat",
  bribe: "threat",
};

const panels = ".layers > *, .map-controls, .fief-card, .news-summary, [data-covers-map]";

export function GameMap() {
  const { session, screen, position, names } = useGame();
  const [draft, layer, outlook] = [screen.draft.value, screen.layer.value, session.forecaster.outlook.value];
  const here = position.prompt?.fief;
  const aiming = draft?.option.targets && !draft.option.closed ? draft : undefined;

  // Whoever is choosing whom to attack wants to see their men.
  const armyLayer = aiming?.option.order === "war" ? paintFiefs("armies", names, outlook) : [];
  const fiefs = paintFiefs(layer, names, outlook).map((fief, i): MapFief => {
    if (!aiming || i === here) return fief;
    const open = openTargets(aiming.option).some(({ to }) => to === i);
    return open ? { ...fief, mark: "target", badge: armyLayer[i]?.badge ?? fief.badge } : { ...fief, mark: "dim" };
  });

  const arrows = new Map<string, MapArrow>();
  const aim: MapArrow[] =
    aiming?.to !== undefined && here !== undefined
      ? [{ from: here, to: aiming.to, kind: arrowKinds[aiming.option.order] ?? "march" }]
      : [];
  const war = warInProgress(session.log.news.value)?.data;
  const invasion: MapArrow[] = war && war.source >= 0 ? [{ from: war.source, to: war.target, kind: "attack" }] : [];
  const marches = session.mapEffects.marches.value;
  for (const arrow of [
    ...plannedArrows(position),
    ...layerArrows(layer, names, outlook),
    ...marches,
    ...invasion,
    ...aim,
  ]) {
    arrows.set(`${arrow.from} ${arrow.to} ${arrow.kind}`, arrow);
  }

  function pick(fief: number) {
    session.mapEffects.clear();
    if (session.busy.value) return session.playback.skip();
    if (!aiming) {
      screen.selected.value = screen.selected.value === fief ? undefined : fief;
      return;
    }
    const target = aiming.option.targets?.find(({ to }) => to === fief);
    if (target && !target.closed) screen.draft.value = { ...aiming, to: fief };
    else notify(t(`reason.${target?.closed ?? "bad_target"}`), "warning");
  }

  return (
    <div class="game-map">
      <JapanMap
        fiefs={fiefs}
        active={here}
        selected={
          aiming?.to ?? screen.selected.value ?? (position.prompt?.kind === "order" ? null : position.prompt?.other)
        }
        action={actionOf(position, { target: aiming?.to, picked: aiming ? undefined : screen.selected.value, war })}
        spotlight={screen.spotlight.value}
        coveredBy={panels}
        arrows={[...arrows.values()]}
        effects={session.mapEffects.effects.value}
        season={position.view.season}
        onPick={pick}
      />
      <div class="layers">
        <fieldset class="tabs paper" aria-label={t("layers")}>
          {layers.map((name, i) => (
            <LayerTab key={name} name={name} shortcut={String(i + 1)} />
          ))}
        </fieldset>
        {layer !== "lords" && <p class="legend paper small">{t(`legend.${layer}`)}</p>}
      </div>
    </div>
  );
}

function LayerTab({ name, shortcut }: { name: Layer; shortcut: string }) {
  const { session, screen } = useGame();
  const tab = useRef<HTMLButtonElement>(null);
  const choose = () => (screen.layer.value = name);
  useKey(session.battle.value ? undefined : shortcut, tab, choose);
  return (
    <button
      ref={tab}
      type="button"
      aria-pressed={screen.layer.value === name}
      aria-keyshortcuts={shortcut}
      onClick={choose}
    >
      {t(`layer.${name}`)}
    </button>
  );
}
