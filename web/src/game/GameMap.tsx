import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { JapanMap, type MapArrow, type MapFief } from "../map/JapanMap";
import { useKey } from "../ui/keys";
import { notify } from "../ui/notices";
import { mapTexts } from "../ui/Page";
import { useSize } from "../useSize";
import { type Draft, openTargets } from "./draft";
import { type Layer, layerArrows, layers, paintFiefs } from "./layers";
import type { Names } from "./names";
import { warInProgress } from "./news";
import { useGame } from "./session";

const arrowKinds: Partial<Record<Draft["option"]["order"], MapArrow["kind"]>> = {
  war: "attack",
  pact: "pact",
  marry: "marriage",
  ninja: "threat",
  bribe: "threat",
};

const narrowMap = 640;
const smallLand = 20;

/** On a phone, the fief whose turn it is; on a large map, the whole realm; otherwise everything. */
function inFocus({ position }: Names, width: number): number[] {
  const { view, scenario, prompt } = position;
  const mine = view.fiefs.flatMap((fief, i) => (fief.mine ? [i] : []));
  const around = (fiefs: number[]) => [...new Set(fiefs.flatMap((i) => [i, ...(scenario.fiefs[i]?.neighbours ?? [])]))];
  if (width < narrowMap) return around(prompt ? [prompt.fief] : mine);
  return view.fiefs.length > smallLand ? around(around(mine)).sort() : [];
}

export function GameMap() {
  const { session, position, names } = useGame();
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useSize(frame);
  const [draft, layer, outlook] = [session.draft.value, session.layer.value, session.outlook.value];
  const here = position.prompt?.fief;
  const aiming = draft?.option.targets && !draft.option.closed ? draft : undefined;

  // Whoever is choosing whom to attack wants to see their men.
  const counted = aiming?.option.order === "war" ? paintFiefs("armies", names, outlook) : [];
  const fiefs = paintFiefs(layer, names, outlook).map((fief, i): MapFief => {
    if (!aiming || i === here) return fief;
    const open = openTargets(aiming.option).some(({ to }) => to === i);
    return open ? { ...fief, mark: "target", badge: counted[i]?.badge ?? fief.badge } : { ...fief, mark: "dim" };
  });

  const arrows = new Map<string, MapArrow>();
  const aim: MapArrow[] =
    aiming?.to !== undefined && here !== undefined
      ? [{ from: here, to: aiming.to, kind: arrowKinds[aiming.option.order] ?? "march" }]
      : [];
  const war = warInProgress(session.news.value)?.data;
  const invasion: MapArrow[] = war && war.source >= 0 ? [{ from: war.source, to: war.target, kind: "attack" }] : [];
  const marches = session.spectacle.marches.value;
  for (const arrow of [...layerArrows(layer, names, outlook), ...marches, ...invasion, ...aim]) {
    arrows.set(`${arrow.from} ${arrow.to} ${arrow.kind}`, arrow);
  }

  function pick(fief: number) {
    session.spectacle.clear();
    if (session.busy.value) return session.stage.skip();
    if (!aiming) {
      session.selected.value = session.selected.value === fief ? undefined : fief;
      return;
    }
    const target = aiming.option.targets?.find(({ to }) => to === fief);
    if (target && !target.closed) session.draft.value = { ...aiming, to: fief };
    else notify(t(`reason.${target?.closed ?? "bad_target"}`), "warning");
  }

  return (
    <div ref={frame} class="game-map">
      <JapanMap
        fiefs={fiefs}
        texts={mapTexts()}
        active={here}
        selected={
          aiming?.to ?? session.selected.value ?? (position.prompt?.kind === "order" ? null : position.prompt?.other)
        }
        focus={width > 0 ? inFocus(names, width) : []}
        arrows={[...arrows.values()]}
        effects={session.spectacle.effects.value}
        season={position.view.season}
        onPick={pick}
      />
      <div class="layers">
        <fieldset class="tabs washi" aria-label={t("layers")}>
          {layers.map((name, i) => (
            <LayerTab key={name} name={name} shortcut={String(i + 1)} />
          ))}
        </fieldset>
        {layer !== "lords" && <p class="legend washi small">{t(`legend.${layer}`)}</p>}
      </div>
    </div>
  );
}

function LayerTab({ name, shortcut }: { name: Layer; shortcut: string }) {
  const { session } = useGame();
  const tab = useRef<HTMLButtonElement>(null);
  const choose = () => (session.layer.value = name);
  useKey(session.battle.value ? undefined : shortcut, tab, choose);
  return (
    <button
      ref={tab}
      type="button"
      aria-pressed={session.layer.value === name}
      aria-keyshortcuts={shortcut}
      onClick={choose}
    >
      {t(`layer.${name}`)}
    </button>
  );
}
