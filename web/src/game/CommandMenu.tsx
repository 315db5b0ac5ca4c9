import type { AnswerForm, RulesOption } from "../api/client";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { type Command, commands, optionsOf, orderName, sections } from "./commands";
import { draftCommand } from "./draft";
import { Guide } from "./Guide";
import type { Names } from "./names";
import { useGame } from "./session";

/** "Grow, Gold 40", or "Move → Mino, Men 20". */
export function orderText(answer: AnswerForm, names: Names): string {
  const to = typeof answer.to === "number" ? ` → ${names.fief(answer.to)}` : "";
  const amounts = (["men", "gold", "rice", "arms", "ninja", "rate", "seasons"] as const)
    .filter((field) => answer[field])
    .map((field) => `${t(`amount.${field}`)} ${answer[field]}`);
  return [orderName(answer) + to, ...amounts].join(t("comma"));
}

export function CommandMenu({ menu }: { menu: RulesOption[] }) {
  const { session, position, names } = useGame();
  const { repeat, view } = position;

  function choose(command: Command) {
    if (command === "map") session.dialog.value = "land";
    else if (command === "pass") void session.answer({ prompt: "order", order: "pass" });
    else session.draft.value = draftCommand(command, menu, session.selected.value);
  }

  function whyClosed(command: Command): string | false {
    const options = optionsOf(command, menu);
    const reason = options.every(({ closed }) => closed) && options[0]?.closed;
    return reason ? t(`reason.${reason}`) : false;
  }

  const others = view.fiefs.some((fief, i) => fief.mine && i !== position.prompt?.fief && !view.acted.includes(i));
  return (
    <div class="commands">
      <Guide choose={choose} />
      <div class="dock">
        {(Object.keys(sections) as (keyof typeof sections)[]).map((section) => (
          <section key={section} aria-label={t(`section.${section}`)}>
            <h3 class="heading">{t(`section.${section}`)}</h3>
            <div class="tiles">
              {sections[section].map((command) => (
                <Button
                  key={command}
                  look="tile"
                  icon={command}
                  shortcut={commands[command].key}
                  hint={t(`about.${command}`)}
                  closed={whyClosed(command)}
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
        {repeat && repeat.order !== "pass" && (
          <Button icon="repeat" shortcut="r" onClick={() => session.answer(repeat)}>
            <span>{t("repeat", { order: orderText(repeat, names) })}</span>
          </Button>
        )}
        {others && (
          <Button icon="pass" shortcut=">" hint={t("passSeason.hint")} onClick={() => session.move({ auto: "season" })}>
            <span>{t("passSeason")}</span>
          </Button>
        )}
      </div>
    </div>
  );
}
