//! The conditions and the sentences that the rules share.

use tactica_motif::prelude::*;

conditions! {
    Mates => "{move} is mate at once, so there is no weakness left to play on.",
    NotShutIn => "After {move} the king is not shut in on its back rank by its own men.",
    NoMate => "The king is on its back rank, but {move} is not shown to force, threaten or rely on a mate there.",
    NothingWon => "{move} plays on the back rank, but that is not shown to win anything.",
}

sentences! {
    Mate => "{move} plays on the weak back rank: the king cannot get off it, and {payoff} is mate.",
    CannotBeTaken => "{move} relies on the weak back rank: {try} would allow {refutation}.",
    Threat => "{move} threatens {threat} on the back rank, where the king is shut in.",
    Check => "{move} catches the king on its back rank, and {payoff} wins {gain}.",
    LeadsToCheck => "{move} plays on the weak back rank: the king cannot step out of {check}, and that wins {gain}.",
}
