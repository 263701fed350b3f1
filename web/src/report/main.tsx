import { render } from "preact";
import "../styles";
import { games } from "./data";
import { Games } from "./Games";
import { Report } from "./Report";
import "./report.css";
import "./worksheet.css";

const root = document.getElementById("report");
if (root) render(games.length > 0 ? <Games /> : <Report />, root);
