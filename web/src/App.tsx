import { RuleBookPage } from "./book/RuleBookDialog";
import { GameScreen } from "./game/GameScreen";
import { t } from "./i18n";
import { route } from "./route";
import { NewGame } from "./start/NewGame";
import { StartPage } from "./start/StartPage";
import { Awaited } from "./ui/Awaited";
import { Notices } from "./ui/notices";
import { Page } from "./ui/Page";
import { Tooltip } from "./ui/Tooltip";

function Screen() {
  const [page, part = ""] = route.value;
  switch (page) {
    case "game":
      return <GameScreen key={part} id={part} />;
    case "new":
      return <NewGame />;
    case "lab":
      return (
        <Page title={t("nav.lab")} look="washi">
          <Awaited load={() => import("./lab/Lab")}>{({ Lab }) => <Lab />}</Awaited>
        </Page>
      );
    case "rules":
      return <RuleBookPage />;
    default:
      return <StartPage />;
  }
}

export function App() {
  return (
    <>
      <Screen />
      <Notices />
      <Tooltip />
    </>
  );
}
