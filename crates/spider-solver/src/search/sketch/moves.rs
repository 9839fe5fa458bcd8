//! The moves that change a sketch's outline.

use spider_core::Card;

use super::Inconclusive;
use super::cards::{Cards, Id, Set, members, only};
use super::position::{Column, Ends, Head, Sketch};

/// Bounds the work on one sketch, and so the length of a slice.
const MAX_CHOICES: usize = 8_000;

type Listed = Result<(), Inconclusive>;

pub struct Moves<'a> {
    cards: &'a Cards,
    found: &'a mut Vec<Sketch>,
    choices: usize,
}

impl<'a> Moves<'a> {
    /// Adds to `found` all that one move can lead to. `movable` comes from [`Sketch::loosen`].
    /// Says how many choices of card that took.
    pub fn list(
        sketch: &Sketch,
        movable: Set,
        cards: &'a Cards,
        found: &'a mut Vec<Sketch>,
    ) -> Result<usize, Inconclusive> {
        let mut moves = Self { cards, found, choices: 0 };
        moves.shift(sketch, movable)?;
        moves.finish_runs(sketch)?;
        let is_full = !sketch.outline.columns[..cards.columns].contains(&Column::EMPTY);
        if sketch.outline.has_stock && (is_full || cards.relaxed) {
            moves.deal(sketch)?;
        }
        Ok(moves.choices)
    }

    fn shift(&mut self, sketch: &Sketch, movable: Set) -> Listed {
        let (cards, outline) = (self.cards, &sketch.outline);
        let columns = &outline.columns[..cards.columns];
        // With no deal to come, one gap is as good as another.
        let gaps = (0..columns.len()).filter(|&column| columns[column] == Column::EMPTY);
        let gaps = gaps.take(if outline.has_stock { columns.len() } else { 1 });
        let lifted = |card: Id| Sketch { loose: sketch.loose | only(card), ..*sketch };
        let in_gap = |card: Id, gap: usize| {
            let mut next = lifted(card);
            next.outline.columns[gap].head = Head::new(card, true);
            next
        };

        for (from, Column { head, .. }) in columns.iter().enumerate() {
            let card = head.card();
            if movable & only(card) == 0 {
                continue;
            }
            if outline.ends.has(cards.rank(card) + 1) {
                let mut next = lifted(card);
                next.outline.ends.remove(cards.rank(card) + 1);
                self.vacate(next, from)?;
            }
            if outline.has_stock || !head.is_on_floor() {
                gaps.clone().try_for_each(|gap| self.vacate(in_gap(card, gap), from))?;
            }
        }
        for gap in gaps {
            for card in members(distinct(sketch, movable & sketch.rungs(), cards)) {
                let mut next = in_gap(card, gap);
                next.outline.ends.add(cards.rank(card) + 1);
                self.found.push(next);
            }
        }
        Ok(())
    }

    /// Shows what lay under the head that has left a column.
    fn vacate(&mut self, mut sketch: Sketch, column: usize) -> Listed {
        let Column { head, covered } = sketch.outline.columns[column];
        if covered != Head::NONE {
            let fitting = self.cards.rank(head.card()) + 1;
            return self.uncover(sketch, column, &mut |moves, next, end| {
                // A dealt card that fitted has been a rung since the deal.
                moves.found.extend((end != fitting).then_some(next));
                Ok(())
            });
        }
        if head.is_on_floor() {
            sketch.outline.columns[column] = Column::EMPTY;
        } else {
            sketch.expose(column, head.card() - 1, self.cards);
        }
        self.found.push(sketch);
        Ok(())
    }

    /// Exposes each ladder that the deal may have covered in a column, and tells `then` the rank that ends it.
    fn uncover(&mut self, mut sketch: Sketch, column: usize, then: &mut Then<'a, '_>) -> Listed {
        let head = sketch.outline.columns[column].covered;
        let rungs = sketch.rungs() & sketch.outline.covered;
        sketch.outline.columns[column] = Column { head, covered: Head::NONE };
        sketch.outline.progress += 1;
        self.uncover_from(sketch, head.card(), rungs, then)
    }

    fn uncover_from(&mut self, mut sketch: Sketch, card: Id, rungs: Set, then: &mut Then<'a, '_>) -> Listed {
        self.count_choice()?;
        let rank = self.cards.rank(card);
        sketch.outline.covered ^= only(card);
        sketch.outline.exposed |= only(card);
        if sketch.outline.covered_ends.has(rank) && sketch.open(self.cards) & only(card) != 0 {
            let mut ended = sketch;
            ended.outline.covered_ends.remove(rank);
            ended.outline.ends.add(rank);
            then(self, ended, rank)?;
        }
        members(loads(&sketch, card, rungs, self.cards))
            .try_for_each(|load| self.uncover_from(sketch, load, rungs, then))
    }

    fn finish_runs(&mut self, sketch: &Sketch) -> Listed {
        let (cards, exposed, rungs) = (self.cards, sketch.outline.exposed, sketch.rungs());
        // The cards that may head a suited run down to an ace.
        let mut highest = exposed & cards.of_rank(Card::ACE);
        let mut whole = highest;
        for rank in Card::ACE + 1..=Card::KING {
            if highest == 0 {
                break;
            }
            highest = sketch.carriers(exposed & cards.of_rank(rank), highest & rungs, cards);
            whole |= highest;
        }
        for (column, Column { head, .. }) in sketch.outline.columns.iter().enumerate() {
            if highest & only(head.card()) != 0 {
                self.finish_from(*sketch, column, head.card(), whole & rungs & cards.in_suits_of(only(head.card())))?;
            }
        }
        Ok(())
    }

    fn finish_from(&mut self, mut sketch: Sketch, column: usize, card: Id, rungs: Set) -> Listed {
        self.count_choice()?;
        sketch.outline.exposed ^= only(card);
        if self.cards.rank(card) == Card::ACE {
            sketch.outline.ends.remove(Card::ACE);
            sketch.outline.progress += 1;
            return self.vacate(sketch, column);
        }
        members(loads(&sketch, card, rungs, self.cards))
            .try_for_each(|load| self.finish_from(sketch, column, load, rungs))
    }

    fn deal(&mut self, sketch: &Sketch) -> Listed {
        let mut next = *sketch;
        let outline = &mut next.outline;
        (outline.covered, outline.covered_ends) = (outline.exposed, outline.ends);
        (outline.exposed, outline.ends, outline.has_stock) = (0, Ends::default(), false);
        outline.progress += 1;
        for column in &mut outline.columns {
            *column = Column { head: Head::NONE, covered: column.head };
        }
        self.deal_from(next, 0)
    }

    /// A ladder stays covered, and so undecided, unless it gets no card or one that fits.
    fn deal_from(&mut self, mut sketch: Sketch, column: usize) -> Listed {
        if column == self.cards.columns {
            self.found.push(sketch);
            return self.count_choice();
        }
        let is_gap = sketch.outline.columns[column] == Column::EMPTY;
        let Some(card) = self.cards.row.clone().nth(column) else {
            return if is_gap {
                self.deal_from(sketch, column + 1)
            } else {
                self.uncover(sketch, column, &mut |moves, next, _| moves.deal_from(next, column + 1))
            };
        };
        let rank = self.cards.rank(card);
        sketch.outline.exposed |= only(card);
        sketch.outline.ends.add(rank);
        let mut may_misfit = true;
        if !is_gap && sketch.outline.covered_ends.has(rank + 1) {
            may_misfit = false;
            self.uncover(sketch, column, &mut |moves, mut next, end| {
                if end != rank + 1 {
                    may_misfit = true;
                    return Ok(());
                }
                next.loose |= only(card);
                next.outline.ends.remove(end);
                moves.deal_from(next, column + 1)
            })?;
        }
        sketch.outline.columns[column].head = Head::new(card, is_gap);
        if may_misfit { self.deal_from(sketch, column + 1) } else { Ok(()) }
    }

    fn count_choice(&mut self) -> Listed {
        self.choices += 1;
        if self.choices > MAX_CHOICES { Err(Inconclusive) } else { Ok(()) }
    }
}

type Then<'a, 'b> = dyn FnMut(&mut Moves<'a>, Sketch, u8) -> Listed + 'b;

/// Those of `rungs` that may lie on `card`.
fn loads(sketch: &Sketch, card: Id, rungs: Set, cards: &Cards) -> Set {
    if sketch.open(cards) & only(card) == 0 {
        return rungs & only(card + 1);
    }
    distinct(sketch, rungs & sketch.loose & cards.of_rank(cards.rank(card) - 1), cards)
}

/// Drops twins. Two rungs of one face that are both loose and open could trade names, so one stands for both.
fn distinct(sketch: &Sketch, mut rungs: Set, cards: &Cards) -> Set {
    let mut nameless = rungs & sketch.loose & sketch.open(cards);
    while let Some(card) = members(nameless).next() {
        let twins = nameless & cards.of_rank(cards.rank(card)) & cards.in_suits_of(only(card));
        nameless ^= twins;
        rungs ^= twins ^ only(card);
    }
    rungs
}
