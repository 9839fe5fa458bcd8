//! What the first release stored.

use spider_core::digits::{checksum, read, unpack_flags};
use spider_core::record::{Author, Facts, Record, Win};
use spider_core::{CodeError, Game, Rules, Status};

use crate::credit::Help;
use crate::store::{GameId, GameResult, ID_DIGITS};

pub const VERSION: &str = "1.";
pub const GAMES: &str = "game:";
pub const RESULTS: &str = "results:";
/// The slot of the latest game, and the options that the page had asked for: in any tab, and in this one.
pub const CURRENT: &str = "current";
pub const TAB: &str = "tab";
/// The second release's checksums of the saves that it had taken in. It may since have deleted those games.
pub const MIGRATED: &str = "absorbed";

fn read_fields<const N: usize>(digits: &mut &[u8], widths: [u32; N]) -> Result<[u64; N], CodeError> {
    let mut fields = [0; N];
    for (field, width) in fields.iter_mut().zip(widths) {
        *field = read(digits, width).ok_or(CodeError::Damaged)?;
    }
    if digits.is_empty() { Ok(fields) } else { Err(CodeError::Damaged) }
}

pub fn read_save(text: &str) -> Result<Record, CodeError> {
    let (header, code) = text.split_once(['.']).ok_or(CodeError::Damaged)?;
    let (game, header) = (Game::from_code(code)?, header.as_bytes());
    let [id, changed_at, millis, undos, hints, flags, check] =
        read_fields(&mut { header }, [ID_DIGITS, 7, 6, 3, 3, 1, 2])?;
    if check != checksum(&header[..header.len() - 2], 2) {
        return Err(CodeError::Damaged);
    }
    let ([_, proven, assisted, restarted], undos, hints) = (unpack_flags(flags), undos as u32, hints as u32);
    let facts = Facts {
        id,
        changed_at,
        millis,
        earlier_millis: 0,
        undos,
        hints,
        proven,
        assisted,
        restarted,
        difficulty: None,
    };
    let mut record = Record::new(game, Author::Player, facts);
    if record.game().position().status() == Status::Won {
        record.win = Some(Win { node: record.node(), at: changed_at, assisted });
    }
    Ok(record)
}

/// Each restart had a save and a clock of its own. Here they are lines of one game.
pub fn add_attempt(record: &mut Record, attempt: &Record) {
    record.merge(attempt);
    if attempt.facts.restarted && record.facts.changed_at == attempt.facts.changed_at {
        record.facts.earlier_millis = record.facts.millis - attempt.millis();
    }
}

/// The end of a game was not stored, so it is taken to be its start plus its time.
pub fn read_result(text: &str) -> Result<GameResult, CodeError> {
    let [id, rules, seed, moves, seconds, flags] = read_fields(&mut text.as_bytes(), [ID_DIGITS, 1, 6, 3, 3, 1])?;
    let [won, undone, hinted, assisted] = unpack_flags(flags);
    let rules = Rules::from_index(rules).ok_or(CodeError::Newer)?;
    let game = GameId { seed: seed.try_into().map_err(|_| CodeError::Damaged)?, rules, id };
    let (ended, help) = (game.started() + seconds, Help { undone, hinted, assisted });
    let (moves, seconds) = (moves as u32, seconds as u32);
    Ok(GameResult { game, stamp: ended * 1000, ended, won, help, moves, seconds, ..GameResult::default() })
}
