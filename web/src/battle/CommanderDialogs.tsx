import { useState } from "preact/hooks";
import type { ViewUnitPrompt } from "../api/client";
import { useGame } from "../game/session";
import { percent, span, t } from "../i18n";
import { Amount, within } from "../ui/Amount";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/fields";
import { Notice } from "../ui/notices";
import { otherSide, type Scene } from "./scene";
import { unitName } from "./words";

interface Asked {
  asked: ViewUnitPrompt;
  onClose: () => void;
}

export function BribeDialog({ scene, asked, onClose }: Asked & { scene: Scene }) {
  const { session } = useGame();
  const range = asked.bribe_gold;
  const [target, setTarget] = useState(asked.bribes[0]?.target ?? 0);
  const [typed, setGold] = useState<number>();
  const bribe = asked.bribes.find((other) => other.target === target);
  if (!bribe) return null;
  const gold = typed ?? Math.min(bribe.price, range[1]);
  const buys = gold >= bribe.price;
  const chance = buys ? bribe.buy_chance : bribe.shake_chance;
  const enemies = scene[otherSide(asked.side)].units;
  const options = asked.bribes.map(
    ({ target: unit }) =>
      [unit, `${unitName(unit)}${t("comma")}${t("menCount", { count: enemies[unit]?.men ?? 0 })}`] as const,
  );
  return (
    <Dialog title={t("command.bribe")} onClose={onClose}>
      <p class="small muted">{t("bribe.help")}</p>
      <Select label={t("form.target")} options={options} value={target} onChange={setTarget} />
      <Amount label={t("amount.gold")} main range={range} value={gold} onChange={setGold} />
      <Notice tone={chance > 0 ? "info" : "warning"}>
        {chance === 0
          ? t("bribe.hopeless")
          : t(buys ? "bribe.buys" : "bribe.shakes", {
              chance: percent(chance),
              men: span(bribe.deserters),
              price: bribe.price,
            })}
      </Notice>
      <Button
        look="primary"
        shortcut="Enter"
        closed={!within(gold, range) && t("reason.range", { least: range[0], most: range[1] })}
        onClick={() => {
          onClose();
          void session.answer({ prompt: "unit", action: "bribe", target, gold });
        }}
      >
        {t("bribe.offer")}
      </Button>
    </Dialog>
  );
}

export function FleeDialog({ led, asked, onClose }: Asked & { led: boolean }) {
  const { session, names } = useGame();
  // Without the lord, the choice of refuge changes nothing.
  const refuges = led ? asked.refuges : asked.refuges.slice(0, 1);
  function flee(to: number) {
    onClose();
    void session.answer({ prompt: "unit", action: "flee", to });
  }
  return (
    <Dialog title={t("battle.flee")} onClose={onClose}>
      <Notice tone="warning">{t(led ? "flee.led" : "flee.unled")}</Notice>
      <div class="row">
        {refuges.map((to) => (
          <Button key={to} look="danger" onClick={() => flee(to)}>
            {led ? t("flee.to", { fief: names.fief(to) }) : t("flee.giveUp")}
          </Button>
        ))}
        <Button onClick={onClose}>{t("cancel")}</Button>
      </div>
    </Dialog>
  );
}
