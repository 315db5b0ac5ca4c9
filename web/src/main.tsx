import { render } from "preact";
import "./ui/styles/index.css";
import "./ui/controls/ui.css";
import { runsInBrowser } from "./api/engine";
import { language } from "./model/i18n";
import { startSite } from "./model/site/site";
import { App } from "./screens/App";
import { ignoreDoubleClicks } from "./ui/controls/doubleClicks";

language.subscribe((chosen) => {
  document.documentElement.lang = chosen;
});

ignoreDoubleClicks();
if (runsInBrowser) void startSite();

const root = document.getElementById("app");
if (root) render(<App />, root);
