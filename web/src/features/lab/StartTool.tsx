import { signal } from "@preact/signals";
import { winJob } from "../../api/lab";
import type { WinSearch } from "../../api/types";
import { startLink } from "../../model/app/analysisLinks";
import { nameOf, t } from "../../model/i18n";
import { isCapital } from "../../model/setup/scenarios";
import { Icon } from "../../ui/art/Icon";
import { Select } from "../../ui/controls/fields";
import { notify } from "../../ui/controls/notices";
import { paintStartFiefs } from "../setup/mapLayers";
import { HouseRuleFields } from "../setup/SettingFields";
import { run } from "./job";
import { settingRequest, ToolLayout, type ToolProps, updateForm } from "./ToolLayout";

/** The fief is stored by name, since its number differs between scenarios. The truce lets the lord live to give an order. */
const form = signal({ name: "Owari", house: ["truce"] });

/** Leads to a clan's best first orders, or to a game that the strategist wins with it. */
export function StartTool(props: ToolProps) {
  const { scenario, startFiefs } = props;
  const { name, house } = form.value;
  const capitals = startFiefs.filter(isCapital);
  const chosen = capitals.find((fief) => fief.name === name) ?? capitals[0];
  if (!chosen) return null;
  const start = { ...settingRequest(scenario), house, fief: chosen.index };
  const lord = nameOf(chosen.lord);

  async function watch() {
    const search = await run<WinSearch>(winJob(start), async () => true);
    if (search?.won) location.hash = startLink(search.won);
    else if (search) notify(t("start.noWin", { lord, tries: search.tries, years: search.years }), "warning");
    return false;
  }

  const fields = (
    <>
      <Select
        label={t("column.lord")}
        options={capitals.map((fief) => [fief.name, `${nameOf(fief.lord)}${t("comma")}${nameOf(fief)}`] as const)}
        value={chosen.name}
        onChange={(name) => updateForm(form, { name })}
      />
      <a class="button primary" href={startLink(start)}>
        <Icon name="chart" />
        {t("start.explore")}
      </a>
      <HouseRuleFields value={house} onChange={(house) => updateForm(form, { house })} />
    </>
  );
  const map = {
    fiefs: paintStartFiefs(startFiefs).map((fief, i) => ({ ...fief, mine: startFiefs[i]?.owner === chosen.owner })),
    selected: chosen.index,
    onPick: (fief: number) => updateForm(form, { name: startFiefs[startFiefs[fief]?.owner ?? -1]?.name ?? name }),
  };
  return (
    <ToolLayout {...props} {...{ fields, map }} tool="start" onRun={watch} empty={t("start.empty", { lord })}>
      {null}
    </ToolLayout>
  );
}
