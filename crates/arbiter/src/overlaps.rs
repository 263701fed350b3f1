//! The table of overlaps: where two motifs describe the same thing, which gives way, and why.

use tactica_motif::Finding;
use tactica_motif::prelude::{MATE, Part, Role, value};

/// One row of the table: `motif` gives way to `by` when `applies`.
pub(crate) struct Overlap {
    pub(crate) motif: &'static str,
    pub(crate) by: &'static [&'static str],
    pub(crate) applies: fn(Pair) -> bool,
    pub(crate) reason: &'static str,
}

#[derive(Clone, Copy)]
pub(crate) struct Pair<'a> {
    pub(crate) loser: &'a Finding,
    pub(crate) winner: &'a Finding,
    pub(crate) winner_is_headline: bool,
}

/// In `by`: any motif but the mate itself.
pub(crate) const ANY: &[&str] = &[];

/// Both findings are true and both stand, but the first ranks below the second. The ranking weighs each finding by itself,
/// so these are the pairs whose order depends on what one does for the other.
pub(crate) const OUTRANKED: &[Overlap] = &[
    cleared_for("fork"),
    cleared_for("pin"),
    cleared_for("promotion"),
    Overlap {
        motif: "promotion",
        by: &["simplification"],
        applies: |pair| {
            let is_an_even_trade = pair.winner.kind() == Some("pawnEnding") && pair.winner.given() == 0;
            is_an_even_trade && pair.winner.ply() < pair.loser.ply()
        },
        reason: "the new queen only shows that the ending was won, and the trade is the move to find",
    },
    Overlap {
        motif: "promotion",
        by: &["fork", "skewer"],
        applies: |pair| {
            pair.is_one_move()
                && pair.winner.part() >= Part::Leading
                && pair.winner.gain() > pair.loser.gain()
        },
        reason: "the new piece wins more than itself by what it attacks",
    },
    Overlap {
        motif: "discoveredAttack",
        by: &["windmill"],
        applies: |pair| pair.winner.start() <= pair.loser.ply(),
        reason: "it sets the windmill up, or is one of its turns",
    },
    Overlap {
        motif: "doubleCheck",
        by: &["fork", "skewer"],
        applies: |pair| pair.loser_only_collects(),
        reason: "the move collects what was attacked before, and happens to check twice",
    },
    Overlap {
        motif: "discoveredAttack",
        by: &["fork", "skewer"],
        applies: |pair| pair.loser_only_collects() && pair.loser.kind() == Some("check"),
        reason: "the move collects what was attacked before, and happens to uncover a check",
    },
    Overlap {
        motif: "hangingPiece",
        by: &["fork"],
        applies: |pair| pair.is_one_move() && pair.winner.gain() >= pair.loser.gain() + value(Role::Rook),
        reason: "the piece is taken on the way to a fork that wins far more",
    },
    Overlap {
        motif: "promotion",
        by: &["fork", "skewer"],
        applies: |pair| {
            pair.winner.ply() < pair.loser.ply()
                && pair.winner.gain() > value(Role::Rook)
                && pair.winner.gain() < MATE
                && pair.winner.payoff() < Some(pair.loser.ply())
        },
        reason: "the queen was won before the pawn moved",
    },
    Overlap {
        motif: "weakBackRank",
        by: &["deflection"],
        applies: |pair| {
            pair.is_one_move()
                && pair.loser.kind() == Some("check")
                && pair.winner.kind() == Some("man")
                && pair.winner.part() == Part::Decisive
        },
        reason: "the back rank only makes them take, and what wins is that the taker leaves its post",
    },
    Overlap {
        motif: "deflection",
        by: &["overloading"],
        applies: |pair| {
            pair.is_one_move() && pair.loser.kind() == Some("man") && pair.loser.part() < Part::Decisive
        },
        reason: "nothing is given, and the defender is drawn off only because it guards two men",
    },
    Overlap {
        motif: "capturingDefender",
        by: &["pin"],
        applies: |pair| pair.is_one_move() && pair.winner.kind() == Some("broken"),
        reason: "the guard is taken in an exchange, which only the pin keeps from being a fair one",
    },
    Overlap {
        motif: "deflection",
        by: &["pin"],
        applies: |pair| {
            let cannot_take =
                pair.winner.kind() == Some("cannotCapture") && pair.winner.part() >= Part::Leading;
            let is_immune = pair.winner.is_declined() || (cannot_take && pair.loser.part() < Part::Decisive);
            pair.is_one_move() && !pair.loser.is_declined() && is_immune
        },
        reason: "the defender has to give way only because the pin keeps our man from being taken",
    },
    Overlap {
        motif: "weakBackRank",
        by: &["capturingDefender", "interference", "discoveredAttack"],
        applies: |pair| {
            let is_the_point = match pair.winner.motif() {
                "discoveredAttack" => pair.winner.kind() == Some("mateThreat"),
                _ => pair.winner.part() == Part::Decisive,
            };
            pair.is_one_move() && pair.loser.kind() == Some("immune") && is_the_point
        },
        reason: "the back rank only keeps our man from being taken, and the other motif is what it came for",
    },
    Overlap {
        motif: "skewer",
        by: &["hangingPiece"],
        applies: |pair| pair.loser.part() < Part::Leading,
        reason: "the pawn behind is small change beside the piece that hung",
    },
    Overlap {
        motif: "doubleAttack",
        by: &["mateThreat"],
        applies: |pair| pair.is_one_move() && pair.costs_more_than("threatened"),
        reason: "stopping the mate costs more than the piece that is attacked beside it",
    },
    Overlap {
        motif: "distraction",
        by: &["fork", "skewer"],
        applies: |pair| pair.is_one_move() && pair.has_one_payoff(),
        reason: "the guard is one of two men that are attacked, and the other falls for that reason",
    },
    Overlap {
        motif: "interference",
        by: &["fork"],
        applies: |pair| pair.is_one_move() && pair.has_one_payoff() && pair.loser.part() < pair.winner.part(),
        reason: "the man that comes between two pieces attacks both",
    },
    Overlap {
        motif: "clearance",
        by: &["defence"],
        applies: |pair| pair.is_one_move() && pair.meets_a_check_and_clears(),
        reason: "the move has to answer a check, and leaves its square for that reason",
    },
    Overlap {
        motif: "passedPawn",
        by: &["fork"],
        applies: |pair| pair.is_one_move() && pair.shares("price", "targets"),
        reason: "the piece is lost to the pawn's fork, and not to its run",
    },
    Overlap {
        motif: "intermezzo",
        by: &["pin"],
        applies: |pair| pair.is_one_move() && pair.shares("postponed", "pinned"),
        reason: "the man can be left where it is only because it is pinned",
    },
    Overlap {
        motif: "coercion",
        by: &["fork", "skewer", "pin"],
        applies: |pair| pair.leads_to_the_winner() && pair.winner.part() > Part::Incidental,
        reason: "the man is driven for the sake of the blow that hits it",
    },
    Overlap {
        motif: "counting",
        by: ANY,
        applies: |pair| {
            pair.loser.gain() == value(Role::Pawn)
                && pair.winner.gain() > pair.loser.gain()
                && pair.winner.part() > Part::Incidental
        },
        reason: "the count wins a pawn on the way to more",
    },
    Overlap {
        motif: "trappedPiece",
        by: &["passedPawn"],
        applies: |pair| pair.is_one_move() && pair.shares("trapped", "price"),
        reason: "the piece has squares enough, and is held where it stands by the pawn",
    },
];

const fn cleared_for(motif: &'static str) -> Overlap {
    Overlap {
        motif,
        by: &["clearance"],
        applies: |pair| {
            pair.winner.ply() == 0 && pair.winner.part() >= Part::Leading && pair.loser_only_collects()
        },
        reason: "the move to find is the first, which makes way for this one",
    }
}

/// The first finding is dropped. The rows are applied in order, so one that has given way displaces no other.
pub(crate) const SUPPRESSED: &[Overlap] = &[
    Overlap {
        motif: "discoveredAttack",
        by: &["doubleCheck"],
        applies: |pair| pair.is_one_move() && pair.loser.kind() == Some("check"),
        reason: "every double check uncovers one of its checks",
    },
    Overlap {
        motif: "capturingDefender",
        by: &["attraction"],
        applies: |pair| pair.is_one_move() && pair.lures_the_king(),
        reason: "the capture is a blow that draws the king out, and takes a guard only on the way",
    },
    Overlap {
        motif: "overloading",
        by: &["attraction"],
        applies: |pair| pair.is_one_move() && pair.lures_the_king() && pair.loser.kind() == Some("square"),
        reason: "the king is drawn out and hunted, and was guarding no second man",
    },
    Overlap {
        motif: "trappedPiece",
        by: &["pin"],
        applies: |pair| pair.shares("trapped", "pinned") && pair.is_pinned_to_the_king(),
        reason: "a piece that is pinned to its king could not run even if it had squares",
    },
    Overlap {
        motif: "lineOpening",
        by: &["pin", "xRayAttack"],
        applies: |pair| {
            pair.is_one_move() && (pair.shares("barrier", "pinned") || pair.shares("barrier", "screen"))
        },
        reason: "the man that leaves the line was shielding what we then take",
    },
    Overlap {
        motif: "lineOpening",
        by: &["deflection", "overloading"],
        applies: |pair| pair.is_one_move() && pair.has_one_payoff() && pair.winner.kind() != Some("shield"),
        reason: "the man that leaves the line was a defender, and is dragged away as one",
    },
    Overlap {
        motif: "mateThreat",
        by: &["mateThreat"],
        applies: |pair| pair.winner.ply() < pair.loser.ply(),
        reason: "it only renews the threat of an earlier move",
    },
    Overlap {
        motif: "mateThreat",
        by: &["fork", "doubleAttack"],
        applies: |pair| pair.is_one_move() && pair.loser.gain() < MATE && pair.winner.kind() != Some("mate"),
        reason: "the mate is one of two threats, and that is why it cannot be stopped for free",
    },
    Overlap {
        motif: "doubleAttack",
        by: &["fork", "discoveredAttack", "doubleCheck", "skewer", "pin", "trappedPiece"],
        applies: |pair| pair.is_one_move() && pair.winner.part() >= Part::Leading,
        reason: "the two threats have a more exact name",
    },
    Overlap {
        motif: "mateThreat",
        by: &["weakBackRank"],
        applies: |pair| pair.is_one_move() && pair.winner.kind() != Some("mate"),
        reason: "the mate that is threatened is the one on the back rank",
    },
    Overlap {
        motif: "lineOpening",
        by: &["demolition", "weakBackRank"],
        applies: |pair| pair.is_one_move() && pair.winner.kind() != Some("mate"),
        reason: "the line that opens leads to the king, and that has a more exact name",
    },
    Overlap {
        motif: "pin",
        by: &["pin"],
        applies: |pair| {
            pair.winner.ply() < pair.loser.ply()
                && pair.shares("pinned", "pinned")
                && pair.winner.part() >= pair.loser.part()
        },
        reason: "it is the pin that an earlier move has used",
    },
    Overlap {
        motif: "demolition",
        by: &["demolition"],
        applies: |pair| pair.winner.ply() < pair.loser.ply(),
        reason: "it only goes on with what an earlier move began",
    },
    Overlap {
        motif: "weakBackRank",
        by: &["weakBackRank"],
        applies: |pair| pair.winner.ply() < pair.loser.ply(),
        reason: "it is the weakness that an earlier move has used",
    },
    Overlap {
        motif: "passedPawn",
        by: &["breakthrough"],
        applies: |pair| pair.winner.ply() <= pair.loser.ply(),
        reason: "the pawn is the one that the breakthrough makes",
    },
    Overlap {
        motif: "passedPawn",
        by: &["promotion", "underPromotion"],
        applies: |pair| pair.loser.ply() > 0 && pair.leads_to_the_winner(),
        reason: "the line goes on until the pawn promotes, and the promotion tells of its run",
    },
    Overlap {
        motif: "passedPawn",
        by: ANY,
        applies: |pair| {
            let queens_in_the_line = pair.loser.kind() != Some("costsPiece") && pair.loser.payoff().is_some();
            queens_in_the_line && pair.is_one_move() && pair.winner.part() >= Part::Leading
        },
        reason: "the other motif says how the move helps the pawn, and the promotion tells of its run",
    },
    Overlap {
        motif: "doubleAttack",
        by: ANY,
        applies: |pair| pair.loser_only_collects() && pair.winner.part() >= Part::Leading,
        reason: "the move collects what an earlier one won, and its threats are by the way",
    },
    Overlap {
        motif: "kingRaid",
        by: ANY,
        applies: |pair| pair.winner.ply() < pair.loser.ply() && pair.winner.part() >= Part::Leading,
        reason: "the king only gathers what an earlier move has won",
    },
    Overlap {
        motif: "weakBackRank",
        by: &["backRankMate"],
        applies: |pair| pair.is_one_move(),
        reason: "the move is the mate on the back rank",
    },
    Overlap {
        motif: "capturingDefender",
        by: ANY,
        applies: |pair| {
            let is_aside = pair.loser.is_declined() && pair.loser.ply() > 0;
            is_aside && pair.winner.ply() <= pair.loser.ply() && pair.winner.part() > Part::Incidental
        },
        reason: "it only says why a later capture is not answered, and the line has a point of its own",
    },
    Overlap {
        motif: "simplification",
        by: ANY,
        applies: |pair| pair.loser.kind() == Some("recapture") && pair.winner.part() > Part::Incidental,
        reason: "taking back is plain, and the other motif says how the ending is won",
    },
    Overlap {
        motif: "kingRaid",
        by: ANY,
        applies: |pair| {
            let is_plain = matches!(pair.loser.kind(), Some("prepared" | "catch"));
            is_plain && pair.is_one_move() && pair.winner.part() > Part::Incidental
        },
        reason: "the move has a sharper point than the pawn that the king takes later",
    },
    Overlap {
        motif: "quietThreat",
        by: ANY,
        applies: |pair| (pair.is_one_move() || pair.loser.ply() > 0) && pair.winner.part() > Part::Incidental,
        reason: "the other motif says why the threat cannot be met",
    },
    Overlap {
        motif: "pawnMarch",
        by: ANY,
        applies: |pair| pair.is_one_move() && pair.winner.part() > Part::Incidental,
        reason: "the move does more than bring a pawn on",
    },
    Overlap {
        motif: "kingRaid",
        by: &["opposition"],
        applies: |pair| pair.is_one_move(),
        reason: "the king gets through because it has the opposition",
    },
    Overlap {
        motif: "kingRaid",
        by: &["kingRaid"],
        applies: |pair| pair.winner.ply() < pair.loser.ply(),
        reason: "it is the raid that an earlier move prepared",
    },
    Overlap {
        motif: "tempo",
        by: ANY,
        applies: |pair| pair.is_one_move() && pair.winner.part() > Part::Incidental,
        reason: "every check gains time, and this one has a sharper point",
    },
    Overlap {
        motif: "coercion",
        by: ANY,
        applies: |pair| (pair.is_one_move() || pair.loser.ply() > 0) && pair.winner.part() > Part::Incidental,
        reason: "every check drives something, and the line has a sharper point",
    },
    Overlap {
        motif: "defence",
        by: ANY,
        applies: |pair| {
            pair.is_one_move() && pair.winner.part() > Part::Incidental && !pair.meets_a_check_and_clears()
        },
        reason: "the move does more than defend",
    },
    Overlap {
        motif: "counting",
        by: ANY,
        applies: |pair| {
            let says_how =
                pair.winner.motif() == "hangingPiece" && matches!(pair.loser.kind(), Some("order" | "race"));
            pair.is_one_move() && pair.winner.part() > Part::Incidental && !says_how
        },
        reason: "the captures come out ahead for a sharper reason than their number",
    },
    Overlap {
        motif: "hookMate",
        by: &["backRankMate", "anastasiaMate"],
        applies: |_| true,
        reason: "the rook needs no hook in a mate that has that name",
    },
    Overlap {
        motif: "pillsburysMate",
        by: &["operaMate"],
        applies: |_| true,
        reason: "the bishop protects the rook, and does not only watch a flight square",
    },
    Overlap {
        motif: "clearance",
        by: &["discoveredAttack"],
        applies: |pair| pair.is_one_move() && pair.winner.squares("taken").next().is_some(),
        reason: "the same move unmasks a piece that goes on to capture down the opened line",
    },
    Overlap {
        motif: "clearance",
        by: &["discoveredAttack"],
        applies: |pair| pair.is_one_move() && pair.winner.ply() == 0 && pair.winner_is_headline,
        reason: "the same first move is a discovered attack, and that is the point of the line",
    },
    Overlap {
        motif: "distraction",
        by: &["deflection"],
        applies: |_| true,
        reason: "a defender that is forced away says more than one that is only chased",
    },
];

impl Pair<'_> {
    fn is_one_move(self) -> bool {
        self.loser.ply() == self.winner.ply()
    }

    fn has_one_payoff(self) -> bool {
        self.loser.payoff().is_some() && self.loser.payoff() == self.winner.payoff()
    }

    fn leads_to_the_winner(self) -> bool {
        self.loser.payoff() == Some(self.winner.ply())
    }

    fn loser_only_collects(self) -> bool {
        self.winner.ply() < self.loser.ply() && self.winner.payoff() == Some(self.loser.ply())
    }

    /// Whether one square has the first role in the loser and the second in the winner.
    fn shares(self, losers: &str, winners: &str) -> bool {
        self.loser.squares(losers).any(|square| self.winner.squares(winners).any(|other| other == square))
    }

    /// Whether the winner gains more material than the man is worth who has `role` in the loser.
    fn costs_more_than(self, role: &str) -> bool {
        let mut men = self.loser.marks().filter(|mark| mark.role == role).filter_map(|mark| mark.man);
        self.winner.gain() < MATE && men.any(|man| self.winner.gain() > value(man))
    }

    /// Whether the two are the answer to a check and a clearance, in either order.
    fn meets_a_check_and_clears(self) -> bool {
        let both = [self.loser, self.winner];
        both.iter().any(|it| it.motif() == "clearance")
            && both.iter().any(|it| it.roles().any(|role| role == "checker"))
    }

    fn lures_the_king(self) -> bool {
        is(self.winner, "lured", Role::King)
    }

    fn is_pinned_to_the_king(self) -> bool {
        is(self.winner, "behind", Role::King)
    }
}

fn is(finding: &Finding, role: &str, man: Role) -> bool {
    finding.marks().any(|mark| mark.role == role && mark.man == Some(man))
}
