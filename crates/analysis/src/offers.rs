//! Offers that the line does not accept and defences that it leaves out, and what would happen if it played them.

use std::cell::OnceCell;

use shakmaty::{Move, Position, Role};
use tactica_board::position::balance;
use tactica_board::seen_by;
use tactica_replay::{Line, Step};
use tactica_search::{Claim, PAWN};

use crate::{Analysis, Strike, WORTHWHILE, spoils, value};

/// An offer is made for more than a level game.
const BETTER: i32 = PAWN / 2;

/// With more ways out of a check than this, a player asks about none of them in particular.
const MOST_EVASIONS: usize = 3;

/// A variation in which the opponent takes a man that we offered, or defends in another natural way.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Sideline {
    /// The ply of our move in the main line.
    pub ply: usize,
    /// Our move, their reply, and what follows.
    pub line: Line,
}

/// A capture that the line leaves unplayed, and its refutation once that has been asked for.
#[derive(Debug)]
pub(crate) struct Offer {
    taken: Sideline,
    refuted: OnceCell<Option<Sideline>>,
}

impl Analysis<'_> {
    /// Whether our move at `ply` puts a man where the reply takes it.
    #[inline]
    pub fn is_taken(&self, ply: usize) -> bool {
        self.get(ply + 1).is_some_and(|reply| reply.takes(self.step(ply)))
    }

    /// Whether the reply to our move at `ply` takes the man that moved, or a piece that a quiet move left to it.
    /// A man that sells itself because we attack it takes no offer.
    #[inline]
    pub fn is_offer_taken(&self, ply: usize) -> bool {
        let takes_a_piece = |reply: &Step| {
            reply.captured.is_some_and(|role| role != Role::Pawn)
                && !self.attacked_after(ply).contains(reply.from)
        };
        self.is_taken(ply) || (!self.step(ply).is_capture() && self.get(ply + 1).is_some_and(takes_a_piece))
    }

    /// Whether our move at `ply` is a capture that is taken back as a matter of course: no sacrifice, and not by a better man
    /// that is then lost.
    pub fn is_trade(&self, ply: usize) -> bool {
        let costs_the_taker = || self.is_taken(ply + 1) && self.swing(ply + 1, ply + 2) >= WORTHWHILE;
        self.step(ply).is_capture() && self.is_taken(ply) && !self.is_sacrifice(ply) && !costs_the_taker()
    }

    /// Whether they answer our first capture of a piece by taking a piece elsewhere, and we do not take that man back.
    pub fn starts_a_race(&self) -> bool {
        let takes_a_piece = |ply| self.get(ply).is_some_and(|step| step.captured > Some(Role::Pawn));
        takes_a_piece(0) && takes_a_piece(1) && !self.is_taken(0) && !self.is_taken(1)
    }

    /// Whether our move at `ply` loses material in the exchange where it lands.
    pub fn is_sacrifice(&self, ply: usize) -> bool {
        self.exchange(ply) < 0
    }

    /// The captures of the man that we offer at `ply` which the line leaves unplayed, where they are proven to lose. Each is
    /// proven when it is first asked for.
    pub fn refuted_offers(&self, ply: usize) -> impl Iterator<Item = &Sideline> {
        self.offers_at(ply).filter_map(|offer| self.refutation_of(offer))
    }

    fn offers_at(&self, ply: usize) -> impl Iterator<Item = &Offer> {
        let unproven = |taken| Offer { taken, refuted: OnceCell::new() };
        let all = || self.unplayed_captures().into_iter().map(unproven).collect();
        let offers = if self.searches() { self.offers.get_or_init(all).as_slice() } else { &[] };
        offers.iter().filter(move |offer| offer.taken.ply == ply)
    }

    fn refutation_of<'o>(&self, offer: &'o Offer) -> Option<&'o Sideline> {
        offer.refuted.get_or_init(|| self.refuted_offer(&offer.taken)).as_ref()
    }

    /// The natural replies to our first move that the line leaves out: taking back, taking a piece that we leave hanging,
    /// and the other ways out of a check.
    pub fn unplayed_defences(&self) -> Vec<Move> {
        if !self.searches() || self.is_empty() || self.mates_at(0) {
            return Vec::new();
        }
        let mut defences = self.natural_captures(1);
        // Nobody steps out of a check that can be taken at no cost, or asks which way to be mated.
        let is_traded = self.after(0).attackers(self.step(0).to, self.them()).any()
            && (self.step(0).is_capture() || self.is_taken(0))
            && !self.is_sacrifice(0);
        if self.step(0).is_check() && !is_traded && self.mating_ply().is_none() {
            let (board, played) = (self.after(0), self.get(1).map(|reply| reply.played));
            let is_safe =
                |evasion: &Move| evasion.from().is_some_and(|from| board.exchange(from, evasion.to()) >= 0);
            let mut evasions = self.position(1).legal_moves();
            evasions.retain(|evasion| !evasion.is_capture() && Some(*evasion) != played && is_safe(evasion));
            if evasions.len() <= MOST_EVASIONS {
                evasions.sort_by_key(|&evasion| self.order_of(evasion));
                defences.extend(evasions);
            }
        }
        defences.extend(self.way_out_of_a_fork());
        defences
    }

    /// Where our quiet first move attacks two pieces and the line saves neither: a safe move of the better one.
    fn way_out_of_a_fork(&self) -> Option<Move> {
        let (step, board) = (self.step(0), self.after(0));
        let forked = board.threatened_by(step.to) & !board.pawns();
        if step.is_check() || self.is_taken(0) || !forked.more_than_one() {
            return None;
        }
        let saves = |escape: &Move| {
            let is_safe = escape
                .from()
                .is_some_and(|from| forked.contains(from) && board.exchange(from, escape.to()) >= 0);
            is_safe && !escape.is_capture() && self.get(1).is_none_or(|reply| reply.played != *escape)
        };
        let escapes = self.position(1).legal_moves().into_iter().filter(saves);
        escapes.min_by_key(|&escape| (std::cmp::Reverse(escape.role()), self.order_of(escape)))
    }

    /// Each of the [unplayed defences](Analysis::unplayed_defences) that is proven to lose, with our first move before it. Only
    /// those two moves are put to `is_wanted`, and a defence that it turns down is not searched.
    pub fn refuted_defences(&self, is_wanted: impl Fn(&Analysis) -> bool) -> Vec<Sideline> {
        let refuted = |reply: Move| {
            let unproven =
                self.sideline(0, reply).filter(|defence| is_wanted(&self.variation(&defence.line)))?;
            match self.offers_at(0).find(|offer| offer.taken.line.step(1).played == reply) {
                Some(offer) => self.refutation_of(offer).cloned(),
                None => self.refuted_offer(&unproven),
            }
        };
        self.unplayed_defences().into_iter().filter_map(refuted).collect()
    }

    /// Our move and a reply, continued until the reply is seen to lose.
    fn refuted_offer(&self, Sideline { ply, line: taken }: &Sideline) -> Option<Sideline> {
        if taken.end().is_stalemate() {
            return Some(Sideline { ply: *ply, line: taken.clone() });
        }
        let [before, after] = [0, 2].map(|ply| balance(taken.position(ply), self.us()));
        // Where the capture only takes back, it takes a further gain to say something new.
        let gain = if after >= before { after - before + WORTHWHILE } else { 1 };
        Some(Sideline {
            ply: *ply,
            line: self.judge().prove(taken, Claim { balance: before, gain }, BETTER)?,
        })
    }

    /// Each capture of a man that we offered which the line leaves unplayed, though it seems to win
    /// material: a line of the offer and that capture. Where the line does take, the captures by cheaper men.
    fn unplayed_captures(&self) -> Vec<Sideline> {
        let mut sidelines = Vec::new();
        for ply in self.our_plies().filter(|&ply| !self.mates_at(ply)) {
            let (offer, after) = (self.step(ply), self.after(ply));
            // Where the line stops at a capture that wins even if it is answered, nothing was offered.
            let least_win = if ply + 1 == self.len() { spoils(offer.played).max(1) } else { 1 };
            for from in seen_by(self.them(), after.attackers(offer.to, self.them())) {
                let is_cheaper = || after.role_at(from).map(value) < Some(value(self.step(ply + 1).role));
                if (!self.is_taken(ply) || is_cheaper()) && after.exchange(from, offer.to) >= least_win {
                    let capture = Strike { from, to: offer.to, gain: 0 }.legal_in(self.position(ply + 1));
                    sidelines.extend(capture.and_then(|capture| self.sideline(ply, capture)));
                }
            }
        }
        sidelines
    }

    fn sideline(&self, ply: usize, capture: Move) -> Option<Sideline> {
        let mut line = Line::new(self.position(ply).clone());
        line.push(self.step(ply).played).and_then(|()| line.push(capture)).ok()?;
        Some(Sideline { ply, line })
    }
}
