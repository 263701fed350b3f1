//! The `info` lines of one search, into its variations.

use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position};
use tactica::Score;

use crate::{EngineError, Search, Variation};

/// The variations in what an engine said of one search, up to its `bestmove`, for a caller who talks to it.
pub fn read_search(search: Search<'_>, lines: &[String]) -> Result<Vec<Variation>, EngineError> {
    let (mut report, mut best_move) = (Report::new(search.variations), "");
    for line in lines {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["bestmove", best, ..] => best_move = best,
            ref words => report.hear(words),
        }
    }
    report.variations(search.position, best_move).map_err(EngineError::Nonsense)
}

/// One `info` line that has a score and moves.
#[derive(Debug, Clone)]
struct Info {
    score: Score,
    is_bound: bool,
    depth: Option<u32>,
    moves: Vec<UciMove>,
}

/// What an engine has said so far in one search.
///
/// A node limit stops it in the middle of an iteration, and its last lines may then hold a mere bound, the same
/// move twice, or lines of two depths. A bound is no score, and the last set of exact scores for different moves at one
/// depth counts.
#[derive(Debug)]
pub(super) struct Report {
    /// For each rank, the last line with an exact score.
    latest: Vec<Option<Info>>,
    /// For each rank, whether a bound has come since.
    is_stale: Vec<bool>,
    /// The last set that came from one iteration.
    settled: Option<Vec<Info>>,
}

impl Report {
    pub(super) fn new(variations: usize) -> Report {
        Report { latest: vec![None; variations], is_stale: vec![false; variations], settled: None }
    }

    pub(super) fn hear(&mut self, words: &[&str]) {
        let Some((rank, info)) = Info::read(words).filter(|(rank, _)| *rank < self.latest.len()) else {
            return;
        };
        self.is_stale[rank] = info.is_bound;
        if !info.is_bound {
            self.latest[rank] = Some(info);
        }
        if rank + 1 == self.latest.len()
            && !self.is_stale.contains(&true)
            && let Some(set) = self.complete_set()
            && set.iter().all(|info| info.depth == set[0].depth)
        {
            self.settled = Some(set);
        }
    }

    fn complete_set(&self) -> Option<Vec<Info>> {
        let set: Vec<Info> = self.latest.iter().cloned().collect::<Option<_>>()?;
        let is_new = |rank: usize| set[..rank].iter().all(|better| better.moves[0] != set[rank].moves[0]);
        if (0..set.len()).all(is_new) { Some(set) } else { None }
    }

    /// The variations, or what is wrong with the answer.
    pub(super) fn variations(mut self, position: &Chess, best_move: &str) -> Result<Vec<Variation>, String> {
        if !best_move.parse::<UciMove>().is_ok_and(|uci| uci.to_move(position).is_ok()) {
            return Err(format!("its best move {:?} is not legal", format!("{best_move:.12}")));
        }
        let set =
            self.settled.take().or_else(|| self.complete_set()).ok_or_else(|| match self.latest[..] {
                _ if self.is_stale.contains(&true) => {
                    "it gave only a lower or upper bound, and no exact score; it may need more nodes"
                        .to_owned()
                }
                [Some(_), _, ..] => "it gave no second variation; it may need more nodes".to_owned(),
                _ => "it gave no score with a line; it may need more nodes".to_owned(),
            })?;
        set.into_iter().map(|info| info.replay(position)).collect()
    }
}

impl Info {
    /// The line's rank from 0, and what it says.
    fn read(words: &[&str]) -> Option<(usize, Info)> {
        // What follows `string` is free text.
        let words = words.strip_prefix(&["info"])?.split(|&word| word == "string").next()?;
        let after = |key: &str| words.iter().position(|&word| word == key).map(|at| &words[at + 1..]);
        let score = match after("score")? {
            ["cp", centipawns, ..] => Score::Centipawns(centipawns.parse().ok()?),
            ["mate", moves, ..] => match moves.parse::<i32>().ok()? {
                moves @ 1.. => Score::Mates(moves.unsigned_abs()),
                moves => Score::Mated(moves.unsigned_abs()),
            },
            _ => return None,
        };
        let rank = match after("multipv") {
            Some(rest) => rest.first()?.parse::<usize>().ok()?.checked_sub(1)?,
            None => 0,
        };
        let is_bound = words.iter().any(|&word| word == "lowerbound" || word == "upperbound");
        let depth = after("depth").and_then(|rest| rest.first()?.parse().ok());
        let moves: Vec<UciMove> = after("pv")?.iter().map_while(|word| word.parse().ok()).collect();
        if moves.is_empty() { None } else { Some((rank, Info { score, is_bound, depth, moves })) }
    }

    /// Some engines read the tail of a line from their hash table, so it is kept only while it is legal.
    fn replay(self, position: &Chess) -> Result<Variation, String> {
        let mut position = position.clone();
        let play =
            |uci: &UciMove| uci.to_move(&position).ok().inspect(|&legal| position.play_unchecked(legal));
        let moves: Vec<Move> = self.moves.iter().map_while(play).collect();
        if moves.is_empty() {
            return Err(format!("its line starts with {}, which is not legal", self.moves[0]));
        }
        Ok(Variation::new(self.score, moves))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each variation from the starting position, as its score and its length.
    fn read(variations: usize, lines: &[&str]) -> Result<Vec<(Score, usize)>, String> {
        let mut report = Report::new(variations);
        lines.iter().for_each(|line| report.hear(&line.split_whitespace().collect::<Vec<_>>()));
        let found = report.variations(&Chess::default(), "e2e4")?;
        Ok(found.into_iter().map(|variation| (variation.score, variation.moves.len())).collect())
    }

    #[test]
    fn fields_come_in_any_order_among_unknown_ones() {
        let line = "info pv e2e4 e7e5 wdl 30 960 10 score mate -3 depth 9";
        assert_eq!(read(1, &[line]).unwrap(), [(Score::Mated(3), 2)]);
    }

    #[test]
    fn a_bound_is_never_taken_for_a_score() {
        let (exact, bound) = ("info score cp 20 pv e2e4 e7e5", "info score cp 90 lowerbound pv d2d4");
        assert_eq!(read(1, &[exact, bound]).unwrap(), [(Score::Centipawns(20), 2)]);
        assert!(read(1, &[bound]).unwrap_err().contains("only a lower or upper bound"));
        let second = "info multipv 2 score cp 5 pv c2c4";
        assert_eq!(
            read(2, &[exact, bound, second]).unwrap(),
            [(Score::Centipawns(20), 2), (Score::Centipawns(5), 1)]
        );
        assert!(read(2, &[exact, "info multipv 2 score cp 5 upperbound pv c2c4"]).is_err());
    }

    #[test]
    fn an_unfinished_iteration_does_not_give_one_move_twice() {
        let lines = [
            "info multipv 1 score cp 30 pv e2e4",
            "info multipv 2 score cp 20 pv d2d4",
            "info multipv 1 score cp 40 pv d2d4",
            "info multipv 2 score cp 20 pv d2d4",
        ];
        assert_eq!(read(2, &lines).unwrap(), [(Score::Centipawns(30), 1), (Score::Centipawns(20), 1)]);
    }

    #[test]
    fn lines_of_two_depths_are_not_compared() {
        let lines = [
            "info depth 8 multipv 1 score cp 30 pv e2e4",
            "info depth 8 multipv 2 score cp 20 pv d2d4",
            "info depth 9 multipv 1 score cp 400 pv e2e4",
            "info depth 8 multipv 2 score cp 20 pv d2d4",
        ];
        assert_eq!(read(2, &lines).unwrap(), [(Score::Centipawns(30), 1), (Score::Centipawns(20), 1)]);
    }

    #[test]
    fn free_text_and_broken_lines_are_no_score() {
        let lines = [
            "info string score cp 9 pv e2e4",
            "info score cp x pv e2e4",
            "info multipv 0 score cp 1 pv e2e4",
        ];
        assert!(read(1, &lines).unwrap_err().contains("no score"));
    }

    #[test]
    fn a_line_is_kept_while_it_is_legal() {
        assert_eq!(read(1, &["info score cp 0 pv e2e4 e2e4 e7e5"]).unwrap(), [(Score::Centipawns(0), 1)]);
        assert!(read(1, &["info score cp 0 pv e2e5"]).unwrap_err().contains("e2e5"));
    }
}
