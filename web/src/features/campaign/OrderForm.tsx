import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RulesOption } from "../../api/types";
import { type Order, optionsOf, orderHelp, orderName } from "../../model/game/commands";
import { answerOf, type Draft, draftOption, mixOf, slidersOf } from "../../model/game/orderDraft";
import { within } from "../../model/game/range";
import { explain, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Icon } from "../../ui/art/Icon";
import { Amount } from "../../ui/controls/Amount";
import { Button } from "../../ui/controls/Button";
import { useKey } from "../../ui/controls/keys";
import { Notice } from "../../ui/controls/notices";
import { useFetch } from "../../ui/controls/useFetch";
import { fiefLabel } from "./layers";
import { MixEditor } from "./MixEditor";
import { Preview } from "./Preview";
import { useSuggestedArmy } from "./useSuggestedArmy";

const withoutPreview: Order[] = ["vassals", "grant", "rest", "watch", "quit"];
/** Lets a dragged slider send a few requests a second, not sixty. */
const previewDelay = 30;

export function OrderForm({ draft }: { draft: Draft }) {
  const { session, screen, position } = useGame();
  const { option, command } = draft;
  const form = useRef<HTMLFormElement>(null);
  const change = (part: Partial<Draft>) => (screen.draft.value = { ...draft, ...part });
  const { army, ...suggestion } = useSuggestedArmy(draft);
  const awaitsArmy = suggestion.loading && draft.amounts.men === undefined;
  const sliders = slidersOf({ ...draft, army }, position);
  const answer = awaitsArmy ? undefined : answerOf({ ...draft, army }, position);
  const planning = screen.planPrompt.value;

  const preview = useFetch(
    JSON.stringify([position.revision, answer]),
    async (signal) => {
      if (!answer || withoutPreview.includes(option.order)) return undefined;
      const asSuggested = !suggestion.loading && !draft.lead && answer.men === army?.men && answer.rice === army?.rice;
      if (asSuggested && suggestion.preview) return { option, preview: suggestion.preview };
      const proposal = { revision: position.revision, answer, fief: planning?.fief };
      return { option, preview: await session.api.preview(position.view.seat, proposal, signal) };
    },
    previewDelay,
  );

  // Tax and Assign open on the present figures. That they change nothing yet is no cause for a warning.
  const isEdited = draft.mix !== undefined || Object.keys(draft.amounts).length > 0;
  const outOfRange = sliders.find(({ field, value, range }) => field !== "rifles" && !within(value, range));
  const disabledReason =
    (option.closed && t(`reason.${option.closed}`)) ||
    (outOfRange && t("reason.range", { min: outOfRange.range[0], max: outOfRange.range[1] })) ||
    (!answer && t(awaitsArmy ? "form.choosingArmy" : "form.pickTarget")) ||
    (preview.problem?.status === 422 && explain(preview.problem));

  async function give() {
    if (answer && (await session.answer(answer, draft.standing)) && option.order === "vassals")
      screen.dialog.value = "realm";
  }

  useLayoutEffect(() => {
    if (!form.current?.contains(document.activeElement)) form.current?.focus({ preventScroll: true });
  }, [command, orderName(option), option.policy]);
  // After a pick on the map, the focus returns to the form.
  useLayoutEffect(() => {
    if (document.activeElement?.closest(".game-map")) focusAmount(form.current);
  }, [draft]);
  // Typing replaces the suggested army, as it does any other amount that the player has not set.
  useLayoutEffect(() => {
    const box = form.current?.querySelector<HTMLInputElement>("[type=number]");
    if (box === document.activeElement && draft.amounts.men === undefined) box?.select();
  }, [army]);

  return (
    <form
      ref={form}
      class="order"
      tabIndex={-1}
      aria-label={t(`command.${command}`)}
      noValidate
      onSubmit={(event) => event.preventDefault()}
    >
      <div class="order-fields" data-actions>
        <h3 data-question>
          <Icon name={command} size={24} /> {t(`command.${command}`)}
          {(planning || option.free) && <span class="chip">{t(planning ? "plan.make" : "form.free")}</span>}
        </h3>
        <Variants draft={draft} />
        {option.targets && !option.closed && <TargetPicker draft={draft} onGive={give} />}
        {!option.closed &&
          sliders.map(({ field, range, value }, i) =>
            field === "rifles" ? (
              <MixEditor
                key={field}
                mix={mixOf(draft, position)}
                maxRifles={range[1]}
                onChange={(mix) => change({ mix })}
              />
            ) : (
              <Amount
                key={`${orderName(option)} ${field}`}
                label={t(`amount.${field}`)}
                main={i === 0}
                {...{ range, value }}
                onChange={(amount) => change({ amounts: { ...draft.amounts, [field]: amount } })}
              />
            ),
          )}
        {!option.closed && <Switches draft={draft} change={change} />}
      </div>
      <div class="order-notes">
        <div class="order-outcome" aria-live="polite" aria-busy={preview.loading}>
          {disabledReason ? (
            <Notice tone={option.closed || (answer && isEdited) || outOfRange ? "warning" : "info"}>
              {disabledReason}
            </Notice>
          ) : (
            preview.data?.option === option && <Preview preview={preview.data.preview} draft={draft} />
          )}
        </div>
        <p class="help small muted">{orderHelp(option)}</p>
      </div>
      <div class="order-buttons paper" data-actions>
        <Button shortcut="Escape" onClick={() => (screen.draft.value = undefined)}>
          {t("back")}
        </Button>
        {command === "other" && session.playsMoves && (
          <Button onClick={() => (screen.dialog.value = "menu")}>{t("form.settings")}</Button>
        )}
        <Button
          classes={option.order === "war" || option.order === "quit" ? "danger" : "primary"}
          shortcut="Enter"
          disabledReason={disabledReason}
          onClick={give}
        >
          {t(
            !session.playsMoves
              ? "analysis.add"
              : planning
                ? "plan.confirm"
                : confirmation(option, position.view.watch),
          )}
        </Button>
      </div>
    </form>
  );
}

/** Without an amount, or on a phone, whose keyboard would cover it, the form itself takes the focus. */
function focusAmount(form: HTMLFormElement | null) {
  const box = matchMedia("(pointer: coarse)").matches ? null : form?.querySelector<HTMLInputElement>("[type=number]");
  (box ?? form)?.focus({ preventScroll: true });
  box?.select();
}

function confirmation({ order }: RulesOption, watching: boolean) {
  if (order === "watch") return watching ? "form.watchOff" : "form.watchOn";
  if (order === "war") return "form.march";
  return order === "quit" ? "form.quit" : "form.give";
}

function Variants({ draft }: { draft: Draft }) {
  const { screen, position } = useGame();
  const group = useRef<HTMLFieldSetElement>(null);
  const options = optionsOf(draft.command, position.prompt?.menu ?? []);
  const choose = (option = draft.option) => (screen.draft.value = draftOption(draft.command, option, draft.to));
  const step = (by: number) => () => choose(options.at((options.indexOf(draft.option) + by) % options.length));
  useKey("]", group, step(1));
  useKey("[", group, step(-1));
  if (options.length < 2) return null;
  return (
    <fieldset ref={group} class="variants" aria-label={t("form.variants")}>
      {options.map((option) => (
        <label key={orderName(option)} class={option.closed ? "choice closed" : "choice"}>
          <input type="radio" name="variant" checked={option === draft.option} onChange={() => choose(option)} />
          {option.policy ? t(`policy.${option.policy}`) : orderName(option)}
        </label>
      ))}
    </fieldset>
  );
}

/** The same choice as a click on the map, for the keyboard and for fiefs that are far away. */
function TargetPicker({ draft, onGive }: { draft: Draft; onGive: () => void }) {
  const { screen, names } = useGame();
  const select = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    if (draft.to === undefined && !matchMedia("(pointer: coarse)").matches)
      select.current?.focus({ preventScroll: true });
  }, [orderName(draft.option)]);
  // Typing letters searches the list. Once the arrow keys have been used, letters are the form's shortcuts again.
  const [arrowed, setArrowed] = useState(false);
  function onKeyDown(event: KeyboardEvent) {
    if (event.key.startsWith("Arrow")) setArrowed(true);
    if (draft.to === undefined) return;
    if (/^\d$/.test(event.key)) focusAmount(select.current?.form ?? null);
    if (event.key !== "Enter") return;
    event.preventDefault();
    onGive();
  }
  return (
    <label class="target">
      <strong>{t("form.target")}</strong>
      <select
        ref={select}
        value={draft.to ?? ""}
        data-arrowed={arrowed || undefined}
        onChange={(event) => (screen.draft.value = { ...draft, to: Number(event.currentTarget.value) })}
        onKeyDown={onKeyDown}
      >
        <option value="" disabled>
          {t("form.noTarget")}
        </option>
        {draft.option.targets?.map(({ to, closed }) => (
          <option key={to} value={to} disabled={closed !== undefined}>
            {fiefLabel(names, to)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SwitchProps {
  label: string;
  hint: string;
  shortcut: string;
  checked: boolean;
  closed?: string;
  onChange: (checked: boolean) => void;
}

function Switch({ label, hint, shortcut, checked, closed, onChange }: SwitchProps) {
  const box = useRef<HTMLInputElement>(null);
  useKey(closed ? undefined : shortcut, box, () => onChange(!checked));
  return (
    <label class="switch small" data-hint={closed ?? hint}>
      <input
        ref={box}
        type="checkbox"
        checked={checked}
        disabled={closed !== undefined}
        aria-description={closed ?? hint}
        aria-keyshortcuts={shortcut}
        onChange={() => onChange(!checked)}
      />
      {label}
      <span class="key" aria-hidden="true">
        <kbd>{shortcut.toUpperCase()}</kbd>
      </span>
    </label>
  );
}

function Switches({ draft, change }: { draft: Draft; change: (part: Partial<Draft>) => void }) {
  const { order, lead_closed } = draft.option;
  const canStand = useGame().position.can_stand.includes(order);
  const travels = (order === "war" || order === "move") && lead_closed !== "not_capital";
  if (!canStand && !travels) return null;
  return (
    <div class="row">
      {travels && (
        <Switch
          label={t(order === "war" ? "form.lead" : "form.travel")}
          hint={t(order === "war" ? "form.leadHint" : "form.travelHint")}
          shortcut="l"
          checked={draft.lead}
          closed={lead_closed && t(`reason.${lead_closed}`)}
          onChange={(lead) => change({ lead })}
        />
      )}
      {canStand && (
        <Switch
          label={t("form.standing")}
          hint={t("form.standingHint")}
          shortcut="s"
          checked={draft.standing}
          onChange={(standing) => change({ standing })}
        />
      )}
    </div>
  );
}
