//! What a line of best play wins, as it is quoted and named.

use shakmaty::{Move, Role, Square};
use tactica::prelude::sentences;
use tactica::{Gain, Line, Message, Score, Sentence};
use tactica_analysis::{Analysis, Scene, WORTHWHILE, spoils, value};
use tactica_search::{Kept, Standing};

use crate::forced::forced_gain;
use crate::trumps::{NEAR, is_late};
use crate::words::blanks;

sentences! {
    IsMate => "{line} is mate.",
    Mates => "{line} forces mate.",
    Wins => "{line} wins {gain}.",
    WinsMaterial => "{line} wins material.",
    WinsBack => "{line} wins back {gain}.",
    WinsTheMaterialBack => "{line} wins the material back.",
    WinsByPromoting => "{line} makes a new {prize}.",
    AllowsMate => "{move} allows mate by {line}.",
    AllowsALongMate => "{move} allows a forced mate that starts with {line}.",
    Loses => "{move} loses {gain} to {line}.",
    LosesMaterial => "{move} loses material to {line}.",
    TakesButLoses => "{move} takes {taken}, but loses {gain} to {line}.",
    AlsoLoses => "It also loses {gain} to {line}.",
    AlsoLosesMaterial => "It also loses material to {line}.",
    IsAPasser => "{victim} is a passed pawn, close to queening.",
    FreesPawns => "That leaves {pawns} passed.",
    AlsoAllowsMate => "It also allows a mate that starts with {line}.",
    LetsAPawnThrough => "{move} lets a pawn through: {line}.",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// The last ply at which a gain still belongs to the first move: the fifth move of the winner.
const LATEST: usize = 8;

/// A gain that takes more plies than this to count is not named: somewhere in so many, one side could do otherwise.
const MOST_QUOTED: usize = 7;

/// A mate in five is quoted and tagged to its end. Of a longer one, a reader wants the first move.
const LONGEST_MATE: usize = 9;

/// So many plies of a longer mate are quoted, if it begins with a check.
const START_OF_A_MATE: usize = 3;

/// What the solver of a line wins.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Payoff {
    /// How many plies show it.
    pub(crate) plies: usize,
    pub(crate) gain: Gain,
    /// What the move before the line took, which the gain has first had to make up.
    pub(crate) paid: Gain,
    /// How many plies are quoted: more, where something is given back after the last of ours.
    pub(crate) quoted: usize,
    /// Whether the amount can be named. It cannot if the scores show far less, or if it takes too long a line.
    pub(crate) is_exact: bool,
}

/// From where a gain is counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Counted {
    /// From the line's first move.
    FromTheMove,
    /// From before this move of the opponent's, which the line answers.
    Before(Move),
}

impl Payoff {
    pub(crate) fn new(plies: usize, gain: Gain) -> Payoff {
        Payoff { plies, gain, paid: Gain::NOTHING, quoted: plies, is_exact: true }
    }

    /// The payoff of a line in which the solver has `score`.
    pub(crate) fn of(line: &Line, score: Score, counted: Counted) -> Option<Payoff> {
        match score {
            _ if line.is_empty() => None,
            Score::Mated(_) => None,
            Score::Mates(_) if mates(line) && line.len() <= LONGEST_MATE => {
                Some(Payoff::new(line.len(), Gain::MATE))
            }
            Score::Mates(_) if line.step(0).is_check() && line.len() > START_OF_A_MATE => {
                Some(Payoff { quoted: START_OF_A_MATE, ..Payoff::new(1, Gain::MATE) })
            }
            Score::Mates(_) => Some(Payoff::new(1, Gain::MATE)),
            Score::Centipawns(_) => {
                let payoff = Payoff::in_material(line, counted)?;
                // A side that is winning anyway need not take back in an engine's line, though it could.
                let is_idle = score.standing() == Standing::Lost
                    && Payoff::in_material(&line.truncated(payoff.plies), counted).is_none();
                if is_idle { None } else { Some(payoff) }
            }
        }
    }

    /// As [`of`](Payoff::of), whatever else the line leads to.
    pub(crate) fn in_material(line: &Line, counted: Counted) -> Option<Payoff> {
        Payoff::by(line, counted, LATEST)
    }

    /// The same as far as the solver's move at the ply `latest`.
    pub(crate) fn by(line: &Line, counted: Counted, latest: usize) -> Option<Payoff> {
        let analysis = Analysis::new(line);
        let paid = match counted {
            Counted::FromTheMove => Gain::NOTHING,
            Counted::Before(played) => Gain::of(played),
        };
        let (last, gain) = forced_gain(&analysis, counted, latest)?;
        Some(
            Payoff { paid, ..Payoff::new(last + 1, gain) }
                .as_it_is_shown(&analysis)
                .without_trades(&analysis),
        )
    }

    /// The same, where a bishop that is traded for a knight on the way does not change the name of the piece that is won.
    fn without_trades(self, line: &Analysis) -> Payoff {
        let trades = (0..self.plies).step_by(2).filter(|&ply| line.is_taken(ply) && ply + 1 < self.plies);
        let gain = trades.fold(self.gain, |gain, ply| {
            let trade = Gain::of(line.step(ply).played) + -Gain::of(line.step(ply + 1).played);
            let rest = gain + -trade;
            let is_as_simple = trade.pawns() == 0 && rest.given().len() <= gain.given().len();
            if is_as_simple { gain.with_the_men_of(rest) } else { gain }
        });
        Payoff { gain, ..self }
    }

    /// The same with as many moves as a reader needs to count it, and named as those moves show it.
    fn as_it_is_shown(self, line: &Analysis) -> Payoff {
        let moves: Vec<_> = line.steps().map(|step| step.played).collect();
        let counts: Vec<_> = Gain::running(&moves, true).map(|count| -self.paid + count).collect();
        let (mut last, mut gain) = (self.plies - 1, self.gain);
        // The capture of a rook or the queen is told by itself, without the small change that follows.
        if let Some(taken) = outright(line)
            && last == 0
            && ((-self.paid + taken).pawns() - gain.pawns()).abs() <= 1
        {
            return Payoff { gain: gain.with_the_men_of(-self.paid + taken), ..self };
        }
        // A plain recapture goes without saying. After any other capture the gain may show only once we have taken again.
        let shown_by = |ply: usize| counts[ply + usize::from(line.is_taken(ply))];
        let takes = |ply| line.get(ply).is_some_and(|step| spoils(step.played) > 0);
        // A pawn that changes hands beyond the quoted moves would only puzzle a reader.
        let shows_it = |shown: Gain| {
            shown.pawns() == gain.pawns()
                || shown.is_worthwhile() && gain.is_worthwhile() && shown.pawns() <= gain.pawns() + 1
        };
        while !shows_it(shown_by(last)) && takes(last + 1) && takes(last + 2) && last < LATEST {
            last += 2;
        }
        let (shown, mut quoted) = (shown_by(last), last);
        if !shows_it(shown) {
            let mut later = last..counts.len().min(last + Kept::PLIES + 1);
            match later.find(|&ply| counts[ply].pawns() == gain.pawns() && !line.is_taken(ply)) {
                Some(ply) => quoted = ply,
                None if shown.is_worthwhile() && shown.pawns() < gain.pawns() => {
                    gain = gain.with_the_men_of(shown)
                }
                None => {}
            }
        } else if gain.is_worthwhile() {
            gain = gain.with_the_men_of(shown);
        }
        // What the winner of a piece goes on to sacrifice is its own affair. Anything else that is given back must be quoted.
        let sacrifices =
            (last + 2..quoted).step_by(2).any(|ply| line.is_taken(ply) && line.is_sacrifice(ply));
        if sacrifices && gain.pawns() > WORTHWHILE && shown.pawns() > gain.pawns() {
            (gain, quoted) = (gain.with_the_men_of(shown), last);
        }
        if quoted >= MOST_QUOTED {
            return Payoff {
                plies: last + 1,
                gain,
                quoted: self.plies.min(MOST_QUOTED),
                is_exact: false,
                ..self
            };
        }
        Payoff { plies: last + 1, gain, quoted: quoted + 1, ..self }
    }

    /// Where the best man that the line wins stood after its first move. One that is only traded does not count.
    pub(crate) fn victim(self, line: &Line) -> Option<Square> {
        let analysis = Analysis::new(line);
        let is_won = |ply: usize| {
            spoils(line.step(ply).played) > 0 && !(analysis.is_trade(ply) && analysis.exchange(ply) <= 0)
        };
        let ply = (0..self.plies)
            .step_by(2)
            .rev()
            .max_by_key(|&ply| (is_won(ply), spoils(line.step(ply).played)))?;
        Some(analysis.whence(line.step(ply).victim_square()?, ply, 0))
    }

    /// "Nf5+ Ke6 Nxe7 wins the queen." What only makes up for a piece that has just been given is won back.
    pub(crate) fn won(self, line: &Line) -> Message {
        let [won, _] = self.wordings(line);
        let net = self.gain.net().pawns();
        let was_taken = line.setup().is_some_and(|setup| spoils(setup.played) > 1);
        let only_makes_up = was_taken
            && self.gain.is_worthwhile()
            && net < WORTHWHILE
            && self.gain.pawns() - net >= WORTHWHILE;
        self.words(blanks(), line).say(match won {
            Say::Wins if only_makes_up => Say::WinsBack,
            Say::WinsMaterial if only_makes_up => Say::WinsTheMaterialBack,
            _ => won,
        })
    }

    /// "Qe7 loses the queen to Nf5+ Ke6 Nxe7.", where `words` has the `{move}`.
    pub(crate) fn lost(self, words: tactica::Blanks, line: &Line) -> Message {
        let [_, lost] = self.wordings(line);
        let whole = self.gain + self.paid;
        // "Loses a pawn" would hide that a piece is taken and another lost.
        let is_a_trade = line.setup().is_some_and(|setup| whole.won().first() == Some(&setup.played.role()));
        if matches!(lost, Say::Loses)
            && !is_a_trade
            && whole.won().first() > self.gain.won().first()
            && self.gain.pawns() <= WORTHWHILE
        {
            return self
                .words(words, line)
                .gain(whole)
                .with("taken", self.paid.into())
                .say(Say::TakesButLoses);
        }
        self.words(words, line).say(lost)
    }

    /// The same for a move of which another fault has been told.
    pub(crate) fn also_lost(self, line: &Line) -> Message {
        self.words(blanks(), line).say(match (self.gain.is_mate(), self.is_exact) {
            (true, _) => Say::AlsoAllowsMate,
            (false, true) => Say::AlsoLoses,
            (false, false) => Say::AlsoLosesMaterial,
        })
    }

    /// That the pawn which it wins is worth more than another: it is close to queening, or it held the winner's pawns back.
    pub(crate) fn passer(self, line: &Line) -> Option<Message> {
        let (analysis, us) = (Analysis::new(line), line.solver());
        let (start, end, victim) = (analysis.before(0), analysis.after(self.plies - 1), self.victim(line)?);
        if let Some(pawn) = start.passers(!us).find(|pawn| pawn.square == victim && pawn.steps() < NEAR) {
            return Some(blanks().men("victim", [pawn.man()]).say(Say::IsAPasser));
        }
        let freed = Scene::of(&start.without(victim)).passed_pawns(us)
            & !start.passed_pawns(us)
            & end.passed_pawns(us);
        let is_near = end.passers(us).any(|pawn| freed.contains(pawn.square) && pawn.steps() <= NEAR);
        if is_near || freed.more_than_one() || freed.any() && is_late(end) {
            Some(blanks().men("pawns", end.men(freed)).say(Say::FreesPawns))
        } else {
            None
        }
    }

    fn wordings(self, line: &Line) -> [Say; 2] {
        if !self.gain.is_mate() {
            return match self.gain.promoted() {
                Some(_) => [Say::WinsByPromoting, Say::LetsAPawnThrough],
                None if self.is_exact => [Say::Wins, Say::Loses],
                None => [Say::WinsMaterial, Say::LosesMaterial],
            };
        }
        if self.plies == line.len() && mates(line) {
            [Say::IsMate, Say::AllowsMate]
        } else {
            [Say::Mates, Say::AllowsALongMate]
        }
    }

    fn words(self, words: tactica::Blanks, line: &Line) -> tactica::Blanks {
        words
            .line("line", line, self.quoted)
            .gain(self.gain)
            .role("prize", self.gain.promoted().unwrap_or(Role::Queen))
    }
}

/// What the first move takes, less the man that takes it if that can be taken back, where that comes to a rook or more.
fn outright(line: &Analysis) -> Option<Gain> {
    let first = line.step(0);
    let recapture =
        line.after(0).threat_on(first.to, line.them()).and_then(|strike| strike.legal_in(line.position(1)));
    let taken = Gain::of(first.played) + -recapture.map_or(Gain::NOTHING, Gain::of);
    if taken.pawns() >= value(Role::Rook) { Some(taken) } else { None }
}

fn mates(line: &Line) -> bool {
    line.ends_in_mate() && line.len() % 2 == 1
}
