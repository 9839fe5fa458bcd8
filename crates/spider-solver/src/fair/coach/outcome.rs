//! Where moves lead, as far as can be told before a card turns or is dealt.

use spider_core::{Card, Move, Suit};

use crate::fair::sight::{SeenColumn, Sight};

/// Cards of one suit in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The highest.
    pub head: Card,
    pub length: u8,
}

impl Run {
    pub(super) fn holds(self, part: Self) -> bool {
        let end = |run: Self| run.head.rank() - run.length;
        self.head.suit() == part.head.suit() && self.head.rank() >= part.head.rank() && end(self) <= end(part)
    }
}

#[derive(Clone)]
pub struct Outcome {
    /// Finished runs have left, but a card that is about to turn is still face down.
    pub table: Sight,
    /// How many of the moves it took. Any more come after something that cannot be taken back.
    pub moves: usize,
    pub finished: Option<Suit>,
    pub turned: Option<u8>,
    pub deals: bool,
}

impl Outcome {
    pub fn of(start: &Sight, moves: &[Move]) -> Self {
        let mut outcome = Self { table: start.clone(), moves: 0, finished: None, turned: None, deals: false };
        for &play in moves {
            outcome.moves += 1;
            outcome.deals = play == Move::Deal;
            outcome.table = outcome.table.shifted(play);
            for (number, column) in (0..).zip(&mut outcome.table.columns) {
                while let Some(suit) = column.whole_run() {
                    column.up.truncate(column.up.len() - 13);
                    outcome.table.finished.push(suit);
                    outcome.finished = Some(suit);
                }
                if column.up.is_empty() && column.hidden > 0 {
                    outcome.turned = Some(number);
                }
            }
            if outcome.is_for_good() {
                break;
            }
        }
        outcome
    }

    pub fn is_for_good(&self) -> bool {
        self.deals || self.turned.is_some() || self.finished.is_some()
    }

    /// A column that is empty here and not in `other`, if there are more here.
    pub fn extra_gap(&self, other: &Sight) -> Option<u8> {
        let is_empty = |column: &SeenColumn| column.hidden == 0 && column.up.is_empty();
        let mut pairs = self.table.columns.iter().zip(&other.columns);
        let column = pairs.position(|(ours, theirs)| is_empty(ours) && !is_empty(theirs))?;
        (self.table.gaps() > other.gaps()).then_some(column as u8)
    }
}

pub fn runs(table: &Sight) -> impl Iterator<Item = Run> {
    let on_table = table.columns.iter().flat_map(|column| column.up.chunk_by(|&base, card| card.follows(base)));
    let finished = table.finished.iter().filter_map(|&suit| Card::new(Card::KING, suit));
    on_table
        .map(|cards| Run { head: cards[0], length: cards.len() as u8 })
        .chain(finished.map(|head| Run { head, length: 13 }))
}

/// The longest unfinished run that `table` has more often than `other`, even as part of a longer one.
pub fn extra_run(table: &Sight, other: &Sight) -> Option<Run> {
    let copies = |sight: &Sight, run: Run| runs(sight).filter(|whole| whole.holds(run)).count();
    let extra = runs(table).filter(|&run| (2..13).contains(&run.length) && copies(table, run) > copies(other, run));
    extra.max_by_key(|run| (run.length, run.head.rank()))
}

/// The pairs that pass the test, and whose card passes it more often in `table` than in `other`.
pub fn extra_pairs<'a>(
    table: &'a Sight,
    other: &'a Sight,
    test: fn(Card, Card) -> bool,
) -> impl Iterator<Item = (Card, Card)> + 'a {
    let copies = move |sight, card| Sight::pairs(sight).filter(|&pair| pair.0 == card && test(card, pair.1)).count();
    let same = |sight, pair| Sight::pairs(sight).filter(|&found| found == pair).count();
    table.pairs().filter(move |&(card, base)| {
        test(card, base)
            && copies(table, card) > copies(other, card)
            && same(table, (card, base)) > same(other, (card, base))
    })
}

/// The first of the cards that a move carries.
pub fn head_of(table: &Sight, play: Move) -> Option<Card> {
    let Move::Shift { from, count, .. } = play else { return None };
    table.columns[usize::from(from)].up.iter().rev().nth(usize::from(count) - 1).copied()
}

/// The table at the start, and after each move. Finished runs leave, but no card turns and none is dealt.
pub fn tables(start: &Sight, moves: &[Move]) -> Vec<Sight> {
    let mut tables = vec![start.clone()];
    for (place, &play) in moves.iter().enumerate() {
        tables.push(Outcome::of(&tables[place], &[play]).table);
    }
    tables
}

/// The card that heads a column which was empty at the start, or was emptied on the way, and is not at the end.
pub fn gap_filler(start: &Sight, moves: &[Move]) -> Option<Card> {
    let (mut table, mut filled) = (start.clone(), Vec::new());
    for &play in moves {
        if let Move::Shift { to, .. } = play
            && table.columns[usize::from(to)].up.is_empty()
        {
            filled.push(usize::from(to));
        }
        table = table.shifted(play);
    }
    filled.iter().rev().find_map(|&column| table.columns[column].up.first().copied())
}
