//! A position as people type it: a line for each column. docs/formats.md gives the form.

use std::fmt::Write;

use thiserror::Error;

use crate::card::{Card, Suit};
use crate::partly_known::{PartlyKnown, Pile, UNKNOWN, read_unseen};
use crate::position::Position;
use crate::rules::{Rules, Variant};
use crate::typed::{TextError, is_blank, trim, whole_number};
use crate::validity::PositionError;

/// What is wrong with a typed position, and where.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}{cause}", .line.map(|line| format!("line {line}: ")).unwrap_or_default())]
#[non_exhaustive]
pub struct TypedError {
    /// Counts from 1. `None` if no one line is to blame.
    pub line: Option<usize>,
    /// The column that the line holds, if it holds one. It counts from 0.
    pub column: Option<usize>,
    pub cause: PositionError,
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c| is_blank(c) || matches!(c, ',' | ';' | '，' | '、' | '"');
    line.split(is_gap).map(trim).filter(|word| !word.is_empty())
}

fn means_none(word: &str) -> bool {
    matches!(word, "-" | "–" | "—") || word.eq_ignore_ascii_case("none")
}

/// Without a leading `1:` or `1.`.
fn unnumbered(line: &str) -> &str {
    line.split_once([':', '.']).filter(|(label, _)| whole_number(trim(label)).is_some()).map_or(line, |(_, rest)| rest)
}

/// The rest of a line that begins with this word.
fn after_keyword<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    let (start, rest) = line.trim_start_matches(|c| is_blank(c) || c == '"').split_at_checked(keyword.len())?;
    start.eq_ignore_ascii_case(keyword).then(|| rest.trim_start_matches(':'))
}

/// Brackets hold face-down cards, and `?` is one in any case. The cards before a bad word stay in `pile`.
fn read_pile(line: &str, pile: &mut Pile) -> Result<(), TextError> {
    let mut is_bracketed = false;
    for word in words(line).flat_map(|word| word.split_inclusive([')', ']'])).filter(|word| !means_none(word)) {
        let opened = word.trim_start_matches(['(', '[']);
        let name = opened.trim_end_matches([')', ']']);
        is_bracketed |= opened != word;
        if !name.is_empty() {
            let card = read_unseen(name)?;
            let is_down = is_bracketed || card.is_none();
            // A face-down card on a face-up one is kept as an unknown card, which no column may have there.
            let is_in_place = !is_down || pile.hidden == pile.cards.len();
            pile.hidden += usize::from(is_down && is_in_place);
            pile.cards.push(card.filter(|_| is_in_place));
        }
        is_bracketed &= name == opened;
    }
    Ok(())
}

fn read_stock(line: &str) -> Result<Vec<Option<Card>>, TextError> {
    words(line).filter(|word| !means_none(word)).map(|word| read_unseen(word.trim_matches(['(', ')']))).collect()
}

/// A first line that shows no card is a heading.
fn is_heading(line: &str) -> bool {
    let is_card = |word: &str| read_unseen(word.trim_matches(['(', ')', '[', ']'])).is_ok() || means_none(word);
    !words(line).any(is_card)
}

/// Such as `Spider, 2 suits, relaxed`. What it leaves out stays as in `rules`, but for the options of a game that it names.
fn read_heading(line: &str, mut rules: Rules) -> Result<Rules, TextError> {
    let (mut name, mut suits, mut is_relaxed) = (Vec::new(), None, false);
    for word in words(line).flat_map(|word| word.split(['-', '(', ')', ':'])).filter(|word| !word.is_empty()) {
        match word.to_ascii_lowercase().as_str() {
            "suit" | "suits" | "dealing" | "solitaire" => {}
            "relaxed" => is_relaxed = true,
            "one" => suits = Some("1"),
            "two" => suits = Some("2"),
            "four" => suits = Some("4"),
            _ if whole_number(word).is_some() => suits = Some(word),
            _ => name.push(word),
        }
    }
    if !name.is_empty() {
        (rules.variant, rules.relaxed) = (name.join(" ").parse::<Variant>()?, false);
    }
    let suits = suits.map_or(Ok(rules.suits), str::parse)?;
    Ok(Rules { suits, relaxed: rules.relaxed || is_relaxed, ..rules })
}

/// The lines that have been read, each with its number.
#[derive(Default)]
struct Reading {
    rules: Rules,
    /// The first line that could not be read.
    error: Option<TypedError>,
    columns: Vec<(usize, Pile)>,
    stock: Option<(usize, Vec<Option<Card>>)>,
    finished: (usize, Vec<Suit>),
}

impl Reading {
    fn of(text: &str, rules: Rules) -> Self {
        let mut reading = Self { rules, ..Self::default() };
        let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
        for (place, (number, line)) in lines.filter(|(_, line)| words(line).next().is_some()).enumerate() {
            let read = match unnumbered(line) {
                cards if place > 0 || cards != line || !is_heading(line) => reading.take(number, cards),
                heading => read_heading(heading, rules).map(|named| reading.rules = named),
            };
            if let Err(error) = read {
                reading.error = reading.error.take().or(Some(reading.blame(Some(number), error.into())));
            }
        }
        reading
    }

    fn take(&mut self, number: usize, line: &str) -> Result<(), TextError> {
        if let Some(rest) = after_keyword(line, "stock") {
            self.stock.get_or_insert((number, Vec::new())).1.extend(read_stock(rest)?);
        } else if let Some(rest) = after_keyword(line, "finished") {
            self.finished.0 = number;
            for word in words(rest).filter(|word| !means_none(word)) {
                self.finished.1.push(word.parse()?);
            }
        } else {
            let mut pile = Pile::default();
            let read = read_pile(line, &mut pile);
            self.columns.push((number, pile));
            read?;
        }
        Ok(())
    }

    fn blame(&self, line: Option<usize>, cause: PositionError) -> TypedError {
        TypedError { line, column: self.columns.iter().position(|&(its, _)| Some(its) == line), cause }
    }

    fn line_of(&self, cause: &PositionError) -> Option<usize> {
        match *cause {
            PositionError::Uncovered { column } | PositionError::DownOnUp { column } => Some(self.columns[column].0),
            PositionError::Columns { expected, .. } => self.columns.get(expected).map(|(line, _)| *line),
            PositionError::Stock { .. } => self.stock.as_ref().map(|(line, _)| *line),
            PositionError::Copies { card, found, expected } if found > expected => {
                let piles = self.columns.iter().map(|(line, pile)| (line, &pile.cards));
                let piles = piles.chain(self.stock.iter().map(|(line, cards)| (line, cards)));
                let in_runs = self.finished.1.iter().filter(|&&suit| suit == card.suit()).map(|_| self.finished.0);
                let copies =
                    piles.flat_map(|(&line, cards)| cards.iter().filter(|&&it| it == Some(card)).map(move |_| line));
                in_runs.chain(copies).nth(expected)
            }
            _ => None,
        }
    }
}

impl PartlyKnown {
    /// Reads a position with a line for each column. `rules` hold unless the first line names others.
    pub fn from_typed(text: &str, rules: Rules) -> Result<Self, TypedError> {
        let mut reading = Reading::of(text, rules);
        reading.error.take().map_or(Ok(()), Err)?;
        let columns = reading.columns.iter().map(|(_, pile)| pile.clone()).collect();
        let stock = reading.stock.as_ref().map(|(_, cards)| cards.clone());
        Self::checked(reading.rules, columns, stock, reading.finished.1.clone())
            .map_err(|cause| reading.blame(reading.line_of(&cause), cause))
    }

    /// The rules and the columns of a typed position, as far as they can be read. `None` is a face-down card.
    #[doc(hidden)]
    pub fn typed_so_far(text: &str, rules: Rules) -> (Rules, Vec<Vec<Option<Card>>>) {
        let Reading { rules, columns, .. } = Reading::of(text, rules);
        let seen = |(_, pile): (_, Pile)| [&vec![None; pile.hidden], &pile.cards[pile.hidden..]].concat();
        (rules, columns.into_iter().map(seen).collect())
    }
}

impl Position {
    /// The table as it is typed, with `?` for each face-down card and no word of the stock's.
    pub fn to_typed(&self) -> String {
        let Rules { variant, suits, relaxed } = self.rules();
        let (plural, option) = (if suits.count() == 1 { "" } else { "s" }, if relaxed { ", relaxed" } else { "" });
        let mut text = format!("{variant}, {suits} suit{plural}{option}");
        for (number, column) in (1..).zip(self.columns()) {
            let cards = column.down().iter().map(|_| UNKNOWN.into()).chain(column.up().iter().map(Card::to_string));
            let cards = if column.is_empty() { "-".into() } else { cards.collect::<Vec<_>>().join(" ") };
            _ = write!(text, "\n{number}: {cards}");
        }
        if !self.completed().is_empty() {
            text.push_str("\nfinished");
            self.completed().iter().for_each(|suit| _ = write!(text, " {suit}"));
        }
        text
    }
}
