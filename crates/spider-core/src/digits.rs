//! Numbers in the URL-safe base-64 alphabet, shared by the stored formats. Not a stable interface.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Appends `value` as `width` digits. It must fit: [`write_number`] is for a value with no bound.
pub fn write(text: &mut String, value: u64, width: u32) {
    debug_assert!(value >> (6 * width) == 0, "{value} does not fit in {width} digits");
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

/// Appends `value` in as many digits as it needs: five bits in each, lowest first, plus 32 if more follow.
pub fn write_number(text: &mut String, mut value: u64) {
    while value >= 32 {
        write(text, 32 + value % 32, 1);
        value /= 32;
    }
    write(text, value, 1);
}

/// Takes a number of up to 50 bits off the front of `text`.
pub fn read_number(text: &mut &[u8]) -> Option<u64> {
    let mut value = 0;
    for place in 0..10 {
        let digit = read(text, 1)?;
        value |= (digit % 32) << (5 * place);
        if digit < 32 {
            return Some(value);
        }
    }
    None
}

/// The first flag is the lowest bit.
pub fn pack_flags(flags: [bool; 4]) -> u64 {
    flags.iter().rev().fold(0, |bits, &flag| bits << 1 | u64::from(flag))
}

pub fn unpack_flags(bits: u64) -> [bool; 4] {
    [bits & 1 != 0, bits & 2 != 0, bits & 4 != 0, bits & 8 != 0]
}

/// FNV-1a, folded to `width` digits.
pub fn checksum(bytes: &[u8], width: u32) -> u64 {
    let hash = bytes.iter().fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    u64::from(hash ^ hash >> 16) & ((1 << (6 * width)) - 1)
}
