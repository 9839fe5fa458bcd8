/// The grade of a deal. Not a stable interface.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.name().eq_ignore_ascii_case(name))
    }

    /// Two bits, with 0 for a deal that has no grade.
    pub fn to_bits(grade: Option<Self>) -> u64 {
        grade.map_or(0, |grade| grade as u64 + 1)
    }

    pub fn from_bits(bits: u64) -> Option<Self> {
        Self::ALL.get((bits as usize & 3).wrapping_sub(1)).copied()
    }
}
