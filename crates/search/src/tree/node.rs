//! A position in the tree, with what is kept up move by move.

use shakmaty::zobrist::{Zobrist64, ZobristValue};
use shakmaty::{Chess, EnPassantMode, Move, Position, Role};
use tactica_board::{Scene, value};

use super::candidate::Candidate;
use super::score::MATE;
use crate::material::evaluation;

pub(crate) struct Node {
    pub(crate) position: Chess,
    pub(crate) key: Zobrist64,
    pub(crate) ply: usize,
    pub(crate) in_check: bool,
    /// How far the side to move is ahead in [material](evaluation::material).
    pub(crate) material: i32,
}

impl Node {
    pub(crate) fn new(position: Chess, ply: usize) -> Node {
        Node {
            key: position.zobrist_hash(EnPassantMode::Legal),
            in_check: position.is_check(),
            material: evaluation::material(&position),
            position,
            ply,
        }
    }

    #[inline(always)]
    pub(crate) fn child(&self, played: Candidate) -> Node {
        let material = -self.material - evaluation::gain(played);
        let mut child = Node { position: self.position.clone(), ply: self.ply + 1, material, ..*self };
        child.play(&self.position, played);
        child
    }

    #[inline(always)]
    fn play(&mut self, before: &Chess, played: Candidate) {
        let (legal, us) = (played.to_move(), before.turn());
        self.position.play_unchecked(legal);
        self.in_check = self.position.is_check();
        let after = &self.position;
        let keeps_rights = before.castles().castling_rights() == after.castles().castling_rights()
            && before.pseudo_legal_ep_square().is_none()
            && after.pseudo_legal_ep_square().is_none();
        if !keeps_rights || !matches!(legal, Move::Normal { .. }) {
            self.key = after.zobrist_hash(EnPassantMode::Legal);
            return;
        }
        let man = |square, role: Role, side| Zobrist64::zobrist_for_piece(square, role.of(side));
        self.key ^= Zobrist64::zobrist_for_white_turn()
            ^ man(played.from(), played.role(), us)
            ^ man(played.to(), played.promotion().unwrap_or(played.role()), us)
            ^ played.capture().map_or(Zobrist64(0), |victim| man(played.to(), victim, !us));
    }

    /// The node after a pass. A side that is in check has none.
    pub(crate) fn passed(&self) -> Option<Node> {
        let position = tactica_board::position::passed(&self.position)?;
        let key = match self.position.maybe_ep_square() {
            None => self.key ^ Zobrist64::zobrist_for_white_turn(),
            Some(_) => position.zobrist_hash(EnPassantMode::Legal),
        };
        Some(Node { position, key, ply: self.ply + 1, in_check: false, material: -self.material })
    }

    /// Whether a capture or a promotion loses the static exchange.
    #[inline]
    pub(crate) fn is_sacrifice(&self, capture: Candidate) -> bool {
        capture.role() != Role::King
            && capture.spoils() < value(capture.role())
            && Scene::of(self.position.board()).exchange(capture.from(), capture.to()) < 0
    }

    /// The score of a side that has no legal move.
    pub(crate) fn final_score(&self) -> i32 {
        if self.in_check { self.ply as i32 - MATE } else { 0 }
    }
}

#[test]
fn what_is_kept_up_is_what_a_fresh_count_gives() {
    for position in crate::random_play::positions().step_by(5) {
        let node = Node::new(position, 0);
        let children = node.position.legal_moves().into_iter().map(|legal| node.child(Candidate::of(legal)));
        for kept in children.chain(node.passed()) {
            let fresh = Node::new(kept.position.clone(), 1);
            assert_eq!((kept.key, kept.in_check, kept.material), (fresh.key, fresh.in_check, fresh.material));
        }
    }
}
