import { RuleBookPage } from "./book/RuleBookDialog";
import { GameScreen } from "./game/GameScreen";
import { route } from "./route";
import { NewGame } from "./start/NewGame";
import { StartPage } from "./start/StartPage";
import { Notices } from "./ui/notices";
import { Tooltip } from "./ui/Tooltip";

function Screen() {
  const [page, part = ""] = route.value;
  switch (page) {
    case "game":
      return <GameScreen key={part} id={part} />;
    case "new":
      return <NewGame />;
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
