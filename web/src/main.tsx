import { render } from "preact";
import "./styles/index.css";
import "./ui/ui.css";
import { App } from "./App";
import { language } from "./i18n";
import { ignoreDoubleClicks } from "./ui/doubleClicks";

language.subscribe((chosen) => {
  document.documentElement.lang = chosen;
});

ignoreDoubleClicks();

const root = document.getElementById("app");
if (root) render(<App />, root);
