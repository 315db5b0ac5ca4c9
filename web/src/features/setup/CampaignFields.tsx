import type { Scenario } from "../../api/types";
import { t } from "../../model/i18n";
import { gameSetup, hasBadSeed, isSolo, updateSetup } from "../../model/setup/gameSetup";
import { isSwitchOn } from "../../model/setup/setting";
import { Check, TextField } from "../../ui/controls/fields";
import { HouseRuleFields, SettingFields } from "./SettingFields";

export function CampaignFields({ scenarios }: { scenarios: Scenario[] }) {
  const game = gameSetup.value;
  const watchingMatters = !isSwitchOn("snes.one-resolver", game);
  return (
    <>
      <SettingFields scenarios={scenarios} setting={game} onChange={updateSetup} />
      <h2 class="heading">{t("setup.house")}</h2>
      <HouseRuleFields value={game.house} onChange={(house) => updateSetup({ house })} />
      <h2 class="heading">{t("setup.options")}</h2>
      <Check
        label={t("setup.watch")}
        about={t(watchingMatters ? "setup.watch.matters" : "setup.watch.free")}
        value={game.watch}
        onChange={(watch) => updateSetup({ watch })}
      />
      <TextField
        label={t("setup.name")}
        about={t("setup.name.about")}
        value={game.name}
        onChange={(name) => updateSetup({ name })}
      />
    </>
  );
}

/** The settings that an online game does not have. */
export function LocalGameFields({ scenarios }: { scenarios: Scenario[] }) {
  const game = gameSetup.value;
  return (
    <>
      {scenarios.find(({ name }) => name === game.scenario)?.cartridge_fields && (
        <Check
          label={t("ownScenario.fields")}
          about={t("ownScenario.fields.about")}
          value={game.cartridgeFields}
          onChange={(cartridgeFields) => updateSetup({ cartridgeFields })}
        />
      )}
      <Check
        label={t("setup.ironman")}
        about={t("setup.ironman.about")}
        value={game.ironman}
        onChange={(ironman) => updateSetup({ ironman })}
      />
      {isSolo(game) ? (
        <TextField
          label={t("setup.seed")}
          about={t("setup.seed.about")}
          error={hasBadSeed(game) && t("problem.bad_seed")}
          value={game.seed}
          onChange={(seed) => updateSetup({ seed })}
        />
      ) : (
        <p class="small muted">{t("setup.seed.solo")}</p>
      )}
    </>
  );
}
