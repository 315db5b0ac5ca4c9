import type { Scenario } from "../api/client";
import { t } from "../i18n";
import { Check, TextField } from "../ui/fields";
import { amend, draft, hasBadSeed, isSolo } from "./draft";
import { SettingFields, toggled } from "./SettingFields";

export function CampaignFields({ scenarios }: { scenarios: Scenario[] }) {
  const game = draft.value;
  const watchingMatters = game.ruleSet !== "snes" && !game.switches.includes("snes.one-resolver");
  return (
    <>
      <SettingFields scenarios={scenarios} setting={game} onChange={amend} />
      <h2 class="heading">{t("setup.house")}</h2>
      {(["truce", "open"] as const).map((rule) => (
        <Check
          key={rule}
          label={t(`house.${rule}`)}
          about={t(`house.${rule}.about`)}
          value={game.house.includes(rule)}
          onChange={(on) => amend({ house: toggled(game.house, rule, on) })}
        />
      ))}
      <h2 class="heading">{t("setup.manner")}</h2>
      <Check
        label={t("setup.watch")}
        about={t(watchingMatters ? "setup.watch.matters" : "setup.watch.free")}
        value={game.watch}
        onChange={(watch) => amend({ watch })}
      />
      <TextField
        label={t("setup.name")}
        about={t("setup.name.about")}
        value={game.name}
        onChange={(name) => amend({ name })}
      />
    </>
  );
}

/** What only a game on this machine can have. */
export function RaceFields({ scenarios }: { scenarios: Scenario[] }) {
  const game = draft.value;
  return (
    <>
      {scenarios.find(({ name }) => name === game.scenario)?.cartridge_fields && (
        <Check
          label={t("own.fields")}
          about={t("own.fields.about")}
          value={game.cartridgeFields}
          onChange={(cartridgeFields) => amend({ cartridgeFields })}
        />
      )}
      <Check
        label={t("setup.ironman")}
        about={t("setup.ironman.about")}
        value={game.ironman}
        onChange={(ironman) => amend({ ironman })}
      />
      {isSolo(game) ? (
        <TextField
          label={t("setup.seed")}
          about={t("setup.seed.about")}
          fault={hasBadSeed(game) && t("problem.bad_seed")}
          value={game.seed}
          onChange={(seed) => amend({ seed })}
        />
      ) : (
        <p class="small muted">{t("setup.seed.solo")}</p>
      )}
    </>
  );
}
