import { judge } from "../worker/client";
import { answerOfJudge, type Refuter } from "./answers";

/** The app's answer to a move off the line. */
export const refuter: Refuter = async (fen, uci, _, signal) => answerOfJudge(await judge(fen, uci, { signal }));
