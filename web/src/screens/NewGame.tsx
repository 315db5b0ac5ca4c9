import { useEffect, useRef, useState } from "preact/hooks";
import type { Scenario } from "../api/types";
import { AbilityRoller } from "../features/setup/AbilityRoller";
import { CampaignFields, LocalGameFields } from "../features/setup/CampaignFields";
import { FiefPicker } from "../features/setup/FiefPicker";
import { OpponentSelect } from "../features/setup/OpponentSelect";
import { FiefName } from "../features/setup/parts";
import { LordHead, StartFacts } from "../features/setup/StartFacts";
import { HardStart } from "../features/setup/StrategistNotes";
import { useStarts } from "../features/setup/useStarts";
import { explain, nameOf, t } from "../model/i18n";
import {
  gameSetup,
  hasBadSeed,
  maxPlayers,
  requestOf,
  seedOf,
  updatePlayer,
  updateSetup,
} from "../model/setup/gameSetup";
import { rollPlayer, startGame } from "../model/setup/games";
import { listScenarios, type StartFief, scenariosVersion, startFiefsOf } from "../model/setup/scenarios";
import { rulesOf } from "../model/setup/setting";
import { Button } from "../ui/controls/Button";
import { Loader } from "../ui/controls/Loader";
import { announce, Notice, notify, showError } from "../ui/controls/notices";
import { Page } from "../ui/controls/Page";
import { useAction } from "../ui/controls/useAction";
import "../features/setup/new-game.css";

export function NewGame() {
  return (
    <Page title={t("start.new")}>
      <Loader version={scenariosVersion.value} load={listScenarios}>
        {(scenarios) => <Setup scenarios={scenarios} />}
      </Loader>
    </Page>
  );
}

const steps = ["campaign", "house"] as const;

function Setup({ scenarios }: { scenarios: Scenario[] }) {
  const game = gameSetup.value;
  const { scenario, difficulty, players, turn } = game;
  const [step, setStep] = useState<(typeof steps)[number]>("campaign");
  const head = useRef<HTMLElement>(null);
  const act = useAction();
  const startFiefs = startFiefsOf(scenarios, scenario);
  const chosen = startFiefs[players[turn]?.fief ?? -1];

  const { starts, problem } = useStarts(scenario, difficulty, rulesOf(game));

  useEffect(() => {
    head.current?.closest("main")?.scrollTo(0, 0);
  }, [step]);

  // A lord is rolled once his fief is picked, and again after a seed is typed.
  const unrolled = step === "house" ? players.findIndex(({ fief, abilities }) => fief !== undefined && !abilities) : -1;
  useEffect(() => {
    if (unrolled >= 0) rollPlayer(unrolled).catch(showError);
  }, [unrolled, players[unrolled]?.fief, seedOf(game)]);

  function pick(fief: number) {
    const startFief = startFiefs[fief];
    const rival = players.findIndex((player, i) => player.fief === fief && i !== turn);
    if (!startFief) return;
    setStep("house");
    if (rival >= 0) return notify(t("setup.taken", { fief: nameOf(startFief), number: rival + 1 }), "warning");
    updatePlayer(turn, { fief });
    announce(t("setup.picked", { fief: nameOf(startFief), lord: nameOf(startFief.lord) }));
  }

  function next() {
    setStep("house");
    head.current?.querySelector<HTMLElement>("button:last-child")?.focus();
  }

  function start() {
    const waiting = players.findIndex(({ fief, abilities }) => fief === undefined || !abilities);
    if (waiting >= 0) {
      updateSetup({ turn: waiting });
      notify(t("setup.waiting", { number: waiting + 1 }), "warning");
    } else if (players.every(({ bot }) => bot)) {
      notify(t("opponent.needPerson"), "warning");
    } else if (hasBadSeed(game)) {
      setStep("campaign");
      notify(t("problem.bad_seed"), "warning");
    } else {
      act(() => startGame(requestOf(game)).then(() => updateSetup({ name: "", seed: "" })));
    }
  }

  return (
    <div class={`split-view setup ${step}`}>
      <header ref={head} class="split-head paper">
        <h1>{t("start.new")}</h1>
        <div class="tabs">
          {steps.map((name) => (
            <button key={name} type="button" aria-pressed={name === step} onClick={() => setStep(name)}>
              {t(`setup.step.${name}`)}
            </button>
          ))}
        </div>
      </header>
      <FiefPicker game={game} startFiefs={startFiefs} starts={starts} onPick={pick} />
      <div key={step} class="split-side paper stack">
        {step === "campaign" ? (
          <>
            <CampaignFields scenarios={scenarios} />
            <LocalGameFields scenarios={scenarios} />
          </>
        ) : (
          <>
            <Players startFiefs={startFiefs} />
            {players.length > 1 && (
              <OpponentSelect value={players[turn]?.bot ?? ""} onChange={(bot) => updatePlayer(turn, { bot })} />
            )}
            {problem && <Notice tone="warning">{explain(problem)}</Notice>}
            {chosen ? (
              <>
                <LordHead startFief={chosen} />
                <AbilityRoller abilities={players[turn]?.abilities} onRoll={(total) => rollPlayer(turn, total)} />
                <HardStart
                  start={{ scenario: game.scenario, fief: chosen.index, difficulty }}
                  startFiefs={startFiefs}
                />
                <StartFacts startFief={chosen} startFiefs={startFiefs} starts={starts} difficulty={difficulty} />
              </>
            ) : (
              <div class="setup-empty">
                <h2>{t("setup.pick")}</h2>
                <p class="muted">{t("setup.pick.about")}</p>
              </div>
            )}
          </>
        )}
      </div>
      <footer class="split-foot paper">
        {step === "campaign" ? (
          <Button key="next" classes="primary large" onClick={next}>
            {t("setup.next")}
          </Button>
        ) : (
          <Button key="begin" classes="danger large" icon="flag" onClick={start}>
            {chosen && players.length === 1 ? t("setup.beginAs", { lord: nameOf(chosen.lord) }) : t("setup.begin")}
          </Button>
        )}
      </footer>
    </div>
  );
}

function Players({ startFiefs }: { startFiefs: StartFief[] }) {
  const { players, turn } = gameSetup.value;
  const several = players.length > 1;
  return (
    <fieldset class="row setup-players" aria-label={t("setup.players")}>
      {players.map(({ fief = -1 }, i) => (
        <Button key={i} pressed={i === turn} onClick={() => updateSetup({ turn: i })}>
          {t("setup.player", { number: i + 1 })} {several && <FiefName startFief={startFiefs[fief]} />}
        </Button>
      ))}
      <Button
        classes="quiet"
        icon="plus"
        hint={t("setup.add.about")}
        disabledReason={players.length >= maxPlayers && t("setup.add.about")}
        onClick={() => updateSetup({ players: [...players, {}], turn: players.length })}
      >
        {t("setup.add")}
      </Button>
      {several && (
        <Button
          classes="quiet"
          icon="minus"
          onClick={() => updateSetup({ players: players.toSpliced(turn, 1), turn: Math.max(0, turn - 1) })}
        >
          {t("setup.remove", { number: turn + 1 })}
        </Button>
      )}
    </fieldset>
  );
}
