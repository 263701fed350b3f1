//! The conditions and the sentences that the rules share.

use tactica_motif::prelude::*;

conditions! {
    NothingPinned => "After {move}, none of their men is pinned to the king or to a better piece.",
    NotUnderThreat => "{it} is pinned after {move}, but is not shown to be lost, or to be kept from a defence.",
    CouldNotCaptureAnyway => "{it} is pinned, but would gain nothing by taking after {move} if it were free.",
    NotWon => "{it} is pinned and under attack, but is not shown to be won.",
    MayCapture => "{it} is pinned, but not to the king. It may take what {move} puts in its reach, and that is not shown to lose.",
}

sentences! {
    Broken => "{move} works because {pinned} is pinned to {behind}: {reply} is met by {payoff}.",
    CannotCapture => "After {move}, {pinned} cannot take {spared}: {pinner} pins it to the king.",
    CannotBlock => "{pinned} cannot block {move} on {block}: {pinner} pins it to the king.",
    Pins => "{move} pins {pinned} to {behind}, and {payoff} follows.",
    Holds => "{move} pins {pinned} to {behind}, and threatens to win it.",
    PilesUp => "{move} piles up on {pinned}, which {pinner} pins to {behind}.",
    CannotRun => "After {move}, {pinned} cannot run, because {pinner} pins it to {behind}, and {payoff} follows.",
    Shielded => "{move} pins {pinned} to {behind}. It takes {reply} to shield it, and {payoff} wins that piece.",
    SellsItself => "After {move}, {pinned} is pinned to {behind} and cannot run: it takes with {reply}, and {payoff} follows.",
}
