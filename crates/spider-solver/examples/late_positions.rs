//! Prints late positions of casually played four-suit games as JSON Lines, for `spider bench --positions -`.
//!
//! ```sh
//! cargo run --release -p spider-solver --example late_positions -- ROWS_LEFT COUNT
//! ```

use spider_core::{Move, Position, Rules, Suits};

/// How much a casual player likes a move: joining a suit most, filling a column least, and shuffling not at all.
fn appeal(position: &Position, play: Move) -> Option<u8> {
    let Move::Shift { from, to, count } = play else { return Some(0) };
    let (source, target) = (&position.columns()[usize::from(from)], &position.columns()[usize::from(to)]);
    let (staying, moving) = source.up().split_at(source.up().len() - usize::from(count));
    let (head, beneath) = (moving[0], staying.last());
    match target.up().last() {
        None => (source.len() > moving.len() && moving.len() == source.suited_run()).then_some(1),
        Some(&base) if head.follows(base) => beneath.is_none_or(|&old| !head.follows(old)).then_some(20 + head.rank()),
        Some(_) => beneath.is_none_or(|&old| !head.fits_on(old)).then_some(1 + head.rank()),
    }
}

/// The position just after the deal that leaves `rows_left`, unless the player runs out of ideas first.
fn play_until(rows_left: usize, seed: u32) -> Option<Position> {
    let mut position = Position::deal(Rules { suits: Suits::Four, ..Rules::default() }, seed);
    let mut visited = Vec::new();
    while position.stock().len() > rows_left * position.columns().len() {
        visited.push(position.clone());
        let options = position.legal_moves().filter_map(|play| {
            let (appeal, mut next) = (appeal(&position, play)?, position.clone());
            (next.play(play).is_ok() && !visited.contains(&next)).then_some((appeal, next))
        });
        position = options.max_by_key(|&(appeal, _)| appeal)?.1;
    }
    Some(position)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<usize> = std::env::args().skip(1).map(|arg| arg.parse()).collect::<Result<_, _>>()?;
    let [rows_left, count] = args[..] else { return Err("usage: late_positions ROWS_LEFT COUNT".into()) };
    for position in (1..).filter_map(|seed| play_until(rows_left, seed)).take(count) {
        println!("{}", serde_json::to_string(&position.to_text())?);
    }
    Ok(())
}
