//! A hard move that was found: the only good one, or a sound sacrifice.

use shakmaty::{Move, Position};
use tactica::prelude::sentences;
use tactica::{Line, Score, Sentence, Variation};
use tactica_analysis::{Scene, WORTHWHILE, spoils};
use tactica_engine::{Analyst, EngineError};
use tactica_record::{Grade, Hard, Judgement};
use tactica_search::{Standing, iterations};

use crate::comment::Comment;
use crate::counsel::Counsel;
use crate::grade::is_short_mate;
use crate::play::Play;
use crate::shown::praise;
use crate::weighing::Weighed;
use crate::words::blanks;

sentences! {
    OnlyWin => "{move} is the only move that wins.",
    OnlyEdge => "{move} is the only move that keeps the advantage.",
    OnlyDefence => "{move} is the only move that holds.",
    Sacrifice => "{move} offers the {piece}, and the sacrifice is sound.",
    BestPlay => "Best play goes {line} ({score}).",
    Tempting => "The natural move is worse:",
    TemptingLeaves => "The natural {try} is much worse ({score}).",
}

pub(crate) const SENTENCES: &[Sentence] = Say::ALL;

/// The first iteration of a search this short chooses what a player sees at a glance.
const GLANCE: u32 = 50;

/// The natural move is first tried with this part of the nodes, at which most turn out to be good enough.
const TRIAL: u64 = 10;

/// Under these winning chances, about two pawns down, a move holds nothing.
const HOLDS: f64 = -0.35;

/// The winning chances by which a sacrifice must beat every other move: those of an inaccuracy.
const WORTH_A_SACRIFICE: f64 = 0.1;

/// With so few legal moves, the right one is found by trying them all.
const FEW_MOVES: usize = 3;

/// So many plies of best play are quoted for a sacrifice that wins nothing at once.
const QUOTED: usize = 5;

/// A sound move that the board does not rule out as a hard one.
pub(crate) struct Candidate {
    hard: Hard,
    /// What a glance chooses in its place.
    natural: Move,
}

impl Candidate {
    pub(crate) fn of(game: &Line, ply: usize, weighed: &Weighed) -> Option<Candidate> {
        let (step, position, score) = (game.step(ply), game.position(ply), weighed.played.score);
        let takes_back =
            |ago| ply >= ago && game.step(ply - ago).is_capture() && game.step(ply - ago).to == step.to;
        let collects =
            spoils(step.played) > 0 && Scene::of(position.board()).exchange(step.from, step.to) > 0;
        if weighed.grade != Grade::Best
            || score.chances() < HOLDS
            || score == Score::Mates(1)
            || (step.is_capture() && (takes_back(1) || takes_back(3)))
            || collects
            || position.legal_moves().len() <= FEW_MOVES
        {
            return None;
        }
        let natural = *iterations(&game.branch(ply), GLANCE, 1, None).first()?.first()?.moves.first()?;
        let offered = Scene::of(game.position(ply + 1).board()).loss_on(step.to) - spoils(step.played);
        let hard = if offered >= WORTHWHILE { Hard::Sacrifice } else { Hard::OnlyMove };
        if natural == step.played { None } else { Some(Candidate { hard, natural }) }
    }

    /// The comment on the move, if no other is nearly as good.
    pub(crate) fn tell(
        &self,
        counsel: &mut Counsel,
        game: &Line,
        ply: usize,
        weighed: &Weighed,
    ) -> Result<Option<Comment>, EngineError> {
        let (start, step, score) = (game.branch(ply), game.step(ply), weighed.played.score);
        let tried = start.clone().continued([self.natural]);
        let trial = Analyst::new(counsel.engine).nodes(counsel.nodes.div_ceil(TRIAL)).best_after(&tried)?;
        if !self.beats(score, trial.score.a_ply_earlier()) {
            return Ok(None);
        }
        let (first, second) = Analyst::new(counsel.engine).nodes(counsel.nodes).best_two_after(&start)?;
        let stands_alone =
            |second: Variation| self.beats(score, second.score) && self.beats(first.score, second.score);
        if first.moves.first() != Some(&step.played) || !second.is_some_and(stands_alone) {
            return Ok(None);
        }

        let played = Play::new(counsel, &start, &weighed.played)?;
        let words = blanks().line("move", &played.ours.line, 1).role("piece", step.role);
        let opening = words.say(match (self.hard, score.standing()) {
            (Hard::Sacrifice, _) => Say::Sacrifice,
            (_, Standing::Won) => Say::OnlyWin,
            (_, Standing::Better) => Say::OnlyEdge,
            _ => Say::OnlyDefence,
        });
        let mut comment = Comment::new(Judgement::new(game, ply, weighed.grade, [score; 2]));
        let mut told = praise(counsel, &played, vec![opening], &mut comment)?;
        if comment.found.is_none() && self.hard == Hard::Sacrifice {
            told.push(words.line("line", &played.ours.line, QUOTED).score(score).say(Say::BestPlay));
        } else if comment.found.is_none() {
            let natural = Play::new(counsel, &start, &trial.preceded_by(self.natural))?;
            let words = blanks().line("move", &tried, 1).line("try", &tried, 1).score(natural.score());
            match natural.theirs.payoff.filter(|lost| lost.gain.pawns() > played.theirs.gain()) {
                Some(lost) => told.extend([words.say(Say::Tempting), lost.lost(words, &natural.theirs.line)]),
                None => told.push(words.say(Say::TemptingLeaves)),
            }
        }
        comment.judgement.say(&told);
        comment.hard = Some(self.hard);
        Ok(Some(comment))
    }

    /// Whether a move that scores `other` is bad enough to make this one stand out.
    fn beats(&self, own: Score, other: Score) -> bool {
        let lead = own.chances() - other.chances();
        match self.hard {
            Hard::Sacrifice => {
                lead >= WORTH_A_SACRIFICE || (is_short_mate(own) && !matches!(other, Score::Mates(_)))
            }
            _ => lead >= Score::MARGIN && other.standing() != Standing::Won,
        }
    }
}
