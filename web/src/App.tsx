import { GameScreen } from "./game/GameScreen";
import { route } from "./route";
import { Notices } from "./ui/notices";
import { Tooltip } from "./ui/Tooltip";

function Screen() {
  const [page, id = ""] = route.value;
  return page === "game" ? <GameScreen key={id} id={id} /> : null;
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
