//! How a game was decided.

use super::words::sayings;

sayings! {
    /// Something to say of a whole game. `{number}` is a move's, and `{last}` the last move's. The move that turned the
    /// game is named by its reason, which follows. A `{score}` is White's. One that ends with a semicolon is
    /// completed by how the game ended.
    Decision {
        WinningUntil => "{side} was winning, but move {number} turned the game.",
        BetterUntil => "{side} stood better, but move {number} turned the game.",
        OpenUntil => "The game was still open, and on move {number} {side} went wrong.",
        MissedTheWayBack => "{side} had stood worse, and on move {number} missed the way back into the game.",
        LetItGo => "{side} was winning, and let the win go on move {number}.",
        WorseUntil => "{side} stood worse already, and move {number} made it hopeless.",
        WorseStill => "{side} stood worse already, and move {number} made it harder still.",
        Slipped => "{side} went downhill little by little, and move {number} was the chief slip.",
        Finished => "{side} went downhill little by little, and move {number} ended the resistance.",
        HadBegun => "The trouble had begun with {move} on move {number};",
        ThenHopeless => "Then {move} on move {number} made it hopeless;",
        ThenAllowedMate => "Then {move} on move {number} allowed a forced mate;",
        LetAWinGo => "Earlier, {side} had let a win go with {move} on move {number}.",
        Outplayed => "{side} was outplayed little by little, and no single move is to blame.",
        BehindFromTheStart => "{side} was behind from the first position, and never caught up.",
        NeverDecided => "Neither side had a winning position at any time.",
        NoDecidingError => "No single error decided the game.",
        ShortOfTime => "{side} had only {clock} on the clock for that move.",
        InHaste => "{side} played it in {spent} seconds, with {clock} on the clock.",
        WonByMate => "{other} gave mate on move {last}.",
        Resigned => "{side} resigned after move {last}.",
        Won => "{other} won after move {last}.",
        FlaggedLost => "{side} ran out of time after move {last}, in the worse position.",
        FlaggedLevel => "The clock decided: {side} ran out of time after move {last}, in a position that was not lost ({score}).",
        FlaggedWinning => "The clock decided: {side} ran out of time after move {last}, in a winning position ({score}).",
        FlaggedAhead => "The clock decided: {side} ran out of time after move {last}, with the better position ({score}).",
        ResignedEarly => "{side} resigned after move {last}, in a position that was not lost ({score}).",
        Left => "{side} left the game after move {last}, in a position that was not lost ({score}).",
        LostOffTheBoard => "{other} won after move {last}, though {side} was not lost on the board ({score}).",
        Drawn => "The game was drawn after move {last}.",
        DrawnByStalemate => "The game ended in stalemate on move {last}.",
        DrawnOnTime => "The game was drawn after move {last}, when a flag fell and the other side could not mate.",
        DrawnThough => "The game was drawn after move {last}, though {other} had the better position ({score}).",
        BreaksOff => "The moves end with the game about level ({score}).",
        BreaksOffAhead => "The moves end with {other} ahead ({score}).",
        NoMoves => "No move was played.",
    }
}
