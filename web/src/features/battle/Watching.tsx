import type { ComponentChildren } from "preact";
import { pace } from "../../model/app/settings";
import { otherSide, type Scene, sides } from "../../model/game/battleScene";
import { t } from "../../model/i18n";
import { paceFactors } from "../../model/session/battlePlayback";
import { useGame } from "../../model/session/context";
import { Button, IconButton } from "../../ui/controls/Button";
import { useLogLines } from "./BattleLog";

const nextPace = { slow: "normal", normal: "fast", fast: "slow", off: "slow" } as const;

/** The move being shown, and the controls of the playback. */
export function Playback({ scene }: { scene: Scene }) {
  const { playback } = useGame().session;
  const [line] = useLogLines(scene, 1);
  const paused = playback.paused.value;
  const speed = 1 / (paceFactors[pace.value] || paceFactors.fast);
  return (
    <>
      <p class="battle-question" data-question>
        {t(paused ? "playback.paused" : "playback.playing")}
      </p>
      <div class="battle-note">
        <p>{line?.text}</p>
      </div>
      <div class="battle-actions" data-actions>
        {/* It stands where Pass does, so that one click too many does no harm. */}
        <Button shortcut="Escape" onClick={() => playback.skip()}>
          {t("battle.skip")}
        </Button>
        <IconButton icon="stepBack" label={t("playback.back")} shortcut="[" onClick={() => playback.control("back")} />
        <IconButton
          icon={paused ? "play" : "pause"}
          label={t(paused ? "playback.play" : "playback.pause")}
          shortcut="k"
          onClick={() => playback.control(paused ? "play" : "pause")}
        />
        <IconButton icon="stepOn" label={t("playback.on")} shortcut="]" onClick={() => playback.control("on")} />
        <Button
          classes="quiet speed"
          label={t("playback.speed", { speed })}
          hint={t("playback.speed", { speed })}
          onClick={() => (pace.value = nextPace[pace.value])}
        >
          {speed}×
        </Button>
        {playback.hasMore.value && (
          <Button shortcut=">" onClick={() => playback.skip("all")}>
            {t("battle.skipAll")}
          </Button>
        )}
      </div>
    </>
  );
}

/** While another player must answer, it names him, or offers to hand over if he shares this screen. */
export function Waiting() {
  const { session, position, names } = useGame();
  const lord = names.seatLord(position.awaited);
  return (
    <>
      <p class="battle-question" role="status" data-question>
        {t("online.awaiting", { name: lord })}
      </p>
      {session.holds(position.awaited) && (
        <div class="battle-actions" data-actions>
          <Button classes="primary" shortcut="Enter" onClick={() => session.open(position.awaited)}>
            {t("turnPanel.handOver", { lord })}
          </Button>
        </div>
      )}
    </>
  );
}

export interface ResultActions {
  /** They replace Continue and Fight again. */
  resultActions?: ComponentChildren;
  /** They follow those. */
  moreResultActions?: ComponentChildren;
}

export function Result({ scene, resultActions, moreResultActions }: ResultActions & { scene: Scene }) {
  const { session, position, names } = useGame();
  const { playback } = session;
  const { winner = "defender", ending = "time", days = 0 } = scene.result ?? {};
  const [won, lost] = [scene[winner].person, scene[otherSide(winner)].person];
  const opening = playback.log.value.find((event) => event.kind === "battle_opened");
  const headline = names.isMe(won)
    ? t("battle.victory")
    : names.isMe(lost)
      ? t("battle.defeat")
      : t("battle.wins", { lord: names.person(won) });
  // The position is still the one from before the last move, so its battle is this one only if the player fought in it.
  const canRetry = session.playsMoves && position.can_rewind && position.prompt?.unit && playback.showsLive.value;
  return (
    <>
      <div class="battle-question" role="alert" data-question>
        <h2 class={names.isMe(lost) ? "loss" : undefined}>{headline}</h2>
        <p>{t(`ending.${ending}`, { loser: names.person(lost) })}</p>
      </div>
      <div class="battle-note">
        <p class="muted">
          {t("battle.lasted", { days })}{" "}
          {opening &&
            sides
              .map((side, i) =>
                t("battle.left", {
                  lord: names.person(scene[side].person),
                  left: Math.max(0, scene[side].men),
                  men: opening.data.stores[i]?.men ?? 0,
                }),
              )
              .join(" ")}
        </p>
      </div>
      <div class="battle-actions" data-actions>
        {resultActions ?? (
          <>
            <Button classes="primary" focused shortcut="Enter" onClick={() => playback.skip()}>
              {t("continue")}
            </Button>
            {canRetry && opening && (
              <Button shortcut="g" hint={t("battle.againHint")} onClick={() => session.fightAgain(opening.id)}>
                {t("battle.again")}
              </Button>
            )}
          </>
        )}
        <IconButton icon="stepBack" label={t("playback.back")} shortcut="[" onClick={() => playback.control("back")} />
        <IconButton icon="repeat" label={t("playback.restart")} onClick={() => playback.control("restart")} />
        {moreResultActions}
      </div>
    </>
  );
}
