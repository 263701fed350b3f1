//! The one list of themes. `tactica themes`, the reference page and the JSON Schema are made from it.

use std::fmt;
use std::sync::LazyLock;

use tactica_analysis::Analysis;
use tactica_motif::{Detector, Finding, Theme};
use tactica_named_mates::NAMED_MATES;

/// A set of built-in detectors, a bit for each place in [`detectors`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Chosen(pub(crate) u128);

const _: () = assert!(MOTIFS.len() + NAMED_MATES.len() <= u128::BITS as usize);

impl Chosen {
    pub(crate) const ALL: Chosen = Chosen(u128::MAX);

    #[inline]
    fn has(self, place: usize) -> bool {
        self.0 >> place & 1 == 1
    }
}

impl FromIterator<usize> for Chosen {
    fn from_iter<T: IntoIterator<Item = usize>>(places: T) -> Chosen {
        Chosen(places.into_iter().fold(0, |chosen, place| chosen | 1 << place))
    }
}

/// Lists the detectors once, both as a table and as direct calls, which the compiler can see through.
macro_rules! registry {
    ($($detector:path,)+) => {
        static MOTIFS: &[&Detector] = &[$(&$detector),+];

        /// Adds what the `chosen` built-in detectors find in a line.
        pub(crate) fn find_into(line: &Analysis, chosen: Chosen, findings: &mut Vec<Finding>) {
            let mut places = 0..;
            $(if places.next().is_some_and(|place| chosen.has(place)) {
                $detector.find_into(line, findings);
            })+
            if line.mating_ply().is_some() {
                let named = NAMED_MATES.iter().zip(places).filter(|&(_, place)| chosen.has(place));
                named.for_each(|(detector, _)| detector.find_into(line, findings));
            }
        }
    };
}

// Of two findings that rank alike, the one listed first comes first: the rarer idea before the plainer.
registry! {
    tactica_mate::MATE,
    tactica_under_promotion::UNDER_PROMOTION,
    tactica_double_check::DOUBLE_CHECK,
    tactica_windmill::WINDMILL,
    tactica_greek_gift::GREEK_GIFT,
    tactica_stalemate::STALEMATE,
    tactica_perpetual_check::PERPETUAL_CHECK,
    tactica_zugzwang::ZUGZWANG,
    tactica_breakthrough::BREAKTHROUGH,
    tactica_discovered_attack::DISCOVERED_ATTACK,
    tactica_x_ray_attack::X_RAY_ATTACK,
    tactica_interference::INTERFERENCE,
    tactica_desperado::DESPERADO,
    tactica_attraction::ATTRACTION,
    tactica_skewer::SKEWER,
    tactica_fork::FORK,
    tactica_overloading::OVERLOADING,
    tactica_deflection::DEFLECTION,
    tactica_trapped_piece::TRAPPED_PIECE,
    tactica_pin::PIN,
    tactica_capturing_defender::CAPTURING_DEFENDER,
    tactica_distraction::DISTRACTION,
    tactica_clearance::CLEARANCE,
    tactica_intermezzo::INTERMEZZO,
    tactica_hanging_piece::HANGING_PIECE,
    tactica_promotion::PROMOTION,
    tactica_weak_back_rank::WEAK_BACK_RANK,
    tactica_blocking::BLOCKING,
    tactica_line_opening::LINE_OPENING,
    tactica_demolition::DEMOLITION,
    tactica_king_hunt::KING_HUNT,
    tactica_double_attack::DOUBLE_ATTACK,
    tactica_mate_threat::MATE_THREAT,
    tactica_opposition::OPPOSITION,
    tactica_passed_pawn::PASSED_PAWN,
    tactica_simplification::SIMPLIFICATION,
    tactica_king_raid::KING_RAID,
    tactica_passed_pawn::PAWN_MARCH,
    tactica_coercion::COERCION,
    tactica_tempo::TEMPO,
    tactica_counting::COUNTING,
    tactica_defence::DEFENCE,
    tactica_quiet_threat::QUIET_THREAT,
    tactica_sacrifice::SACRIFICE,
}

/// The built-in detectors.
pub(crate) fn detectors() -> impl Iterator<Item = &'static Detector> + Clone {
    MOTIFS.iter().chain(&NAMED_MATES).copied()
}

/// Every built-in theme: the motifs, then the patterns, then the conventions.
pub fn themes() -> impl Iterator<Item = &'static Theme> + Clone {
    detectors().map(Detector::theme).chain(tactica_conventions::themes())
}

/// The keys of ours that Lichess's puzzle database has.
const LICHESS: &str = "advancedPawn advantage anastasiaMate arabianMate attackingF2F7 attraction backRankMate \
    balestraMate bishopEndgame blindSwineMate bodenMate capturingDefender castling clearance collinearMove \
    cornerMate crushing defensiveMove deflection discoveredAttack discoveredCheck doubleBishopMate doubleCheck \
    dovetailMate enPassant endgame epauletteMate equality exposedKing fork hangingPiece hookMate interference \
    intermezzo killBoxMate kingsideAttack knightEndgame long mate mateIn1 mateIn2 mateIn3 mateIn4 mateIn5 \
    middlegame morphysMate oneMove opening operaMate pawnEndgame pillsburysMate pin promotion queenEndgame \
    queenRookEndgame queensideAttack quietMove rookEndgame sacrifice short skewer smotheredMate \
    swallowstailMate trappedPiece triangleMate underPromotion veryLong vukovicMate xRayAttack zugzwang";

/// The built-in themes that Lichess's puzzle database has too.
pub fn lichess_themes() -> impl Iterator<Item = &'static Theme> + Clone {
    static SHARED: LazyLock<Vec<&Theme>> =
        LazyLock::new(|| themes().filter(|theme| LICHESS.split(' ').any(|key| key == theme.key())).collect());
    SHARED.iter().copied()
}

/// The built-in theme with this key.
///
/// ```
/// assert_eq!(tactica::theme("mate").unwrap().name(), "Checkmate");
/// assert_eq!(tactica::theme("Mat").unwrap_err().nearest(), "mate");
/// ```
pub fn theme(key: &str) -> Result<&'static Theme, UnknownTheme> {
    themes().find(|theme| theme.key() == key).ok_or_else(|| {
        let likeness = |theme: &&Theme| {
            let typed = key.to_lowercase();
            let against = |known: &str| strsim::jaro_winkler(&typed, &known.to_lowercase());
            against(theme.key()).max(against(theme.name()))
        };
        let nearest = themes().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).map_or("mate", Theme::key);
        UnknownTheme { key: key.to_owned(), nearest }
    })
}

/// A key that is not in the vocabulary.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnknownTheme {
    key: String,
    nearest: &'static str,
}

impl UnknownTheme {
    /// The known key that is most like it.
    pub fn nearest(&self) -> &'static str {
        self.nearest
    }
}

impl fmt::Display for UnknownTheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "there is no theme {:?}; did you mean {:?}?", self.key, self.nearest)
    }
}

impl std::error::Error for UnknownTheme {}

#[test]
fn each_of_lichesss_keys_is_a_theme() {
    assert_eq!(lichess_themes().count(), LICHESS.split(' ').count());
}
