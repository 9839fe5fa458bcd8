use std::fmt;

use crate::card::{Card, Suit};
use crate::deal::SplitMix64;
use crate::moves::{Move, Refusal};
use crate::rules::Rules;

const RUN: usize = 13;

/// Cards run from the buried end to the free end.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Column {
    pub(crate) cards: Vec<Card>,
    pub(crate) hidden: usize,
}

impl Column {
    pub fn down(&self) -> &[Card] {
        &self.cards[..self.hidden]
    }

    pub fn up(&self) -> &[Card] {
        &self.cards[self.hidden..]
    }

    /// Face down, then face up.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn len(&self) -> usize {
        self.cards.len()
    }

    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
    }

    /// The length of the same-suit run that ends the column.
    pub fn suited_run(&self) -> usize {
        self.tail(Card::follows)
    }

    fn tail(&self, linked: impl Fn(Card, Card) -> bool) -> usize {
        let up = self.up();
        up.windows(2).rev().take_while(|pair| linked(pair[1], pair[0])).count() + usize::from(!up.is_empty())
    }
}

/// One thing that a move made happen. Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    Shifted {
        from: u8,
        to: u8,
        count: u8,
    },
    /// One card went to each of the first `count` columns.
    Dealt {
        count: u8,
    },
    Turned {
        column: u8,
        card: Card,
    },
    Finished {
        column: u8,
        suit: Suit,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Stuck,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Stuck => "stuck",
        })
    }
}

/// All the cards of a game as they lie, hidden ones included. It is always valid and settled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    columns: Vec<Column>,
    stock: Vec<Card>,
    completed: Vec<Suit>,
}

impl Position {
    pub(crate) fn settled(rules: Rules, columns: Vec<Column>, stock: Vec<Card>, completed: Vec<Suit>) -> Self {
        let mut position = Self { rules: rules.normalized(), columns, stock, completed };
        position.settle(&mut |_| ());
        position
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The first card is dealt first.
    pub fn stock(&self) -> &[Card] {
        &self.stock
    }

    /// The finished runs, in the order they left.
    pub fn completed(&self) -> &[Suit] {
        &self.completed
    }

    /// How many cards at the end of a column can be picked up together.
    pub fn movable(&self, column: usize) -> usize {
        self.columns.get(column).map_or(0, |column| column.tail(|card, base| self.rules.variant.lifts_with(card, base)))
    }

    /// Whether the stock can never be dealt, because there are too few cards left to fill every column.
    pub fn has_too_few_cards(&self) -> bool {
        let on_table: usize = self.columns.iter().map(Column::len).sum();
        !self.rules.deals_over_gaps() && !self.stock.is_empty() && on_table < self.columns.len()
    }

    pub fn status(&self) -> Status {
        if self.completed.len() == self.rules.variant.runs() {
            Status::Won
        } else if self.has_too_few_cards() || self.legal_moves().next().is_none() {
            Status::Stuck
        } else {
            Status::Playing
        }
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        std::iter::successors(self.legal_move_from(0, 1, 0), |&play| match play {
            Move::Shift { from, to, count } => self.legal_move_from(from, count, to + 1),
            Move::Deal => None,
        })
    }

    /// The first legal move at or after this one, by column, count and target. The deal comes last.
    fn legal_move_from(&self, first: u8, mut count: u8, mut to: u8) -> Option<Move> {
        for (from, column) in (first..).zip(&self.columns[first.into()..]) {
            let movable = self.movable(from.into());
            while usize::from(count) <= movable {
                let head = column.cards[column.len() - usize::from(count)];
                while let Some(target) = self.columns.get(usize::from(to)) {
                    if to != from && self.check_landing(head, target.cards.last().copied()).is_ok() {
                        return Some(Move::Shift { from, to, count });
                    }
                    to += 1;
                }
                (count, to) = (count + 1, 0);
            }
            count = 1;
        }
        self.check_deal().is_ok().then_some(Move::Deal)
    }

    /// Says whether a move is legal, without playing it.
    pub fn check(&self, play: Move) -> Result<(), Refusal> {
        let Move::Shift { from, to, count } = play else { return self.check_deal() };
        let column = |index: u8| self.columns.get(usize::from(index)).ok_or(Refusal::NoSuchColumn);
        let (source, target, count) = (column(from)?.up(), column(to)?.up(), usize::from(count));
        if from == to {
            Err(Refusal::SameColumn)
        } else if count == 0 || count > source.len() {
            Err(Refusal::NotEnoughCards)
        } else if count > 1 && count > self.movable(from.into()) {
            Err(Refusal::NotARun)
        } else {
            self.check_landing(source[source.len() - count], target.last().copied())
        }
    }

    /// Says whether a card may be put on `base`, or with `None` in an empty column.
    #[doc(hidden)]
    pub fn check_landing(&self, card: Card, base: Option<Card>) -> Result<(), Refusal> {
        let variant = self.rules.variant;
        match base {
            None if !variant.fills_gap(card) => Err(Refusal::NotAKing),
            Some(base) if !variant.lands_on(card, base) => {
                Err(if variant.has_spiders_moves() { Refusal::WrongRank } else { Refusal::NotNextInSuit })
            }
            _ => Ok(()),
        }
    }

    fn check_deal(&self) -> Result<(), Refusal> {
        match self.columns.iter().position(Column::is_empty) {
            _ if self.stock.is_empty() => Err(Refusal::StockEmpty),
            Some(column) if !self.rules.deals_over_gaps() => Err(Refusal::EmptyColumn { column: column as u8 }),
            _ => Ok(()),
        }
    }

    /// Plays a move, then turns cards and takes off finished runs. A refused move changes nothing.
    pub fn play(&mut self, play: Move) -> Result<(), Refusal> {
        self.play_reporting(play, &mut |_| ())
    }

    pub(crate) fn play_reporting(&mut self, play: Move, report: &mut dyn FnMut(Event)) -> Result<(), Refusal> {
        self.check(play)?;
        match play {
            Move::Shift { from, to, count } => {
                self.shift(from, to, count);
                report(Event::Shifted { from, to, count });
            }
            Move::Deal => {
                let count = self.stock.len().min(self.columns.len());
                for (column, card) in self.columns.iter_mut().zip(self.stock.drain(..count)) {
                    column.cards.push(card);
                }
                report(Event::Dealt { count: count as u8 });
            }
        }
        self.settle(report);
        Ok(())
    }

    /// The same to look at, but with the face-down cards and the stock in another order.
    #[doc(hidden)]
    pub fn with_unseen_shuffled(&self, random: &mut SplitMix64) -> Self {
        let mut shuffled = self.clone();
        let mut cards: Vec<Card> = self.columns.iter().flat_map(Column::down).chain(&self.stock).copied().collect();
        random.shuffle(&mut cards);
        let down = shuffled.columns.iter_mut().flat_map(|column| &mut column.cards[..column.hidden]);
        down.chain(&mut shuffled.stock).zip(cards).for_each(|(place, card)| *place = card);
        shuffled
    }

    /// Takes back the latest event.
    pub(crate) fn revert(&mut self, event: Event) {
        match event {
            Event::Shifted { from, to, count } => self.shift(to, from, count),
            Event::Dealt { count } => {
                for column in self.columns[..count.into()].iter_mut().rev() {
                    if let Some(card) = column.cards.pop() {
                        self.stock.insert(0, card);
                    }
                }
            }
            Event::Turned { column, .. } => self.columns[usize::from(column)].hidden += 1,
            Event::Finished { column, suit } => {
                self.completed.pop();
                self.columns[usize::from(column)].cards.extend(Card::all_of(suit).rev());
            }
        }
    }

    fn shift(&mut self, from: u8, to: u8, count: u8) {
        if let Ok([source, target]) = self.columns.get_disjoint_mut([usize::from(from), usize::from(to)]) {
            let staying = source.len() - usize::from(count);
            target.cards.extend_from_slice(&source.cards[staying..]);
            source.cards.truncate(staying);
        }
    }

    fn settle(&mut self, report: &mut dyn FnMut(Event)) {
        for (index, column) in self.columns.iter_mut().enumerate() {
            while let Some(&last) = column.cards.last() {
                if column.hidden == column.len() {
                    column.hidden -= 1;
                    report(Event::Turned { column: index as u8, card: last });
                }
                if last.rank() != Card::ACE || column.suited_run() < RUN {
                    break;
                }
                column.cards.truncate(column.len() - RUN);
                self.completed.push(last.suit());
                report(Event::Finished { column: index as u8, suit: last.suit() });
            }
        }
    }
}
