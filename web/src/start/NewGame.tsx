import { useEffect, useRef, useState } from "preact/hooks";
import type { Scenario } from "../api/client";
import { explain, nameOf, t } from "../i18n";
import { Awaited } from "../ui/Awaited";
import { Button } from "../ui/Button";
import { announce, complain, Notice, notify } from "../ui/notices";
import { Page } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { AbilityRoller } from "./AbilityRoller";
import { CampaignFields, RaceFields } from "./CampaignFields";
import { amend, amendPlayer, draft, hasBadSeed, mostPlayers, requestOf } from "./draft";
import { FiefFacts, LordHead } from "./FiefCard";
import { FiefPicker } from "./FiefPicker";
import { begin, rollAbilities } from "./games";
import { type Holding, holdingsOf, listScenarios, shelfVersion } from "./land";
import { OpponentSelect } from "./OpponentSelect";
import { FiefName } from "./parts";
import { rulesOf } from "./SettingFields";
import { useStarts } from "./useStarts";
import "./new-game.css";

export function NewGame() {
  return (
    <Page title={t("start.new")}>
      <Awaited version={shelfVersion.value} load={listScenarios}>
        {(scenarios) => <Setup scenarios={scenarios} />}
      </Awaited>
    </Page>
  );
}

const steps = ["campaign", "house"] as const;

function Setup({ scenarios }: { scenarios: Scenario[] }) {
  const game = draft.value;
  const { scenario, difficulty, players, turn } = game;
  const [step, setStep] = useState<(typeof steps)[number]>("campaign");
  const head = useRef<HTMLElement>(null);
  const act = useAction();
  const holdings = holdingsOf(scenarios, scenario);
  const chosen = holdings[players[turn]?.fief ?? -1];

  const { starts, problem } = useStarts(scenario, difficulty, rulesOf(game));

  useEffect(() => {
    head.current?.closest("main")?.scrollTo(0, 0);
  }, [step]);

  function pick(fief: number) {
    const holding = holdings[fief];
    const rival = players.findIndex((player, i) => player.fief === fief && i !== turn);
    if (!holding) return;
    setStep("house");
    if (rival >= 0) return notify(t("setup.taken", { fief: nameOf(holding), number: rival + 1 }), "warning");
    amendPlayer(turn, { fief });
    announce(t("setup.picked", { fief: nameOf(holding), lord: nameOf(holding.lord) }));
    if (!players[turn]?.abilities) roll().catch(complain);
  }

  async function roll(total?: number) {
    const abilities = await rollAbilities(total);
    amendPlayer(turn, { abilities });
    return abilities;
  }

  function next() {
    setStep("house");
    head.current?.querySelector<HTMLElement>("button:last-child")?.focus();
  }

  function start() {
    const waiting = players.findIndex(({ fief, abilities }) => fief === undefined || !abilities);
    if (waiting >= 0) {
      amend({ turn: waiting });
      notify(t("setup.waiting", { number: waiting + 1 }), "warning");
    } else if (players.every(({ bot }) => bot)) {
      notify(t("opponent.needPerson"), "warning");
    } else if (hasBadSeed(game)) {
      setStep("campaign");
      notify(t("problem.bad_seed"), "warning");
    } else {
      act(() => begin(requestOf(game)).then(() => amend({ name: "", seed: "" })));
    }
  }

  return (
    <div class={`workbench setup ${step}`}>
      <header ref={head} class="workbench-head washi">
        <h1>{t("start.new")}</h1>
        <div class="tabs">
          {steps.map((name) => (
            <button key={name} type="button" aria-pressed={name === step} onClick={() => setStep(name)}>
              {t(`setup.step.${name}`)}
            </button>
          ))}
        </div>
      </header>
      <FiefPicker game={game} holdings={holdings} starts={starts} onPick={pick} />
      <div key={step} class="workbench-side washi stack">
        {step === "campaign" ? (
          <>
            <CampaignFields scenarios={scenarios} />
            <RaceFields scenarios={scenarios} />
          </>
        ) : (
          <>
            <Players holdings={holdings} />
            {players.length > 1 && (
              <OpponentSelect value={players[turn]?.bot ?? ""} onChange={(bot) => amendPlayer(turn, { bot })} />
            )}
            {problem && <Notice tone="warning">{explain(problem)}</Notice>}
            {chosen ? (
              <>
                <LordHead holding={chosen} />
                <AbilityRoller abilities={players[turn]?.abilities} onRoll={roll} />
                <FiefFacts holding={chosen} holdings={holdings} starts={starts} difficulty={difficulty} />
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
      <footer class="workbench-foot washi">
        {step === "campaign" ? (
          <Button key="next" look="primary large" onClick={next}>
            {t("setup.next")}
          </Button>
        ) : (
          <Button key="begin" look="danger large" icon="flag" onClick={start}>
            {chosen && players.length === 1 ? t("setup.beginAs", { lord: nameOf(chosen.lord) }) : t("setup.begin")}
          </Button>
        )}
      </footer>
    </div>
  );
}

function Players({ holdings }: { holdings: Holding[] }) {
  const { players, turn } = draft.value;
  const several = players.length > 1;
  return (
    <fieldset class="row setup-players" aria-label={t("setup.players")}>
      {players.map(({ fief = -1 }, i) => (
        <Button key={i} pressed={i === turn} onClick={() => amend({ turn: i })}>
          {t("setup.player", { number: i + 1 })} {several && <FiefName holding={holdings[fief]} />}
        </Button>
      ))}
      <Button
        look="quiet"
        icon="plus"
        hint={t("setup.add.about")}
        closed={players.length >= mostPlayers && t("setup.add.about")}
        onClick={() => amend({ players: [...players, {}], turn: players.length })}
      >
        {t("setup.add")}
      </Button>
      {several && (
        <Button
          look="quiet"
          icon="minus"
          onClick={() => amend({ players: players.toSpliced(turn, 1), turn: Math.max(0, turn - 1) })}
        >
          {t("setup.remove", { number: turn + 1 })}
        </Button>
      )}
    </fieldset>
  );
}
