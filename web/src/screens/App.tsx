import { runsInBrowser } from "../api/engine";
import { loadOrReload, preventAutoReload } from "../model/app/reload";
import { route } from "../model/app/route";
import { isHosted, loadServerInfo, server } from "../model/app/server";
import { t } from "../model/i18n";
import { Loader } from "../ui/controls/Loader";
import { Notices } from "../ui/controls/notices";
import { Page } from "../ui/controls/Page";
import { Tooltip } from "../ui/controls/Tooltip";
import { AnalysisScreen } from "./AnalysisScreen";
import { GameScreen } from "./GameScreen";
import { HostedStart } from "./HostedStart";
import { HostGame } from "./HostGame";
import { NewGame } from "./NewGame";
import { Join, OnlineGame } from "./OnlineGame";
import { OpenChallenge } from "./OpenChallenge";
import { PuzzlePages } from "./PuzzleScreen";
import { RuleBookPage } from "./RuleBookPage";
import { StartPage } from "./StartPage";

async function loadLab() {
  const lab = await loadOrReload(() => import("../features/lab/Lab"));
  preventAutoReload();
  return lab;
}

const loadRecordsPage = () => loadOrReload(() => import("../features/records/Records"));

function Screen() {
  const [page, part = "", secret = ""] = route.value;
  switch (page) {
    case "game":
      return isHosted() ? <OnlineGame key={part} id={part} /> : <GameScreen key={part} id={part} />;
    case "analyse":
    case "watch":
      // Each change of the address makes a new array, and so a new screen.
      return <AnalysisScreen key={route.value} address={route.value} />;
    case "c":
    case "daily":
      return <OpenChallenge address={route.value} />;
    case "puzzles":
    case "puzzle":
      return <PuzzlePages key={route.value} address={route.value} />;
    case "join":
      return <Join id={part} secret={secret} />;
    case "new":
      return isHosted() ? <HostGame /> : <NewGame />;
    case "lab":
      return (
        <Page title={t("nav.lab")} classes="paper">
          <Loader load={loadLab}>{({ Lab }) => <Lab />}</Loader>
        </Page>
      );
    case "records":
      if (isHosted()) return <HostedStart />;
      return (
        <Page key={page} title={t("nav.records")} classes="paper">
          <Loader load={loadRecordsPage}>{({ Records }) => <Records />}</Loader>
        </Page>
      );
    case "rules":
      return <RuleBookPage />;
    default:
      return isHosted() ? <HostedStart /> : <StartPage />;
  }
}

export function App() {
  // The site's start page is drawn while the engine is on its way.
  const canShow = server.value || (runsInBrowser && !route.value[0]);
  return (
    <>
      {canShow ? <Screen /> : <Loader load={loadServerInfo}>{() => null}</Loader>}
      <Notices />
      <Tooltip />
    </>
  );
}
