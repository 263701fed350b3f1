// The styles that the app and the report share.
import "@lichess-org/chessground/assets/chessground.base.css";
import "virtual:pieces.css";
import "./base.css";
import "./parts.css";
import "./stage.css";
import "./board.css";
import "./line.css";
import "./print.css";
