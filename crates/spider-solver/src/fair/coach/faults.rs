//! What went wrong, found by comparing where the line that was played and a better one end.

use spider_core::{Card, Move, Suit};

use super::outcome::{Outcome, Run, extra_pairs, extra_run, gap_filler, head_of};
use crate::fair::sight::Sight;

/// Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Too few cards were left ever to deal.
    Trapped,
    /// With every card in sight, a game that could be won became one that cannot.
    SpoiledWin,
    /// Nothing more can be turned, finished or dealt.
    DeadEnd,
    /// The card lies under `base`, which ends its column, and it can go on nothing else.
    Tangled {
        card: Card,
        base: Card,
    },
    DealtBeforeTurning {
        column: u8,
    },
    MissedRun(Suit),
    /// The card was left in an empty column that could have stayed empty.
    SpentGap(Card),
    MissedGap {
        column: u8,
    },
    DealtBeforeBuilding(Run),
    /// The card was taken off the next card of its suit.
    SplitRun(Card),
    /// The card went on `base`, and could have gone on its own suit.
    OtherSuit {
        card: Card,
        base: Card,
    },
    /// A card was turned, and it was better to deal.
    TurnedTooDearly {
        column: u8,
    },
    /// The better column had fewer cards face down.
    DeeperColumn {
        column: u8,
        better: u8,
    },
    MissedBuild(Run),
    /// The card was left in an empty column, where another was better.
    WrongFiller {
        card: Card,
        better: Card,
    },
    /// The card was left on one that it does not fit, and could have gone on `base`.
    LeftMisfit {
        card: Card,
        base: Card,
    },
    /// The card was covered by one of another suit, and could have stayed free.
    Covered(Card),
    OtherColumn {
        column: u8,
        better: u8,
    },
    /// Nothing simpler tells the lines apart than the card that the better one moves first.
    Order(Card),
    /// The same, where the better line is a deal.
    Needless(Card),
}

/// `is_lost` says that the line played leaves no chance at all.
pub fn fault(start: &Sight, played_moves: &[Move], better_moves: &[Move], is_lost: bool) -> Fault {
    let (played, better) = (Outcome::of(start, played_moves), Outcome::of(start, better_moves));
    let (got, could) = (&played.table, &better.table);
    let hidden = |column: u8| start.columns[usize::from(column)].hidden;
    let filler = gap_filler(start, &played_moves[..played.moves]);
    let better_filler = gap_filler(start, &better_moves[..better.moves]);
    let missed_build = extra_run(could, got).filter(|_| could.links() > got.links() || !better.deals);
    let lands = if start.rules.variant.has_spiders_moves() { Card::fits_on } else { Card::follows };
    let other_suit = |card: Card, base: Card| card.fits_on(base) && !card.follows(base);
    let was_joinable = |&(card, _): &(Card, Card)| extra_pairs(could, got, Card::follows).any(|pair| pair.0 == card);
    let turned = played.turned.zip(better.turned).filter(|(column, better)| column != better);

    let is_new = |pair: &(Card, Card)| !tangles(start).chain(tangles(could)).any(|other| other == *pair);

    let found = [
        tangles(got).find(is_new).map(|(card, base)| Fault::Tangled { card, base }),
        is_lost.then(|| why_lost(start, got)),
        better.turned.filter(|_| played.deals).map(|column| Fault::DealtBeforeTurning { column }),
        better.finished.filter(|_| played.finished.is_none()).map(Fault::MissedRun),
        filler.filter(|_| got.gaps() < could.gaps().min(start.gaps())).map(Fault::SpentGap),
        better.extra_gap(start).filter(|_| could.gaps() > got.gaps()).map(|column| Fault::MissedGap { column }),
        played.turned.filter(|_| better.deals).map(|column| Fault::TurnedTooDearly { column }),
        missed_build
            .filter(|_| played.deals && extra_run(could, start) == missed_build)
            .map(Fault::DealtBeforeBuilding),
        extra_pairs(start, got, Card::follows).find(was_joinable).map(|(card, _)| Fault::SplitRun(card)),
        extra_pairs(got, start, other_suit).find(was_joinable).map(|(card, base)| Fault::OtherSuit { card, base }),
        missed_build.filter(|run| run.length > 2 && could.links() > got.links()).map(Fault::MissedBuild),
        turned
            .filter(|&(column, better)| hidden(better) < hidden(column))
            .map(|(column, better)| Fault::DeeperColumn { column, better }),
        missed_build.filter(|_| could.links() > got.links()).map(Fault::MissedBuild),
        filler
            .zip(better_filler)
            .filter(|(card, better)| card.rank() != better.rank())
            .map(|(card, better)| Fault::WrongFiller { card, better }),
        extra_pairs(could, got, lands)
            .find(|&(card, _)| got.pairs().any(|(left, base)| left == card && !lands(left, base)))
            .map(|(card, base)| Fault::LeftMisfit { card, base }),
        extra_pairs(got, start, other_suit)
            .find(|&(_, base)| is_free(could, base) && !is_free(got, base))
            .map(|(_, base)| Fault::Covered(base)),
        turned.map(|(column, better)| Fault::OtherColumn { column, better }),
        head_of(start, better_moves[0]).map(Fault::Order),
        head_of(start, played_moves[0]).map(Fault::Needless),
    ];
    found.into_iter().flatten().next().unwrap_or(Fault::DeadEnd)
}

/// In a game where any card moves: each that could go on the last card of its column, were they in different ones.
fn tangles(table: &Sight) -> impl Iterator<Item = (Card, Card)> {
    table.columns.iter().filter(|_| table.rules.variant.any_card_moves()).filter_map(|column| {
        let &base = column.up.last()?;
        let is_at_home = |place: usize| place > 0 && column.up[place].follows(column.up[place - 1]);
        let mut loose = (0..column.up.len()).filter(|&place| !is_at_home(place)).map(|place| column.up[place]);
        loose.find(|card| card.follows(base)).map(|card| (card, base))
    })
}

fn why_lost(start: &Sight, end: &Sight) -> Fault {
    let cards: usize = end.columns.iter().map(|column| column.hidden + column.up.len()).sum();
    match (start.stock, start.hidden()) {
        (0, 0) => Fault::SpoiledWin,
        (1.., _) if cards < end.columns.len() && !start.rules.deals_over_gaps() => Fault::Trapped,
        _ => Fault::DeadEnd,
    }
}

fn is_free(table: &Sight, card: Card) -> bool {
    table.columns.iter().any(|column| column.up.last() == Some(&card))
}
