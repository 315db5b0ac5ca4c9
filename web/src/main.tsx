import { render } from "preact";

const root = document.getElementById("app");
if (root) render(<h1>Tenka</h1>, root);
