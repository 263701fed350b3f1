//! King raid: in an ending our king walks over to the enemy pawns, and wins one.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("8/7p/4ppp1/8/3K1P2/1k4P1/7P/8 w - - 0 1", "Kc5 Kc3 Kd6 Kd4 Kxe6").unwrap();
//! let findings = tactica_king_raid::KING_RAID.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "With Kc5 the king heads for the pawn on e6, and gets there in time to win it."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds raids in a pawn ending (`pawnEnding`), with a piece or two left (`pieceEnding`), after a pawn move that
/// has `prepared` them, and on a passed pawn that runs (`catch`).
pub static KING_RAID: Detector = Detector::new(
    Theme::motif(
        "kingRaid",
        "King raid",
        "In an ending our king sets out for an enemy pawn, or a pawn move prepares its way. It gets there \
         before the pawn can be saved, or can queen, and takes it.",
    )
    .shown_by("Lichess puzzle 6IYCF", "8/7p/4ppp1/8/3K1P2/1k4P1/7P/8 w - - 0 1", "Kc5 Kc3 Kd6 Kd4 Kxe6"),
    &[king_raid],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| is_ending(line.before(ply)))
.at_a_second_look(&[glimpsed]);

conditions! {
    NoEnding => "{move} is played with a queen on the board, or with more than one piece on a side.",
    NoFreeStep => "{move} is not a quiet step that our king takes of its own accord.",
    NoPawnFalls => "{move} is not shown to begin a straight walk by our king that wins a pawn.",
}

sentences! {
    Raids => "With {move} the king heads for {prey}, and gets there in time to win it.",
    HeadsFor => "With {move} the king heads for {prey}.",
    Breaks => "{move} makes the pawns give way, and the king gets in with {payoff}.",
    Waits => "{move} comes first, and then the king goes in and wins a pawn with {payoff}.",
    Catches => "With {move} the king goes after {prey}, and {payoff} catches it.",
}

/// A king needs at most five more moves to reach a pawn that it can get to first.
const LONGEST_WALK: usize = 5;
/// Two of the judge's searches see that far.
const SEARCHES: usize = 2;

fn king_raid(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    sets_out(line, ply).or_else(|miss| prepared(line, ply).or_else(|| catch(line, ply)).ok_or(miss))
}

/// Our move is the first step of the king's walk.
fn sets_out(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::NoEnding.unless(is_ending(line.before(ply)))?;
    Miss::NoFreeStep.unless(is_free_step(line, ply))?;
    let (prey, capture) = raid(line, ply).ok_or(Miss::NoPawnFalls)?;
    let mut earlier = (ply.saturating_sub(2 * LONGEST_WALK)..ply).step_by(2);
    let is_begun = |earlier| {
        is_ending(line.before(earlier)) && is_free_step(line, earlier) && raid(line, earlier).is_some()
    };
    Miss::NoPawnFalls.unless(!earlier.any(is_begun))?;
    let evidence = Evidence::at(ply)
        .kind(if line.before(ply).is_pawn_ending() { "pawnEnding" } else { "pieceEnding" })
        .man("king", line.arriving(ply))
        .man("prey", prey)
        .part(Part::Supporting)
        .tells(if capture < line.len() { Say::Raids } else { Say::HeadsFor });
    Ok(if capture < line.len() {
        evidence.route(line, capture).pays_off(capture, line.won(ply, capture).max(0))
    } else {
        evidence.arrow(line.step(ply).to, prey.square)
    })
}

/// A pawn ending begins with a pawn move, and our king is the next to take, further up the board.
fn prepared(line: &Analysis, ply: usize) -> Option<Evidence> {
    let (payoff, prey) = first_prey(line, ply).filter(|_| line.step(ply).role == Role::Pawn)?;
    let (king, is_break) = (line.after(ply).king(line.us()), payoff == ply + 2 && line.is_taken(ply));
    let rank = |square: Square| line.us().relative_rank(square.rank());
    let has_waited = line.stays(prey.square, ply, payoff) && line.swing(ply, payoff) > 0;
    let gets_in = is_break && rank(line.step(payoff).to) > rank(king.square) && line.swing(ply, payoff) >= 0;
    if has_waited || gets_in {
        Some(taken_by_the_king(line, prey, payoff).kind("prepared").tells(if gets_in {
            Say::Breaks
        } else {
            Say::Waits
        }))
    } else {
        None
    }
}

/// A pawn ending begins with a step of our king, which then takes a passed pawn on the run.
fn catch(line: &Analysis, ply: usize) -> Option<Evidence> {
    let (payoff, prey) = first_prey(line, ply).filter(|_| is_free_step(line, ply))?;
    let runs = line.after(ply).passed_pawns(line.them()).contains(prey.square)
        && !line.stays(prey.square, ply, payoff);
    let nears =
        line.step(ply).to.distance(line.step(payoff).to) < line.step(ply).from.distance(line.step(payoff).to);
    if runs && nears {
        Some(taken_by_the_king(line, prey, payoff).kind("catch").tells(Say::Catches))
    } else {
        None
    }
}

/// From our first or second move on, in the line and in the best play of the search at full strength, our king walks straight
/// to a pawn and takes it. It may stop on the way to deal with a pawn's thrust.
fn glimpsed(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let step = line.step(ply);
    Miss::NoEnding.unless(ply <= 2 && is_ending(line.before(ply)))?;
    Miss::NoFreeStep.unless(step.role == Role::King && !step.is_capture())?;
    let mut glimpses = line.glimpses().take(SEARCHES).take_while(|glimpse| glimpse.reaches(1));
    let prey = glimpses.find_map(|glimpse| first_pawn_won(&line.variation(&glimpse.line), ply));
    let prey = prey.ok_or(Miss::NoPawnFalls)?;
    Ok(Evidence::at(ply)
        .kind(if line.after(ply).is_pawn_ending() { "pawnEnding" } else { "pieceEnding" })
        .man("king", line.arriving(ply))
        .man("prey", prey)
        .arrow(step.to, prey.square)
        .part(Part::Supporting)
        .tells(Say::HeadsFor))
}

/// The first pawn that our king takes after `ply`, if it has moved once at most, nothing has promoted, and the king's steps up to
/// then are as few as its way allows, or one more.
fn first_pawn_won(whole: &Analysis, ply: usize) -> Option<Man> {
    let calm = whole.steps().take_while(|step| step.promotion.is_none()).count();
    let steps = whole
        .our_plies_after(ply)
        .take_while(|&ours| ours < calm)
        .filter(|&ours| whole.step(ours).role == Role::King);
    // To take back is no raid.
    let raids =
        |&(_, ours): &(usize, usize)| whole.step(ours).is_capture() && whole.just_lost(ours).is_none();
    let (detour, capture) = steps.enumerate().find(raids)?;
    let (first, prey) =
        (whole.step(ply), whole.after(ply).pawn(whole.whence(whole.step(capture).to, capture, ply))?);
    let is_direct = first.to.distance(prey.square) <= first.from.distance(prey.square)
        && detour <= first.to.distance(prey.square) as usize
        && detour < LONGEST_WALK - 1;
    if is_direct && prey.square.distance(whole.step(capture).to) <= 1 { Some(prey.man()) } else { None }
}

/// The first capture by our king in a line that is a pawn ending from the start, and the pawn as it stands after our
/// first move.
fn first_prey(line: &Analysis, ply: usize) -> Option<(usize, Man)> {
    let mut later = line.our_plies_after(ply).take(if ply == 0 && line.before(0).is_pawn_ending() {
        LONGEST_WALK
    } else {
        0
    });
    let capture = later.find(|&ours| line.step(ours).role == Role::King && line.step(ours).is_capture())?;
    let prey = line.after(ply).pawn(line.whence(line.step(capture).to, capture, ply))?;
    if (ply..capture).step_by(2).all(|ours| line.step(ours).promotion.is_none()) {
        Some((capture, prey.man()))
    } else {
        None
    }
}

fn taken_by_the_king(line: &Analysis, prey: Man, payoff: usize) -> Evidence {
    Evidence::at(0)
        .man("king", line.after(0).king(line.us()))
        .man("prey", prey)
        .route(line, payoff)
        .pays_off(payoff, line.won(0, payoff).max(0))
        .part(Part::Supporting)
}

/// With more on the board than this, a king that walks out is in danger.
fn is_ending(board: Scene) -> bool {
    board.queens().is_empty() && Color::ALL.into_iter().all(|side| !board.pieces(side).more_than_one())
}

fn is_free_step(line: &Analysis, ply: usize) -> bool {
    line.step(ply).role == Role::King && !line.step(ply).is_capture() && !line.answers_check(ply)
}

/// The pawn that our king sets out for at `ply`, and the ply that takes it. Where a pawn ending stops on
/// the way, the judge plays on.
fn raid(line: &Analysis, ply: usize) -> Option<(Man, usize)> {
    walk(line, ply).or_else(|| {
        let is_on_its_way = line.our_plies_after(ply).all(|ours| is_free_step(line, ours));
        let mut prospects = Prospect::all(line).take(if is_on_its_way && line.before(ply).is_pawn_ending() {
            SEARCHES
        } else {
            0
        });
        prospects.find_map(|prospect| {
            walk(&line.variation(&prospect.line).with_given_plies(line.len()), ply)
                .filter(|_| prospect.reaches(0))
        })
    })
}

/// From `ply` on each step of our king brings it nearer to a pawn, which it takes. It pauses once at most, and
/// not in what the judge adds.
fn walk(line: &Analysis, ply: usize) -> Option<(Man, usize)> {
    let is_kings = |&ours: &usize| line.step(ours).role == Role::King;
    let capture = line
        .our_plies_after(ply)
        .take(LONGEST_WALK)
        .filter(is_kings)
        .find(|&ours| line.step(ours).is_capture())?;
    let square = line.step(capture).to;
    let prey = line.after(ply).pawn(line.whence(square, capture, ply))?;
    let (steps, pauses): (Vec<_>, Vec<_>) = (ply..capture).step_by(2).partition(is_kings);
    let nears = |&ours: &usize| {
        let walk = |board: Scene| board.kings_walk(line.us(), square.into());
        let (step, was, is) = (line.step(ours), walk(line.before(ours)), walk(line.after(ours)));
        step.to.distance(square) < step.from.distance(square) || is.zip(was).is_some_and(|(is, was)| is < was)
    };
    // A pawn that walks up to the king, or has just taken one of ours, was not raided.
    let has_waited = line.stays(square, ply, capture);
    let is_direct = pauses.len() <= 1 && pauses.iter().all(|&pause| pause < line.given_plies());
    let is_calm = (ply..capture).all(|between| line.step(between).promotion.is_none());
    let is_won = line.step(capture).captured == Some(Role::Pawn) && line.swing(ply, capture) >= 0;
    if has_waited && is_calm && is_won && is_direct && steps.iter().all(nears) {
        Some((prey.man(), capture))
    } else {
        None
    }
}
