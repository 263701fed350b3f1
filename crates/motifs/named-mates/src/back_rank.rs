//! Back-rank mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "backRankMate",
        "Back-rank mate",
        "The check runs along the king's home rank. Its own men, none of them attacked, fill the squares in \
         front of it.",
    )
    .shown_by(
        "Lichess puzzle 00DYf",
        "1R6/6kp/3p1pp1/2r1p3/PP6/8/2r2PPP/1R4K1 b - - 0 30",
        "Rc1+ Rxc1 Rxc1#",
    ),
    &[back_rank_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NotAlongTheHomeRank => "{move} does not mate along the king's home rank.",
    NotShutIn => "The squares in front of the king are not all filled by its own unattacked men.",
}

sentences! {
    Pattern => "{move} is a back-rank mate: the king is shut in by its own men.",
}

fn back_rank_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let home = Bitboard::from((!mate.us).backrank());
    Miss::NotAlongTheHomeRank.unless(home.contains(mate.king) && mate.checkers.intersects(home))?;
    let wall = mate.neighbours() & !home;
    Miss::NotShutIn
        .unless(wall.is_subset(mate.theirs()) && wall.into_iter().all(|man| mate.covering(man).is_empty()))?;
    Ok(mate.evidence(ply, wall).tells(Say::Pattern))
}
