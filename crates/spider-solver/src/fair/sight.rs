//! What a player can see.

use spider_core::{Card, Column, ColumnText, Move, PartlyKnown, Position, PositionText, Rules, Suit};

use super::sorting::{sort_by, sort_by_key};

/// All that a player can see of a position: the rules, the face-up cards, how many cards are face down or in the
/// stock, and the finished runs. It holds no hidden card, so nothing that works from it can peek.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub(super) rules: Rules,
    pub(super) columns: Vec<SeenColumn>,
    pub(super) stock: usize,
    /// Sorted, as their order has no bearing on play.
    pub(super) finished: Vec<Suit>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SeenColumn {
    pub hidden: usize,
    pub up: Vec<Card>,
}

impl SeenColumn {
    /// The suit of the run from king to ace that ends the column, if there is one.
    pub fn whole_run(&self) -> Option<Suit> {
        let run: &[Card; 13] = self.up.last_chunk()?;
        run.windows(2).all(|pair| pair[1].follows(pair[0])).then(|| run[0].suit())
    }
}

impl Sight {
    pub fn of(position: &Position) -> Self {
        let see = |column: &Column| SeenColumn { hidden: column.down().len(), up: column.up().to_vec() };
        let mut finished = position.completed().to_vec();
        sort_by(&mut finished, Ord::cmp);
        Self {
            rules: position.rules(),
            columns: position.columns().iter().map(see).collect(),
            stock: position.stock().len(),
            finished,
        }
    }

    /// `None` if a card is about to turn.
    pub(super) fn partly_known(&self) -> Option<PartlyKnown> {
        let unknown = |count| vec![String::from("?"); count];
        let column = |column: &SeenColumn| ColumnText {
            down: unknown(column.hidden),
            up: column.up.iter().map(Card::to_string).collect(),
        };
        let text = PositionText {
            game: self.rules.variant.name().into(),
            suits: self.rules.suits.count() as u32,
            relaxed: self.rules.relaxed,
            columns: self.columns.iter().map(column).collect(),
            stock: unknown(self.stock),
            completed: self.finished.iter().map(Suit::to_string).collect(),
        };
        PartlyKnown::from_text(&text).ok()
    }

    /// `None` unless every card is in sight.
    pub(super) fn whole_position(&self) -> Option<Position> {
        self.partly_known()?.known().ok()
    }

    /// Whether `guessing/` gives the advice here, and not the network.
    pub(super) fn is_guessed(&self) -> bool {
        self.rules.variant.is_guessed()
    }

    pub(super) fn deals_left(&self) -> usize {
        self.stock.div_ceil(self.columns.len())
    }

    pub(super) fn hidden(&self) -> usize {
        self.columns.iter().map(|column| column.hidden).sum()
    }

    /// Whether no card is face down or in the stock.
    pub(super) fn is_face_up(&self) -> bool {
        self.stock == 0 && self.hidden() == 0
    }

    pub(super) fn gaps(&self) -> usize {
        self.columns.iter().filter(|column| column.hidden == 0 && column.up.is_empty()).count()
    }

    /// Each face-up card, and the face-up card that it lies on.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (Card, Card)> {
        self.columns.iter().flat_map(|column| column.up.windows(2).map(|pair| (pair[1], pair[0])))
    }

    /// How many cards lie on the next of their suit, in finished runs too.
    pub(super) fn links(&self) -> usize {
        self.pairs().filter(|&(card, base)| card.follows(base)).count() + 12 * self.finished.len()
    }

    /// How many lie on the next rank, in any suit.
    pub(super) fn fits(&self) -> usize {
        self.pairs().filter(|&(card, base)| card.fits_on(base)).count()
    }

    /// How many cards of each rank are face up. Index 0 is unused.
    pub(super) fn rank_counts(&self) -> [usize; 14] {
        let mut counts = [0; 14];
        for card in self.columns.iter().flat_map(|column| &column.up) {
            counts[usize::from(card.rank())] += 1;
        }
        counts
    }

    /// Carries cards from one column to another. No card turns and no run leaves.
    pub(super) fn shifted(&self, play: Move) -> Self {
        let mut next = self.clone();
        if let Move::Shift { from, to, count } = play {
            let source = &mut next.columns[usize::from(from)].up;
            let moving = source.split_off(source.len().saturating_sub(count.into()));
            next.columns[usize::from(to)].up.extend(moving);
        }
        next
    }

    /// How many copies of each face are face down or in the stock, by rank and then suit.
    pub(super) fn unseen_copies(&self) -> [[u8; 4]; 14] {
        let mut copies = [[0; 4]; 14];
        for card in self.rules.deck() {
            copies[usize::from(card.rank())][card.suit() as usize] += 1;
        }
        let face_up = self.columns.iter().flat_map(|column| column.up.iter().copied());
        for seen in face_up.chain(self.finished.iter().flat_map(|&suit| Card::all_of(suit))) {
            copies[usize::from(seen.rank())][seen.suit() as usize] -= 1;
        }
        copies
    }

    /// The cards that are face down or in the stock, sorted by rank.
    pub(super) fn unseen(&self) -> Vec<Card> {
        let copies = self.unseen_copies();
        let all_copies =
            |card: Card| std::iter::repeat_n(card, copies[usize::from(card.rank())][card.suit() as usize].into());
        let mut cards: Vec<Card> = Suit::ALL.into_iter().flat_map(Card::all_of).flat_map(all_copies).collect();
        sort_by_key(&mut cards, |card| card.rank());
        cards
    }

    /// Imagines what comes next: a deal if asked for, then finished runs leaving and cards turning.
    /// The cards that come to light are taken from `guesses`.
    pub(super) fn revealed(&self, deal: bool, mut guesses: impl Iterator<Item = Card>) -> Self {
        let mut next = self.clone();
        if deal {
            for column in next.columns.iter_mut().take(self.stock) {
                column.up.extend(guesses.next());
                next.stock -= 1;
            }
        }
        for column in &mut next.columns {
            while let Some(suit) = column.whole_run() {
                column.up.truncate(column.up.len() - 13);
                next.finished.push(suit);
            }
            if column.up.is_empty() && column.hidden > 0 {
                column.hidden -= 1;
                column.up.extend(guesses.next());
            }
        }
        next
    }
}
