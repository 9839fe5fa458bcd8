//! A record as one URL-safe word: version 2 of the game code. docs/formats.md gives the layout.

use super::{Author, Facts, Node, ROOT, Record, Win};
use crate::code::{CodeError, LOADED, NUMBERED, read_position, seal, unseal, write_position};
use crate::difficulty::Difficulty;
use crate::digits::{pack_flags, read, read_number, unpack_flags, write, write_number};
use crate::game::Game;
use crate::moves::Move;
use crate::rules::{Rules, Suits, Variant};

pub(crate) const VERSION: u8 = b'2';

// No move goes from a column to itself, so those pairs of columns say other things.
const DEAL: u64 = 0x000;
const AUTHOR: u64 = 0x110;
const BACK: u64 = 0x220;
const CURSOR: u64 = 0x330;
const TIP: u64 = 0x331;
const WIN: u64 = 0x332;
const BOOKMARK: u64 = 0x333;

/// The game and its options, as they are stored.
pub fn rules_as_numbers(rules: Rules) -> [u64; 2] {
    [rules.variant as u64, rules.suits as u64 | u64::from(rules.relaxed) << 2]
}

/// A game or an option that is not known here belongs to a later release.
pub fn rules_from_numbers(game: u64, options: u64) -> Result<Rules, CodeError> {
    let variant = Variant::ALL.get(game.min(0xffff) as usize).filter(|_| options < 8);
    let (&variant, &suits) = variant.zip(Suits::ALL.get(options as usize & 3)).ok_or(CodeError::Newer)?;
    Ok(Rules { variant, suits, relaxed: options & 4 != 0 }.normalized())
}

fn write_rules(text: &mut String, rules: Rules) {
    rules_as_numbers(rules).into_iter().for_each(|number| write_number(text, number));
}

pub fn read_rules(text: &mut &[u8]) -> Result<Rules, CodeError> {
    let (game, options) = read_number(text).zip(read_number(text)).ok_or(CodeError::Damaged)?;
    rules_from_numbers(game, options)
}

/// What [`Record::write_deal`] writes for this deal.
pub fn write_numbered_deal(code: &mut String, rules: Rules, seed: u32) {
    write_rules(code, rules);
    write_number(code, NUMBERED);
    write_number(code, seed.into());
}

/// What can be known of a saved game without playing through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub rules: Rules,
    pub seed: Option<u32>,
    /// In milliseconds since 1970, as in [`Facts`] and [`Win`].
    pub changed_at: u64,
    pub won_at: Option<u64>,
    pub is_begun: bool,
}

impl Summary {
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let (version, text) = unseal(code)?;
        match Self::of_numbered_deal(text).filter(|_| version == VERSION) {
            Some(summary) => Ok(summary),
            None => Record::from_code(code).map(|record| Self::of(&record)),
        }
    }

    pub fn of(record: &Record) -> Self {
        let (changed_at, won_at) = (record.facts.changed_at, record.win.map(|win| win.at));
        Self { rules: record.rules(), seed: record.game.seed(), changed_at, won_at, is_begun: record.is_begun() }
    }

    fn of_numbered_deal(mut text: &[u8]) -> Option<Self> {
        let text = &mut text;
        let rules = read_rules(text).ok()?;
        let [NUMBERED, seed, _, changed_at, .., won_at] = read_numbers::<10>(text)? else { return None };
        let is_begun = std::iter::from_fn(|| read(text, 2)).any(|token| !matches!(token, CURSOR | TIP | BOOKMARK));
        let won_at = (won_at > 0).then_some(won_at);
        Some(Self { rules, seed: Some(seed.try_into().ok()?), changed_at, won_at, is_begun })
    }
}

fn read_numbers<const N: usize>(text: &mut &[u8]) -> Option<[u64; N]> {
    let mut numbers = [0; N];
    for number in &mut numbers {
        *number = read_number(text)?;
    }
    Some(numbers)
}

impl Record {
    /// The rules and the cards, as they stand in the code.
    pub fn write_deal(game: &Game, code: &mut String) {
        if let Some(seed) = game.seed() {
            return write_numbered_deal(code, game.start().rules(), seed);
        }
        write_rules(code, game.start().rules());
        write_number(code, LOADED);
        write_position(code, game.start());
    }

    pub fn to_code(&self) -> String {
        let mut code = String::with_capacity(self.lines.moves() * 2 + 64);
        code.push(VERSION.into());
        Self::write_deal(&self.game, &mut code);
        let Facts { id, changed_at, millis, earlier_millis, undos, hints, proven, assisted, restarted, .. } =
            self.facts;
        let (won_at, won_assisted) = self.win.map_or((0, false), |win| (win.at, win.assisted));
        let flags =
            pack_flags([proven, assisted, restarted, won_assisted]) | Difficulty::to_bits(self.facts.difficulty) << 4;
        for number in [id, changed_at, millis, earlier_millis, undos.into(), hints.into(), flags, won_at] {
            write_number(&mut code, number);
        }
        self.write_lines(&mut code);
        seal(code)
    }

    fn write_lines(&self, code: &mut String) {
        let marks = [(CURSOR, Some(self.node())), (TIP, Some(self.tip())), (WIN, self.win.map(|win| win.node))];
        let (mut depth, mut author) = (0, Author::Player);
        for node in self.lines.walk() {
            let step = self.lines.step(node);
            if node != ROOT {
                if step.depth <= depth {
                    write(code, BACK, 2);
                    write_number(code, (depth + 1 - step.depth) as u64);
                }
                if step.author != author {
                    write(code, AUTHOR + step.author as u64, 2);
                }
                write_move(code, step.play);
                (depth, author) = (step.depth, step.author);
            }
            for (mark, _) in marks.iter().filter(|(_, at)| *at == Some(node)) {
                write(code, *mark, 2);
            }
            if self.bookmarks.contains(&node) {
                write(code, BOOKMARK, 2);
            }
        }
    }

    /// Reads either version. Every move is replayed through the rules.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let (version, mut text) = unseal(code)?;
        if version != VERSION {
            return Ok(Self::new(Game::from_code(code)?, Author::Player, Facts::default()));
        }
        let text = &mut text;
        let rules = read_rules(text)?;
        let game = match read_number(text) {
            Some(NUMBERED) => read_number(text).and_then(|seed| Some(Game::deal(rules, seed.try_into().ok()?))),
            Some(LOADED) => read_position(rules, text).map(Game::from_position),
            // Another program's numbering.
            Some(_) => return Err(CodeError::Newer),
            None => None,
        };
        game.and_then(|game| Self::read(game, text)).ok_or(CodeError::Damaged)
    }

    fn read(game: Game, text: &mut &[u8]) -> Option<Self> {
        let [id, changed_at, millis, earlier_millis, undos, hints, flags, won_at] = read_numbers(text)?;
        let [proven, assisted, restarted, won_assisted] = unpack_flags(flags);
        let (undos, hints) = (undos.try_into().ok()?, hints.try_into().ok()?);
        let difficulty = Difficulty::from_bits(flags >> 4);
        let facts =
            Facts { id, changed_at, millis, earlier_millis, undos, hints, proven, difficulty, assisted, restarted };
        let mut record = Self::new(game, Author::Player, facts);

        let (mut author, mut cursor, mut tip): (_, Node, Node) = (Author::Player, ROOT, ROOT);
        while !text.is_empty() {
            match read(text, 2)? {
                BACK => record.seek(record.game.cursor().checked_sub(read_number(text)?.try_into().ok()?)?),
                CURSOR => cursor = record.node(),
                TIP => tip = record.node(),
                WIN if record.game.position().completed().len() == record.rules().variant.runs() => {
                    record.win = Some(Win { node: record.node(), at: won_at, assisted: won_assisted });
                }
                BOOKMARK if record.bookmarks.len() < Self::MOST_BOOKMARKS => record.bookmarks.push(record.node()),
                token if token & !15 == AUTHOR => author = *Author::ALL.get(token as usize & 15)?,
                token => record.play(read_move(token, text)?, author).ok()?,
            }
        }
        record.follow(tip, record.lines.step(cursor).depth);
        (record.node() == cursor).then_some(record)
    }

    pub const MOST_BOOKMARKS: usize = 100;
}

fn write_move(code: &mut String, play: Move) {
    let Move::Shift { from, to, count } = play else { return write(code, DEAL, 2) };
    let short_count = if count < 16 { count } else { 0 };
    write(code, u64::from(from) << 8 | u64::from(to) << 4 | u64::from(short_count), 2);
    if short_count == 0 {
        write_number(code, count.into());
    }
}

fn read_move(token: u64, text: &mut &[u8]) -> Option<Move> {
    let count = match token & 15 {
        _ if token == DEAL => return Some(Move::Deal),
        0 => read_number(text)?.try_into().ok()?,
        count => count as u8,
    };
    Some(Move::Shift { from: (token >> 8) as u8, to: (token >> 4 & 15) as u8, count })
}
