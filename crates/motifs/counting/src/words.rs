//! The conditions and the sentences that the rules share.

use tactica_motif::prelude::*;

conditions! {
    NoCapture => "{move} is not a capture that begins the line.",
    Mates => "{move} is played for mate, not for what the captures win.",
    Undefended => "{move} takes a man that nothing defends, so there is nothing to count.",
    CountFails => "By the count alone, the captures that {move} begins win no more than a pawn.",
    DefenderPinned => "{move} takes a man whose defender is pinned, so the count does not decide.",
    NothingWon => "The count favours {move}, but the captures are not shown to win material.",
    EvenRecapture => "{move} only takes back what the opponent had just gained.",
}

sentences! {
    Number => "{move} wins {gain} by the count: {target.square} is attacked more often than it is defended.",
    Order => "{move} takes on {target.square} in the right order: starting with {try} runs into {refutation}.",
    CheapAttacker => "{move} takes the {target.piece} with a cheaper man, and wins {gain}.",
    DearDefender => "{move} wins {gain} although {target.square} is defended: taking back costs them more than it brings.",
    Recapture => "{move} is the right way to take back: {try} runs into {refutation}.",
    Trade => "{move} gets the order of the captures right: {try} at once runs into {refutation}, so the trade comes first.",
    Series => "{move} takes the {target.piece} and starts captures on both sides, which come out ahead with {payoff}.",
    Race => "{move} starts a race of captures and wins it: {reply} is answered by {next}.",
}
