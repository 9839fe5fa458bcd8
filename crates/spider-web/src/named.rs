//! Enums that cross to JavaScript as words.

pub trait Named: Copy + 'static {
    const ALL: &[Self];
    const NAMES: &[&str];

    fn from_name(name: &str) -> Option<Self> {
        place_of(name, Self::NAMES).map(|place| Self::ALL[place])
    }
}

pub fn place_of(name: &str, names: &[&str]) -> Option<usize> {
    names.iter().position(|&known| known == name)
}

/// Declares an enum, its words and its TypeScript type.
macro_rules! named {
    ($(#[$about:meta])* pub enum $name:ident { $($(#[$note:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, tsify::Tsify)]
        pub enum $name {
            $($(#[$note])* #[serde(rename = $word)] $variant,)+
        }

        impl $crate::named::Named for $name {
            const ALL: &[Self] = &[$(Self::$variant),+];
            const NAMES: &[&str] = &[$($word),+];
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(<Self as $crate::named::Named>::NAMES[*self as usize])
            }
        }
    };
}

pub(crate) use named;
