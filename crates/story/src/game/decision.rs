//! How a game was decided.

use super::words::sayings;

sayings! {
    /// Something to say of a whole game. `{number}` is a move's, as in `12.` or `12...`, and `{last}` the last move's.
    Decision {
        WinningUntil => "{side} was winning until {number} {move}.",
        BetterUntil => "{side} stood better until {number} {move}.",
        LevelUntil => "The game was about level until {side} played {number} {move}.",
        WorseUntil => "{side} stood worse already, and {number} {move} made it hopeless.",
        WorseStill => "{side} stood worse already, and {number} {move} made it harder still.",
        Slipped => "{side} went downhill little by little, and the chief slip was {number} {move}.",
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
