import { useRef } from "preact/hooks";
import type { RulesOption } from "../../api/types";
import { type Command, commands, optionsOf, orderText, sections } from "../../model/game/commands";
import { draftCommand } from "../../model/game/orderDraft";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Button } from "../../ui/controls/Button";
import { useKey } from "../../ui/controls/keys";
import { AdviserButton } from "../advice/Adviser";
import { hasMoreTurns } from "./TurnBar";

export function CommandMenu({ menu }: { menu: RulesOption[] }) {
  const { session, screen, position, names } = useGame();
  const { repeat } = position;
  const planning = screen.planPrompt.value !== undefined;
  const playsNow = session.playsMoves && !planning;

  function choose(command: Command) {
    if (command === "map") screen.dialog.value = "land";
    else if (command === "pass") void session.answer({ prompt: "order", order: "pass" });
    else screen.draft.value = draftCommand(command, menu, screen.selected.value);
  }

  function whyClosed(command: Command): string | false {
    const options = optionsOf(command, menu);
    if (options.length === 0 && command !== "map") return t("plan.cannot");
    const reason = options.every(({ closed }) => closed) && options[0]?.closed;
    return reason ? t(`reason.${reason}`) : false;
  }

  const others = hasMoreTurns(position, session.steward);
  const passSeason = () => session.move({ auto: "season" });
  // In the season's last fief the button would only repeat Pass, but its key still works.
  const root = useRef<HTMLDivElement>(null);
  useKey(others || !playsNow ? undefined : ">", root, passSeason);
  return (
    <div ref={root} class="commands" data-actions>
      <div class="command-groups">
        {(Object.keys(sections) as (keyof typeof sections)[]).map((section) => (
          <section key={section} aria-label={t(`section.${section}`)}>
            <h3 class="heading">{t(`section.${section}`)}</h3>
            <div class="tiles">
              {sections[section].map((command) => (
                <Button
                  key={command}
                  classes="tile"
                  icon={command}
                  shortcut={commands[command].key}
                  hint={t(`about.${command}`)}
                  disabledReason={whyClosed(command)}
                  onClick={() => choose(command)}
                >
                  {t(`command.${command}`)}
                </Button>
              ))}
            </div>
          </section>
        ))}
      </div>
      <div class="shortcuts">
        {!planning && <AdviserButton />}
        {repeat && repeat.order !== "pass" && (
          <Button classes="repeat" icon="repeat" shortcut="r" onClick={() => session.answer(repeat)}>
            <span>{t("repeat", { order: orderText(repeat, names) })}</span>
          </Button>
        )}
        {others && playsNow && (
          <Button icon="pass" shortcut=">" hint={t("passSeason.hint")} onClick={passSeason}>
            <span>{t("passSeason")}</span>
          </Button>
        )}
      </div>
    </div>
  );
}
