//! What a line wins, as its judge sees it. The line itself is taken as best play, and whatever lies beyond its end is searched.

use shakmaty::{Chess, Position};
use tactica_replay::Line;
use tactica_search::{Budget, Claim, Kept, Outcome};

use crate::{Analysis, Gain, MATE, Threat, WORTHWHILE};

/// A line that stops short may only level the game, as a fork that wins a piece back does.
const LEVEL: i32 = 0;

impl Analysis<'_> {
    /// What we have won from `first` up to our move at `payoff`, and keep once the captures that answer it are over.
    pub fn gain(&self, first: usize, payoff: usize) -> Gain {
        self.judge().gain(self, first, payoff, Kept::ThroughTheExchange)
    }

    /// The same as a player would name it: a pawn that falls to either side after the payoff has been answered is left out.
    pub fn named_gain(&self, first: usize, payoff: usize) -> Gain {
        let gain = self.gain(first, payoff);
        if !gain.is_worthwhile() || gain.is_mate() {
            return gain;
        }
        let moves: Vec<_> = (first..=payoff).map(|ply| self.step(ply).played).collect();
        let shown = Gain::running(&moves, true).last().unwrap_or(gain);
        let recapture = self.after(payoff).threat_on(self.step(payoff).to, self.them());
        let recapture = recapture.and_then(|strike| strike.legal_in(self.position(payoff + 1)));
        let answered = recapture.map_or(shown, |recapture| shown + -Gain::of(recapture));
        let is_near =
            |count: &Gain| count.is_worthwhile() && (count.pawns() - gain.pawns()).abs() < WORTHWHILE;
        [answered, shown, gain.with_the_pawns_of(answered)]
            .into_iter()
            .find(is_near)
            .map_or(gain, |near| gain.with_the_men_of(near))
    }

    /// That [gain](Analysis::gain) in pawns, or [`MATE`]. What is not proven gains nothing.
    pub fn won(&self, first: usize, payoff: usize) -> i32 {
        if self.mates_at(payoff) {
            return MATE;
        }
        self.won.get_pair(first, payoff, || self.judge().won(self, first, payoff, Kept::ThroughTheExchange))
    }

    /// What a combination from `first` comes to: what it has [won](Analysis::won) at `payoff`, or if that is
    /// nothing yet, at the first of our next moves that shows a gain.
    pub fn yields(&self, first: usize, payoff: usize) -> i32 {
        let gain = self.won(first, payoff);
        if gain > 0 {
            return gain;
        }
        self.follow_ups(payoff).map(|later| self.won(first, later)).find(|&gain| gain > 0).unwrap_or(gain)
    }

    /// What we come out with from any position, whoever is to move. An engine's forecast for it comes first.
    pub fn outcome_of(&self, position: &Chess) -> Option<Outcome> {
        self.judge().outcome(position, self.us(), Budget::Proof)
    }

    /// Whether our move at `ply` goes on to win material against their best reply. The search goes deeper only after a no.
    pub fn wins_against_any_reply(&self, ply: usize) -> bool {
        let (judge, position) = (self.judge(), self.position(ply + 1));
        let wins = |outcome: Outcome| outcome.gain.pawns() > 0;
        match judge.forecast(position, self.us()) {
            Some(engines) => wins(engines),
            None if judge.wins_at_least(position, self.us(), 1) == Some(true) => true,
            None => judge.search(position, self.us(), Budget::Proof).is_some_and(wins),
        }
    }

    /// What we would mate or win by at once, if the opponent passed after our move at `ply`. `None` after a check.
    pub fn threat(&self, ply: usize) -> Option<Threat> {
        self.judge().threat(self.position(ply + 1))
    }

    /// That [threat](Analysis::threat), if it wins so many `pawns` or more. For [`MATE`] it is a mate, which unlike a
    /// [`mate_threat`](Analysis::mate_threat) may begin quietly.
    pub fn threat_to_win(&self, ply: usize, pawns: i32) -> Option<Threat> {
        self.judge().threat_to_win(self.position(ply + 1), pawns)
    }

    /// The mate, by four checks at most, that we would give if the opponent passed after our move at `ply`.
    pub fn mate_threat(&self, ply: usize) -> Option<Threat> {
        self.judge().mate_threat(self.position(ply + 1))
    }

    /// What the opponent would mate or win by at once, if we passed in place of our move at `ply`.
    pub fn danger(&self, ply: usize) -> Option<Threat> {
        self.judge().threat(self.position(ply))
    }

    /// The line continued against the best defence, if our last move is proven to win more than a pawn.
    ///
    /// ```
    /// use tactica_analysis::Analysis;
    /// use tactica_replay::Line;
    ///
    /// let line = Line::parse("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - -", "Nf5+")?;
    /// let line = Analysis::new(&line);
    /// assert_eq!(line.won(0, 0), 0);
    /// assert_eq!(line.sequel().unwrap().step(2).captured, Some(shakmaty::Role::Queen));
    /// # Ok::<(), tactica_replay::ReplayError>(())
    /// ```
    pub fn sequel(&self) -> Option<&Line> {
        let prove = || {
            if !self.searches() || self.end().is_game_over() {
                return None;
            }
            let last = self.our_plies().next_back()?;
            let claim = Claim { balance: self.before(last).balance(self.us()), gain: WORTHWHILE };
            self.judge().prove(self, claim, LEVEL)
        };
        self.sequel.get_or_init(prove).as_ref()
    }
}
