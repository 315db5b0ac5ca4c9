import { useState } from "preact/hooks";
import type { ViewUnitPrompt } from "../../api/types";
import { otherSide, type Scene } from "../../model/game/battleScene";
import { unitName } from "../../model/game/names";
import { within } from "../../model/game/range";
import { percent, span, t } from "../../model/i18n";
import { useGame } from "../../model/session/context";
import { Amount } from "../../ui/controls/Amount";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { Select } from "../../ui/controls/fields";
import { Notice } from "../../ui/controls/notices";
import { ArmyFigures } from "./ForceCard";

interface DialogProps {
  scene: Scene;
  unitPrompt: ViewUnitPrompt;
  onClose: () => void;
}

export function BribeDialog({ scene, unitPrompt, onClose }: DialogProps) {
  const { session } = useGame();
  const range = unitPrompt.bribe_gold;
  const [target, setTarget] = useState(unitPrompt.bribes[0]?.target ?? 0);
  const [typed, setGold] = useState<number>();
  const bribe = unitPrompt.bribes.find((other) => other.target === target);
  if (!bribe) return null;
  const gold = typed ?? Math.min(bribe.price, range[1]);
  const buys = gold >= bribe.price;
  const chance = buys ? bribe.buy_chance : bribe.shake_chance;
  const enemies = scene[otherSide(unitPrompt.side)].units;
  const options = unitPrompt.bribes.map(
    ({ target: unit }) =>
      [unit, `${unitName(unit)}${t("comma")}${t("menCount", { count: enemies[unit]?.men ?? 0 })}`] as const,
  );
  return (
    <Dialog title={t("command.bribe")} onClose={onClose}>
      <div class="bribe-form">
        <ArmyFigures scene={scene} />
        <p class="small muted bribe-help">{t("bribe.help")}</p>
        <Select label={t("form.target")} options={options} value={target} onChange={setTarget} />
        <Amount label={t("amount.gold")} main range={range} value={gold} onChange={setGold} />
        <div data-question>
          <Notice tone={chance > 0 ? "info" : "warning"}>
            {chance === 0
              ? t("bribe.hopeless")
              : t(buys ? "bribe.buys" : "bribe.shakes", {
                  chance: percent(chance),
                  men: span(bribe.deserters),
                  price: bribe.price,
                })}
          </Notice>
        </div>
        <div data-actions>
          <Button
            classes="primary"
            shortcut="Enter"
            disabledReason={!within(gold, range) && t("reason.range", { min: range[0], max: range[1] })}
            onClick={() => {
              onClose();
              void session.answer({ prompt: "unit", action: "bribe", target, gold });
            }}
          >
            {t("bribe.offer")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

export function FleeDialog({ scene, unitPrompt, advised, onClose }: DialogProps & { advised?: number }) {
  const { session, names } = useGame();
  const { led } = scene[unitPrompt.side];
  // Without the lord, the choice of refuge changes nothing.
  const refuges = led ? unitPrompt.refuges : unitPrompt.refuges.slice(0, 1);
  function flee(to: number) {
    onClose();
    void session.answer({ prompt: "unit", action: "flee", to });
  }
  return (
    <Dialog title={t("battle.flee")} onClose={onClose}>
      <ArmyFigures scene={scene} />
      <div data-question>
        <Notice tone="warning">{t(led ? "flee.led" : "flee.unled")}</Notice>
      </div>
      <div class="row" data-actions>
        {refuges.map((to) => (
          <Button key={to} classes="danger" focused={to === advised} onClick={() => flee(to)}>
            {led ? t("flee.to", { fief: names.fief(to) }) : t("flee.giveUp")}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
