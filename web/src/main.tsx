import "./styles";
import { render } from "preact";
import { resumeReview } from "./games/reviewing";
import { App } from "./shell/App";

const root = document.getElementById("app");
if (root) render(<App />, root);
resumeReview();
