import type { ViewAttack, ViewUnitPrompt } from "../../api/types";
import { strengthTerms } from "../../model/game/figures";
import { unitName } from "../../model/game/names";
import { span, t } from "../../model/i18n";
import { Dialog } from "../../ui/controls/Dialog";

interface TermsDialogProps {
  unitPrompt: ViewUnitPrompt;
  /** The attack that the player was looking at. */
  first?: ViewAttack;
  onClose: () => void;
}

/** How each of a unit's attacks comes to its losses. */
export function TermsDialog({ unitPrompt: { unit, attacks }, first, onClose }: TermsDialogProps) {
  const sorted = attacks.toSorted((a, b) => Number(b === first) - Number(a === first));
  return (
    <Dialog title={t("terms.title")} onClose={onClose}>
      <p class="small">{t("terms.about")}</p>
      {sorted.map(({ target, terms, our_losses, their_losses }) => (
        <table key={target} class="battle-terms small">
          <thead>
            <tr>
              <td />
              <th scope="col">{t("battle.ours", { unit: unitName(unit) })}</th>
              <th scope="col">{t("battle.theirs", { unit: unitName(target) })}</th>
            </tr>
          </thead>
          <tbody>
            {strengthTerms
              .filter((name) => terms.some((side) => side[name] !== 0))
              .map((name) => (
                <tr key={name} class={name === "total" ? "total" : undefined}>
                  <th scope="row">
                    {t(`terms.name.${name}`)}
                    {name !== "total" && <span class="muted">{t(`termHint.${name}`)}</span>}
                  </th>
                  <td>{terms[0][name]}</td>
                  <td>{terms[1][name]}</td>
                </tr>
              ))}
            <tr class="total">
              <th scope="row">{t("battle.loses")}</th>
              <td class="loss">{span(our_losses)}</td>
              <td class="loss">{span(their_losses)}</td>
            </tr>
          </tbody>
        </table>
      ))}
    </Dialog>
  );
}
