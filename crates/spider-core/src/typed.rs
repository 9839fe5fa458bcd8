//! Values as people type them.

use thiserror::Error;

/// Text that is not the value it should be.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("\"{found}\" is not {expected}")]
pub struct TextError {
    found: String,
    expected: &'static str,
}

impl TextError {
    pub(crate) fn new(found: &str, expected: &'static str) -> Self {
        const SHOWN: usize = 40;
        let mut shown: String = found.chars().take(SHOWN).map(|c| if c < ' ' { ' ' } else { c }).collect();
        if found.chars().nth(SHOWN).is_some() {
            shown.push('…');
        }
        Self { found: shown, expected }
    }
}

/// Spaces of any width, and the byte-order mark that editors put first.
pub(crate) fn is_blank(c: char) -> bool {
    matches!(c, '\t'..='\r' | ' ' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}')
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// Plain digits only, where `str::parse` would also take a sign.
pub(crate) fn whole_number(text: &str) -> Option<u32> {
    if text.is_empty() {
        return None;
    }
    text.chars().try_fold(0u32, |sum, c| sum.checked_mul(10)?.checked_add(c.to_digit(10)?))
}

/// Reads a seed such as `1234` or ` #1,234 `. A full stop could be a decimal point, so it is refused.
pub fn parse_seed(text: &str) -> Result<u32, TextError> {
    let number = trim(trim(text).strip_prefix('#').unwrap_or(text));
    let mut groups = number.split(|c| is_blank(c) || matches!(c, ',' | '_' | '\'' | '’'));
    let first = groups.next().and_then(whole_number);
    first
        .and_then(|first| {
            groups.try_fold(first, |sum, group| {
                sum.checked_mul(1000)?.checked_add(whole_number(group).filter(|_| group.len() == 3)?)
            })
        })
        .ok_or_else(|| TextError::new(text, "a seed: use a whole number from 0 to 4,294,967,295"))
}
