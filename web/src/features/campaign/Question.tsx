import { useState } from "preact/hooks";
import type { ViewPrompt } from "../../api/types";
import { halfOf, within } from "../../model/game/range";
import { t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Portrait } from "../../ui/art/Portrait";
import { Amount } from "../../ui/controls/Amount";
import { Button } from "../../ui/controls/Button";
import { Notice } from "../../ui/controls/notices";
import { AdviserButton } from "../advice/Adviser";

/** The slider's first value when a player names a price. */
const openingPrice = 100;

/** Every prompt that is neither an order nor part of a battle. */
export function Question({ prompt }: { prompt: ViewPrompt }) {
  const { session, position, names } = useGame();
  const { kind, gold } = prompt;
  const range = [1, gold] as const;
  const [sum, setSum] = useState(kind === "price" ? openingPrice : halfOf(range));
  if (kind === "order" || kind === "deploy" || kind === "unit") return null;

  const other = names.ownerOf(prompt.other);
  const namesSum = kind === "bid" || kind === "price";
  const treasury = position.view.fiefs[prompt.fief]?.values.gold ?? 0;
  const tie = prompt.tie === "marry" ? "marriage" : "pact";
  const words = {
    fief: names.fief(prompt.fief),
    other: names.fief(prompt.other),
    lord: names.person(other),
    gold,
    tie: t(`tie.${tie}`),
  };
  const reply = (accept: boolean) =>
    session.answer(namesSum ? { prompt: kind, gold: accept ? sum : 0 } : { prompt: kind, accept });
  const closed =
    (namesSum && !within(sum, range) && t("reason.range", { min: 1, max: gold })) ||
    (kind === "pay" && gold > treasury && t("ask.tooExpensive", { gold: treasury }));

  return (
    <section class="question stack" aria-label={t(`ask.${kind}.title`)}>
      <h3 class="heading">{t(`ask.${kind}.title`)}</h3>
      <div class="speech" role="alert" data-question>
        {other >= 0 && <Portrait {...names.portrait(other)} size={64} />}
        <p>{t(`ask.${kind}`, words)}</p>
      </div>
      {prompt.tie && <p class="help small muted">{t(`tie.${tie}.help`)}</p>}
      {kind === "bid" && <p class="help small muted">{t("ask.bid.help")}</p>}
      {kind === "appease" && (
        <Notice tone={prompt.would_calm ? "good" : "warning"}>
          {t(prompt.would_calm ? "ask.wouldCalm" : "ask.wouldFail")}
        </Notice>
      )}
      {namesSum && <Amount label={t("amount.gold")} main range={range} value={sum} onChange={setSum} />}
      {closed && <Notice tone="warning">{closed}</Notice>}
      <div class="order-buttons paper" data-actions>
        <AdviserButton />
        <Button shortcut="n" onClick={() => reply(false)}>
          {t(`ask.${kind}.no`)}
        </Button>
        {/* Declining a pact costs drive, and agreeing to what cannot be paid does not. */}
        {kind === "pay" && closed ? (
          <Button classes="primary" shortcut="y" onClick={() => reply(true)}>
            {t("ask.pleadPoverty")}
          </Button>
        ) : (
          <Button
            classes="primary"
            shortcut={namesSum ? "Enter" : "y"}
            disabledReason={closed}
            onClick={() => reply(true)}
          >
            {t(`ask.${kind}.yes`)}
          </Button>
        )}
      </div>
    </section>
  );
}
