import { useState } from "preact/hooks";
import { api, fileBody, unwrap } from "../api/client";
import type { Scenario } from "../api/types";
import { ClockSelect } from "../features/online/Clock";
import { calledOffText } from "../features/saves/FileReport";
import { CampaignFields } from "../features/setup/CampaignFields";
import { go } from "../model/app/route";
import { server } from "../model/app/server";
import { t } from "../model/i18n";
import { addSecrets } from "../model/online/secrets";
import { gameSetup } from "../model/setup/gameSetup";
import { listScenarios } from "../model/setup/scenarios";
import { rulesOf } from "../model/setup/setting";
import { Form, NumberField } from "../ui/controls/fields";
import { Loader } from "../ui/controls/Loader";
import { notify } from "../ui/controls/notices";
import { Page } from "../ui/controls/Page";
import { useAction } from "../ui/controls/useAction";
import "../features/online/online.css";

export function HostGame() {
  return (
    <Page title={t("host.title")} classes="paper">
      <Loader load={listScenarios}>{(scenarios) => <HostForm scenarios={scenarios} />}</Loader>
    </Page>
  );
}

function HostForm({ scenarios }: { scenarios: Scenario[] }) {
  const [clock, setClock] = useState(0);
  const [maxTotal, setMaxTotal] = useState(480);
  const [password, setPassword] = useState("");
  const [file, setFile] = useState<File>();
  const act = useAction();

  async function open() {
    const headers = { "Tenka-Password": encodeURIComponent(password) };
    const { name, scenario, difficulty, house, watch } = gameSetup.value;
    const settings = { scenario, difficulty, house, watch, rules: rulesOf(gameSetup.value), most_total: maxTotal };

    const imported = file && (await unwrap(api.POST("/api/v1/imports", fileBody(file, headers))));
    const start = imported ? { game: imported.id } : { settings };
    const body = { name: name.trim(), clock, ...start };
    const { secret, table } = await unwrap(api.POST("/api/v1/tables", { headers, body }));
    addSecrets(table.id, secret);
    go("game", table.id);
    if (imported?.called_off) notify(calledOffText(imported.called_off), "warning");
  }

  return (
    <Form classes="host-form stack" onSubmit={() => act(open)}>
      <h1>{t("host.title")}</h1>
      <CampaignFields scenarios={scenarios} />
      <h2 class="heading">{t("host.table")}</h2>
      <ClockSelect value={clock} onChange={setClock} />
      <NumberField
        label={t("host.maxTotal")}
        about={t("host.maxTotal.about")}
        range={[300, 545]}
        value={maxTotal}
        onChange={setMaxTotal}
      />
      {server.value?.imports && (
        <label class="field">
          {t("host.file")}
          <input type="file" onChange={(event) => setFile(event.currentTarget.files?.[0])} />
        </label>
      )}
      {server.value?.password && (
        <label class="field">
          {t("host.password")}
          <input
            type="password"
            autocomplete="current-password"
            value={password}
            onInput={(event) => setPassword(event.currentTarget.value)}
          />
        </label>
      )}
      <button type="submit" class="button danger large">
        {t("host.open")}
      </button>
    </Form>
  );
}
