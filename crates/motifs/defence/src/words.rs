//! The conditions and the sentences that the rules share.

use tactica_motif::prelude::*;

conditions! {
    NoThreat => "{move} is not a first move that answers a check, or is shown to meet a threat of mate or of more than a pawn.",
    Attacks => "{move} plays for mate, checks, offers a man or wins one, so it is more than a defence.",
    NoChoice => "{move} answers a check, and no other natural answer is there to compare it with.",
    OthersHold => "{move} meets a check or a threat, but the other natural moves are not shown to fail.",
    LosesToo => "The other answers fail, but {move} loses more than a pawn too.",
}

sentences! {
    CounterCheck => "{move} answers the check with a check of its own, which leaves no time to follow the first one up.",
    CounterAttack => "{move} meets the check with gain of time, since it attacks {attacked}, and {payoff} follows.",
    KingMove => "{move} is the right way out of check: {try} fails to {refutation}.",
    Escapes => "{move} starts the walk that takes the king out of the checks.",
    Block => "{move} is the right way to meet the check: {try} fails to {refutation}.",
    Capture => "{move} is the right way to take the checking {checker.piece}: {try} fails to {refutation}.",
    Tempo => "{move} first saves the {saved.piece} with gain of time: {try} at once would allow {refutation}.",
    Unpin => "{move} breaks the pin on {pinned} before {danger} can win it, and frees it for {payoff}.",
    Parry => "{move} meets the threat of {danger}.",
    RightParry => "{move} is the right way to meet the threat of {danger}: {try} fails to {refutation}.",
}
