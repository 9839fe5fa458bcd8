//! Writes files of weights, and checks that one was made for today's features.

use super::features::FAMILIES;
#[cfg(feature = "fitting")]
use super::network::Network;
use super::network::{GRAIN, OUTPUT_ROWS, Units, WIDTH, read_rows};

/// Two outputs for each number of deals left.
pub const ROWS: usize = OUTPUT_ROWS + 2 * 6;

/// The format and its version, the network's width, then each family of features with its sizes.
fn header() -> String {
    let family = |(name, sizes): &(&str, &[usize])| {
        format!(" {}={}", name.to_lowercase(), sizes.iter().map(usize::to_string).collect::<Vec<_>>().join("x"))
    };
    format!("spider-weights 1 width={WIDTH}{}", FAMILIES.iter().map(family).collect::<String>())
}

/// A network's rows as they are fitted, before any rounding.
#[derive(Clone)]
pub struct Weights {
    pub rows: Vec<Units>,
}

impl Weights {
    /// What a file of these weights would play by.
    #[cfg(feature = "fitting")]
    pub fn rounded(&self) -> Network {
        Network::from_trusted_bytes(&self.to_bytes())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let write_row = |row: &Units| {
            let largest = row.iter().fold(GRAIN, |largest, weight| weight.abs().max(largest));
            let scale = (largest / GRAIN / 127.0).ceil() as u8;
            let weights = row.map(|weight| (weight / GRAIN / f32::from(scale)).round() as i8 as u8);
            std::iter::once(scale).chain(weights)
        };
        header().bytes().chain([b'\n']).chain(self.rows.iter().flat_map(write_row)).collect()
    }

    /// The error says how the file differs from what is wanted.
    pub fn from_bytes(file: &[u8]) -> Result<Self, String> {
        let line = file.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let (found, wanted) = (String::from_utf8_lossy(line), header());
        if let Some((_, word)) = found.split(' ').zip(wanted.split(' ')).find(|(found, wanted)| found != wanted) {
            return Err(format!("its header does not have {word} in its place"));
        }
        if found != wanted {
            return Err("its header has another number of features".into());
        }
        if file.len() != line.len() + 1 + ROWS * (WIDTH + 1) {
            return Err(format!("it does not hold {ROWS} rows"));
        }
        Ok(Self { rows: read_rows(file).iter().map(|row| row.map(|grains| f32::from(grains) * GRAIN)).collect() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BUILT_IN: [&[u8]; 3] =
        [include_bytes!("weights/1.bin"), include_bytes!("weights/2.bin"), include_bytes!("weights/4.bin")];

    #[test]
    fn the_built_in_weights_are_for_these_features_and_survive_writing() {
        for file in BUILT_IN {
            let weights = Weights::from_bytes(file).unwrap();
            let copy = Weights::from_bytes(&weights.to_bytes()).unwrap();
            for (row, copied) in weights.rows.iter().zip(copy.rows) {
                let step = row.iter().fold(0.0, |largest, weight| weight.abs().max(largest)) / 127.0 + GRAIN;
                assert!(row.iter().zip(copied).all(|(weight, copied)| (weight - copied).abs() <= step));
            }
        }
    }

    #[test]
    fn other_files_are_refused_with_the_reason() {
        let rows = &BUILT_IN[0][header().len()..];
        let refusal = |header: &str, rows| Weights::from_bytes(&[header.as_bytes(), rows].concat()).err().unwrap();
        assert!(refusal("", &[]).contains("spider-weights"));
        assert!(refusal(&header().replace("misfit=7", "misfit=8"), rows).contains("misfit=7"));
        assert!(refusal(&(header() + " luck=3"), rows).contains("number of features"));
        assert!(refusal(&header(), &rows[..1000]).contains("rows"));
    }
}
