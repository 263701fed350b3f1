import { render } from "preact";
import "../styles";
import { Report } from "./Report";
import "./report.css";
import "./worksheet.css";

const root = document.getElementById("report");
if (root) render(<Report />, root);
