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

    /// The start of the text, on one line.
    #[doc(hidden)]
    pub fn found(&self) -> &str {
        &self.found
    }
}

/// Spaces of any width, and the byte-order mark that editors put first.
pub(crate) fn is_blank(c: char) -> bool {
    matches!(c, '\t'..='\r' | ' ' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}')
}

/// The invisible marks that come with a number copied from right-to-left text.
fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c| is_blank(c) || is_direction_mark(c))
}

/// The zero of each script that keyboards type numbers in. Its other digits follow it.
const ZEROS: [char; 19] =
    ['0', '٠', '۰', '०', '০', '੦', '૦', '୦', '௦', '౦', '೦', '൦', '๐', '໐', '༠', '၀', '០', '᠐', '０'];

fn digit(c: char) -> Option<u32> {
    ZEROS.iter().map(|&zero| u32::from(c).wrapping_sub(zero.into())).find(|&digit| digit < 10)
}

/// Digits only, where `str::parse` would also take a sign.
pub(crate) fn whole_number(text: &str) -> Option<u32> {
    if text.is_empty() {
        return None;
    }
    text.chars().try_fold(0u32, |sum, c| sum.checked_mul(10)?.checked_add(digit(c)?))
}

/// Reads a seed such as `1234`, ` #1,234 `, `1,23,456` or `１２３４`. A full stop could be a decimal point, so it is refused.
pub fn parse_seed(text: &str) -> Result<u32, TextError> {
    read_seed(text).ok_or_else(|| TextError::new(text, "a seed: use a whole number from 0 to 4,294,967,295"))
}

fn read_seed(text: &str) -> Option<u32> {
    let number = trim(trim(text).strip_prefix(['#', '＃']).unwrap_or(text));
    // `width` counts the digits of the present group. Groups between the first and the last all have `middle`.
    let (mut seed, mut groups, mut width, mut middle) = (0u32, 1, 0, None);
    for c in number.chars().filter(|&c| !is_direction_mark(c)) {
        if let Some(digit) = digit(c) {
            (seed, width) = (seed.checked_mul(10)?.checked_add(digit)?, width + 1);
            continue;
        }
        let is_separator = is_blank(c) || matches!(c, ',' | '_' | '\'' | '’' | '٬' | '，');
        let fits =
            if groups == 1 { width > 0 } else { matches!(width, 2 | 3) && *middle.get_or_insert(width) == width };
        (groups, width) = (is_separator && fits).then_some((groups + 1, 0))?;
    }
    (width == 3 || (groups == 1 && width > 0)).then_some(seed)
}
