//! Fixed-width numbers in the URL-safe base-64 alphabet, shared by the stored formats. Not a stable interface.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Appends `value` as `width` digits. A value that is too large becomes the largest that fits.
pub fn write(text: &mut String, value: u64, width: u32) {
    let value = value.min((1 << (6 * width)) - 1);
    for place in (0..width).rev() {
        text.push(char::from(ALPHABET[(value >> (6 * place) & 63) as usize]));
    }
}

/// Takes `width` digits off the front of `text`.
pub fn read(text: &mut &[u8], width: u32) -> Option<u64> {
    let (digits, rest) = text.split_at_checked(width as usize)?;
    *text = rest;
    digits.iter().try_fold(0, |value, &digit| {
        let digit = match digit {
            b'A'..=b'Z' => digit - b'A',
            b'a'..=b'z' => digit - b'a' + 26,
            b'0'..=b'9' => digit - b'0' + 52,
            b'-' => 62,
            b'_' => 63,
            _ => return None,
        };
        Some(value << 6 | u64::from(digit))
    })
}

/// FNV-1a, folded to `width` digits.
pub fn checksum(bytes: &[u8], width: u32) -> u64 {
    let hash = bytes.iter().fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    u64::from(hash ^ hash >> 16) & ((1 << (6 * width)) - 1)
}
