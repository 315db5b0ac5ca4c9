import { RuleBookPage } from "./book/RuleBookDialog";
import { GameScreen } from "./game/GameScreen";
import { t } from "./i18n";
import { HostedStart } from "./online/HostedStart";
import { HostGame } from "./online/HostGame";
import { isHosted, readServer } from "./online/keyring";
import { Join, OnlineGame } from "./online/OnlineGame";
import { route } from "./route";
import { NewGame } from "./start/NewGame";
import { StartPage } from "./start/StartPage";
import { Awaited } from "./ui/Awaited";
import { Notices } from "./ui/notices";
import { Page } from "./ui/Page";
import { Tooltip } from "./ui/Tooltip";
import { holdWork, loadOrReload, restoreDraft } from "./upgrade";

restoreDraft();

async function loadLab() {
  const lab = await loadOrReload(() => import("./lab/Lab"));
  holdWork();
  return lab;
}

function Screen() {
  const [page, part = "", secret = ""] = route.value;
  switch (page) {
    case "game":
      return isHosted() ? <OnlineGame key={part} id={part} /> : <GameScreen key={part} id={part} />;
    case "join":
      return <Join id={part} secret={secret} />;
    case "new":
      return isHosted() ? <HostGame /> : <NewGame />;
    case "lab":
      return (
        <Page title={t("nav.lab")} look="washi">
          <Awaited load={loadLab}>{({ Lab }) => <Lab />}</Awaited>
        </Page>
      );
    case "rules":
      return <RuleBookPage />;
    default:
      return isHosted() ? <HostedStart /> : <StartPage />;
  }
}

export function App() {
  return (
    <>
      <Awaited load={readServer}>{() => <Screen />}</Awaited>
      <Notices />
      <Tooltip />
    </>
  );
}
