//! What the first release stored. Its keys are read but not written, since a tab of that release may still be open.

use spider_core::digits::{checksum, read, unpack_flags};
use spider_core::record::{Author, Facts, Record, Win};
use spider_core::{CodeError, Game, Rules, Status};

use super::Records;
use crate::credit::Help;
use crate::host::Area;
use crate::store::{
    self, GameResult, ID_DIGITS, RECENT, StorageProblem, VERSION_1_GAMES as GAMES, key_of, numbered, parts, push_part,
    with_version,
};

pub const RESULTS: &str = "results:";
const CURRENT: &str = "current";
/// Checksums of the saves that have been taken in, so that a deleted game does not come back.
const MIGRATED: &str = "absorbed";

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
    let result = GameResult {
        id,
        seed: seed.try_into().map_err(|_| CodeError::Damaged)?,
        rules: Rules::from_index(rules).ok_or(CodeError::Newer)?,
        won,
        help: Help { undone, hinted, assisted },
        moves: moves as u32,
        seconds: seconds as u32,
        ..GameResult::default()
    };
    Ok(GameResult { ended: result.started() + seconds, ..result })
}

impl Records {
    /// Takes in every save that is new or has changed, and the notes of which game was on the table. Gives what was
    /// wrong with a save, if anything.
    pub fn migrate_version_1(&self) -> Option<StorageProblem> {
        let store = &self.store;
        let (before, mut migrated) = (store.read(MIGRATED).unwrap_or_default(), String::new());
        let (current, mut is_stored) = (store.read(CURRENT).unwrap_or_default(), true);
        for slot in store.keys(GAMES) {
            let key = [GAMES, &slot].concat();
            let Some(text) = store.read(&key) else { continue };
            let digest = numbered("", checksum(text.as_bytes(), 5), 5);
            if !parts(&before).any(|known| known == digest) {
                let Some(mut attempt) = store.sound(&key, read_save(&text)) else { continue };
                // A restart saves both attempts, often within one millisecond.
                attempt.facts.changed_at += u64::from(current.starts_with(&slot));
                let mut record = store.load(&key_of(&attempt)).unwrap_or_else(|| attempt.clone());
                add_attempt(&mut record, &attempt);
                store.save(&key_of(&record), &record.to_code());
                is_stored &= store.host().get(Area::Unsaved, &[store::GAMES, &key_of(&record)].concat()).is_none();
                if let Some((_, asked)) = current.split_once('.').filter(|&(last, _)| last == slot) {
                    store.note_latest(&key_of(&record), asked);
                }
            }
            push_part(&mut migrated, &digest);
        }
        // A save that found no room must be read again next time.
        if migrated != before && is_stored {
            store.replace(MIGRATED, &migrated);
        }
        let tab = store.host().get(Area::Tab, "tab").filter(|_| store.host().get(Area::Tab, RECENT).is_none());
        if let Some(note) = tab.and_then(|note| self.recent_of(note.strip_prefix("1.")?)) {
            store.host().set(Area::Tab, RECENT, &with_version(RECENT, &note));
        }
        store.take_problem()
    }

    fn recent_of(&self, bookmark: &str) -> Option<String> {
        let (slot, asked) = bookmark.split_once('.')?;
        let record = read_save(&self.store.read(&[GAMES, slot].concat())?).ok()?;
        Some([asked, ".", &key_of(&record)].concat())
    }
}
