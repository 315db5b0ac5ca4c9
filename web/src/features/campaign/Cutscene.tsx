import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { showsScenes } from "../../model/app/settings";
import { firstId, type Happening, isUndecided, lastId, partiesOf } from "../../model/game/happenings";
import { isOwnOrder } from "../../model/game/importance";
import type { Names } from "../../model/game/names";
import { dateOf, t } from "../../model/i18n";
import { paragraph } from "../../model/i18n/paragraph";
import { useGame } from "../../model/session/context";
import type { Cutscene } from "../../model/session/cutscenes";
import { Icon } from "../../ui/art/Icon";
import { Portrait } from "../../ui/art/Portrait";
import { Button } from "../../ui/controls/Button";
import { Check } from "../../ui/controls/fields";
import { useKey } from "../../ui/controls/keys";
import { CutsceneArt } from "./CutsceneArt";
import { sceneIcons } from "./digest";
import { accountOf, kindOf, reasonsOf, titleOf, toneOf } from "./happeningText";
import "./cutscene.css";

export function SceneSetting() {
  return <Check label={t("scene.setting")} value={showsScenes.value} onChange={(on) => (showsScenes.value = on)} />;
}

/** The scene of a great event, over the map. */
export function CutsceneCard({ scene }: { scene: Cutscene }) {
  // Each scene is a new card, so that it makes its entrance.
  return <Card key={`${firstId(scene.happening)} ${lastId(scene.happening)}`} {...scene} />;
}

/** Whose portraits stand on the left and on the right. */
function castOf(happening: Happening, names: Names): [number, number] {
  const { winner, loser } = partiesOf(happening);
  const { treachery, war, unrest } = happening;
  if (treachery?.stage === "succeeded") return [treachery.heir, treachery.lord];
  if (!war && isOwnOrder(happening, names)) return [names.me, loser];
  return [winner, loser < 0 && !war && unrest ? names.me : loser];
}

function Card({ happening, time, comesFirst, more }: Cutscene) {
  const { session, screen, position, names } = useGame();
  const { cutscenes, mapEffects } = session;
  const card = useRef<HTMLElement>(null);
  const id = useId();
  const isStewards = session.steward.running.value && !comesFirst;

  useLayoutEffect(() => {
    const { fief, fiefs, war } = happening;
    const around = position.scenario.fiefs[fief]?.neighbours ?? [];
    const places = [...new Set([fief, war?.source ?? -1, ...fiefs, ...around])].filter((place) => place >= 0);
    screen.spotlight.value = places;
    mapEffects.mark(happening);
    return () => {
      if (screen.spotlight.value !== places) return;
      screen.spotlight.value = undefined;
      mapEffects.clear();
    };
  }, []);
  useEffect(() => {
    const timer = isStewards ? setTimeout(() => cutscenes.next(), time) : undefined;
    return () => clearTimeout(timer);
  }, [isStewards]);
  // Escape stops the steward.
  useKey(isStewards ? undefined : "Escape", card, () => cutscenes.next("all"));

  const kind = kindOf(happening);
  const [left, right] = castOf(happening, names);
  const { year, season } = happening.events.at(-1) ?? happening.events[0];
  const reasons = reasonsOf(happening, names);
  return (
    <section
      ref={card}
      class={`cutscene dark-surface ${kind} ${toneOf(happening, names) ?? ""} ${isStewards ? "in-passing" : ""}`}
      aria-labelledby={id}
      data-covers-map
    >
      <CutsceneArt
        kind={kind}
        houses={[left, right].map((person) => (person >= 0 ? names.house(person) : undefined))}
      />
      <Actor person={left} side="left" happening={happening} year={year} />
      <header>
        <p class="small muted">
          <Icon name={sceneIcons[kind]} size={16} /> {dateOf(year, season)}
        </p>
        <h2 id={id}>{titleOf(happening, names)}</h2>
      </header>
      <Actor person={right} side="right" happening={happening} year={year} />
      <div class="cutscene-text">
        <p>{paragraph(accountOf(happening, names))}</p>
        {reasons.length > 0 && <p class="small muted">{paragraph(reasons)}</p>}
        <Spoils happening={happening} />
      </div>
      <div class="row cutscene-buttons">
        {more > 0 && (
          <Button classes="quiet" onClick={() => cutscenes.next("all")}>
            {t("scene.skipAll", { count: more + 1 })}
          </Button>
        )}
        <Button
          classes="primary"
          focused={comesFirst && !session.connection}
          shortcut={isStewards ? undefined : "Enter"}
          onClick={() => cutscenes.next()}
        >
          {t(isUndecided(happening) ? "scene.toBattle" : "continue")}
        </Button>
      </div>
      {time !== undefined && <div class="cutscene-timer" style={{ animationDuration: `${time}ms` }} />}
    </section>
  );
}

interface ActorProps {
  person: number;
  side: "left" | "right";
  happening: Happening;
  year: number;
}

function Actor({ person, side, happening, year }: ActorProps) {
  const { names } = useGame();
  if (person < 0) return null;
  const isDead = happening.death?.person === person;
  const age = names.age(person, year);
  return (
    <figure class={`cutscene-actor ${side} ${isDead ? "dead" : ""}`}>
      <Portrait {...names.portrait(person)} size={128} />
      <figcaption class="small">
        {names.person(person)}
        {isDead && <span class="muted">{age === undefined ? t("scene.dead") : t("scene.diedAt", { age })}</span>}
      </figcaption>
    </figure>
  );
}

/** What the seat has now, after it has won or lost land. */
function Spoils({ happening }: { happening: Happening }) {
  const { position, names } = useGame();
  const { fiefs } = position.view;
  const held = fiefs.filter(({ mine }) => mine).length;
  const changesLand =
    happening.treachery?.stage === "succeeded" || (happening.fiefs.length > 0 && kindOf(happening) !== "assassination");
  if (!changesLand || !toneOf(happening, names) || held === 0) return null;
  const won = happening.fiefs.includes(happening.fief) ? fiefs[happening.fief] : undefined;
  return (
    <p class="row small">
      <span class="chip">{t("scene.holding", { held, all: fiefs.length })}</span>
      {won?.mine && won.own && (
        <span class="chip">
          {t("scene.stores", { fief: names.fief(happening.fief) })}
          {(["men", "gold", "rice"] as const).map((name) => (
            <span key={name}>
              <Icon name={name} size={15} label={t(`figure.${name}`)} /> <b>{won.values[name]}</b>
            </span>
          ))}
        </span>
      )}
    </p>
  );
}
