import { render } from "preact";
import "./ui/styles/index.css";
import "./ui/controls/ui.css";
import { language } from "./model/i18n";
import { App } from "./screens/App";
import { ignoreDoubleClicks } from "./ui/controls/doubleClicks";

language.subscribe((chosen) => {
  document.documentElement.lang = chosen;
});

ignoreDoubleClicks();

const root = document.getElementById("app");
if (root) render(<App />, root);
