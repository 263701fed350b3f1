//! A position in the tree, with what is kept up move by move.

use std::sync::LazyLock;

use shakmaty::zobrist::{Zobrist64, ZobristValue};
use shakmaty::{Bitboard, ByColor, Chess, EnPassantMode, Move, Position, Role, Square};
use tactica_board::{Scene, value};

use super::candidate::Candidate;
use super::score::MATE;
use crate::material::evaluation;

/// The Zobrist keys by side, kind of man and square. They begin with zeros for no man, so that a capture takes no branch.
static KEYS: LazyLock<ByColor<[[Zobrist64; 64]; 7]>> = LazyLock::new(|| {
    let keys = |side, kind: usize| match Role::try_from(kind) {
        Ok(role) => Square::ALL.map(|square| Zobrist64::zobrist_for_piece(square, role.of(side))),
        Err(_) => [Zobrist64(0); 64],
    };
    ByColor::new_with(|side| std::array::from_fn(|kind| keys(side, kind)))
});

#[derive(Clone)]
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

    /// The node after a move. It is copied once more on its way out, so the inner loops [play](Node::play) on a clone.
    pub(crate) fn child(&self, played: Candidate) -> Node {
        let mut child = self.clone();
        child.play(played);
        child
    }

    #[inline(always)]
    pub(crate) fn play(&mut self, played: Candidate) {
        let (legal, us, before) = (played.to_move(), self.position.turn(), rights(&self.position));
        self.ply += 1;
        self.material = -self.material - evaluation::gain(played);
        self.position.play_unchecked(legal);
        self.in_check = self.position.is_check();
        if rights(&self.position) != before || !matches!(legal, Move::Normal { promotion: None, .. }) {
            self.key = self.position.zobrist_hash(EnPassantMode::Legal);
            return;
        }
        let man = &KEYS[us][played.role() as usize];
        let victim = &KEYS[!us][played.capture().map_or(0, usize::from)];
        let (from, to) = (played.from() as usize, played.to() as usize);
        self.key ^= Zobrist64::zobrist_for_white_turn() ^ man[from] ^ man[to] ^ victim[to];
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
            && !Scene::of(self.position.board()).exchange_reaches(capture.from(), capture.to(), 0)
    }

    /// The score of a side that has no legal move.
    pub(crate) fn final_score(&self) -> i32 {
        if self.in_check { self.ply as i32 - MATE } else { 0 }
    }
}

/// The rights to castle and to take en passant, which are part of the key.
#[inline(always)]
fn rights(position: &Chess) -> (Bitboard, Option<Square>) {
    (position.castles().castling_rights(), position.pseudo_legal_ep_square())
}

#[test]
fn a_threshold_for_the_static_exchange_agrees_with_its_count() {
    for position in crate::random_play::positions().step_by(5) {
        let scene = Scene::of(position.board());
        for legal in position.legal_moves().into_iter().map(Candidate::of) {
            let (from, to) = (legal.from(), legal.to());
            let count = scene.exchange(from, to);
            assert!(
                scene.exchange_reaches(from, to, count) && !scene.exchange_reaches(from, to, count + 1),
                "{position:?}"
            );
        }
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
