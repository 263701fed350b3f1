//! What a player is told of their habits, and asked in an exercise.

use super::words::sayings;

sayings! {
    /// Something to say to a player. A `{rate}` counts errors in a hundred moves.
    Lesson {
        NoErrors => "No mistake or blunder was found.",
        Covered => "Mistakes and blunders: {errors}, of which these habits explain {count}.",
        NoHabit => "Mistakes and blunders: {errors}, which show no habit.",
        TooFewGames => "The games are too few to tell whether a habit is changing.",
        InTheOpening => "It is commonest in the opening: {rate} in 100 moves, against {usual} later.",
        InTheMiddlegame => "It is commonest in the middlegame: {rate} in 100 moves, against {usual} elsewhere.",
        InTheEndgame => "It is commonest in the endgame: {rate} in 100 moves, against {usual} earlier.",
        WithOneColor => "It is commoner with {side}: {rate} in 100 moves, against {usual} with {other}.",
        WhenShortOfTime => "It is commoner when time is short: {rate} in 100 moves, against {usual}.",
        WithTimeToSpare => "It is commoner with time to spare: {rate} in 100 moves, against {usual}.",
        Improving => "It is getting better: {rate} in 100 moves in the later games, against {usual} in the earlier.",
        Worsening => "It is getting worse: {rate} in 100 moves in the later games, against {usual} in the earlier.",
        Steady => "It is no rarer and no commoner in the later games than in the earlier.",
        Find => "Find the best move.",
        Refute => "You played {move} here. What is wrong with it?",
        Avoid => "Find a safe move.",
        YouMissed => "You played {move}, and missed {better}.",
        YouAllowed => "You played {move}, which fails to {reply}.",
        AlsoSafe => "Also safe: {moves}.",
    }
}
