//! What became of a tactic in a game, in words that a beginner understands.

use shakmaty::san::SanPlus;
use tactica_analysis::Score;
use tactica_motif::{Argument, Blanks, Message, Sentence, sentences};

/// What the ids of these messages start with.
const SCOPE: &str = "review";

sentences! {
    Mates => "That forces checkmate ({score}).",
    Winning => "That leaves a winning position ({score}).",
    Better => "That leaves a clear advantage ({score}).",
    Edge => "That leaves a small advantage ({score}).",
    Level => "That leaves the game about level ({score}).",
    Uneasy => "That leaves a slightly worse position ({score}).",
    Worse => "That leaves a clearly worse position ({score}).",
    Losing => "That leaves a lost position ({score}).",
    Mated => "That allows a forced checkmate ({score}).",
}

/// The leads in centipawns that books mark as +=, ± and +−.
const EDGE: u32 = 50;
const CLEAR: u32 = 150;
const DECISIVE: u32 = 300;

/// Something to say of a move in a game, beside a tactic that it found, missed or allowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// It was played.
    Went,
    /// It does as well as the tactic.
    DoesAsWell,
    /// It passes a mate over, and still wins.
    StillWins,
    /// It was the best.
    Best,
    /// It was played later.
    PlayedLater,
    /// It spoilt the combination.
    Spoilt,
    /// It did so in place of a better move.
    SpoiltInstead,
    /// It would have allowed nothing.
    Safe,
    /// It would have resisted longer.
    BestDefence,
    /// The opponent found it.
    Punished,
    /// It was the opponent's, and does as well as the tactic.
    PunishedOtherwise,
    /// It was the opponent's, and misses the tactic.
    Unpunished,
    /// It was the opponent's, and spoils the tactic.
    HalfPunished,
    /// It was the opponent's, before the tactic.
    PunishedLater,
}

impl Remark {
    const ALL: [Remark; 14] = [
        Remark::Went,
        Remark::DoesAsWell,
        Remark::StillWins,
        Remark::Best,
        Remark::PlayedLater,
        Remark::Spoilt,
        Remark::SpoiltInstead,
        Remark::Safe,
        Remark::BestDefence,
        Remark::Punished,
        Remark::PunishedOtherwise,
        Remark::Unpunished,
        Remark::HalfPunished,
        Remark::PunishedLater,
    ];

    fn sentence(self) -> Sentence {
        match self {
            Remark::Went => Sentence::new("Went", "The game went {move}."),
            Remark::DoesAsWell => Sentence::new("DoesAsWell", "The game went {move}, which does as well."),
            Remark::StillWins => {
                Sentence::new("StillWins", "The game went {move}, which passes the mate over but still wins.")
            }
            Remark::Best => Sentence::new("Best", "Best was {move}."),
            Remark::PlayedLater => {
                Sentence::new("PlayedLater", "{move} was still there, and was played later.")
            }
            Remark::Spoilt => {
                Sentence::new("Spoilt", "The combination was begun, and then spoilt by {move}.")
            }
            Remark::SpoiltInstead => Sentence::new(
                "SpoiltInstead",
                "The combination was begun, and then spoilt by {move} in place of {better}.",
            ),
            Remark::Safe => Sentence::new("Safe", "{move} was safe."),
            Remark::BestDefence => Sentence::new("BestDefence", "{move} was a better try."),
            Remark::Punished => Sentence::new("Punished", "The opponent found it."),
            Remark::PunishedOtherwise => {
                Sentence::new("PunishedOtherwise", "The opponent played {move} instead, which does as well.")
            }
            Remark::Unpunished => Sentence::new("Unpunished", "The opponent missed it, and played {move}."),
            Remark::HalfPunished => {
                Sentence::new("HalfPunished", "The opponent began it, and then went wrong with {move}.")
            }
            Remark::PunishedLater => {
                Sentence::new("PunishedLater", "The opponent played {move} first, and found it later.")
            }
        }
    }

    /// The remark on a move.
    pub fn of(self, played: SanPlus) -> Message {
        self.instead_of(played, played)
    }

    /// The same where it also names a better move.
    pub fn instead_of(self, played: SanPlus, better: SanPlus) -> Message {
        let blanks = Blanks::new(SCOPE).with("move", Argument::Moves(vec![played]));
        blanks.with("better", Argument::Moves(vec![better])).say(self.sentence())
    }

    /// The id and the English of each remark, and of each [`standing`].
    pub fn catalogue() -> impl Iterator<Item = (String, &'static str)> {
        Remark::ALL
            .map(Remark::sentence)
            .into_iter()
            .chain(Say::ALL.iter().copied())
            .map(|sentence| (sentence.id(SCOPE), sentence.english()))
    }
}

/// Whether a side with this score is clearly worse, so that no move of its is called safe.
pub fn is_bad(score: Score) -> bool {
    matches!(band(score), Say::Worse | Say::Losing | Say::Mated)
}

/// Where the move just named leaves the side that makes it.
pub fn standing(score: Score) -> Message {
    Blanks::new(SCOPE).score(score).say(band(score))
}

fn band(score: Score) -> Say {
    match score {
        Score::Mates(_) => Say::Mates,
        Score::Mated(_) => Say::Mated,
        Score::Centipawns(lead) => match (lead.unsigned_abs(), lead > 0) {
            (DECISIVE.., true) => Say::Winning,
            (CLEAR.., true) => Say::Better,
            (EDGE.., true) => Say::Edge,
            (DECISIVE.., false) => Say::Losing,
            (CLEAR.., false) => Say::Worse,
            (EDGE.., false) => Say::Uneasy,
            _ => Say::Level,
        },
    }
}
