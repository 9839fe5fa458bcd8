//! Prints late positions of casually played four-suit games as JSON Lines, for `spider bench --positions -`.
//!
//! ```sh
//! cargo run --release -p spider-solver --example late_positions -- ROWS_LEFT first|last COUNT
//! ```
//!
//! `first` is the position just after a deal; `last` is where the player next deals or gives up.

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

/// Every position of a game, until the player runs out of ideas.
fn casual_game(seed: u32) -> Vec<Position> {
    let mut game = vec![Position::deal(Rules { suits: Suits::Four, ..Rules::default() }, seed)];
    loop {
        let position = &game[game.len() - 1];
        let options = position.legal_moves().filter_map(|play| {
            let (appeal, mut next) = (appeal(position, play)?, position.clone());
            (next.play(play).is_ok() && !game.contains(&next)).then_some((appeal, next))
        });
        let Some((_, next)) = options.max_by_key(|&(appeal, _)| appeal) else { return game };
        game.push(next);
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let (rows_left, first, count): (usize, bool, usize) = match &args[..] {
        [rows, end, count] if end == "first" || end == "last" => (rows.parse()?, end == "first", count.parse()?),
        _ => return Err("usage: late_positions ROWS_LEFT first|last COUNT".into()),
    };
    for seed in 1..=count as u32 {
        let mut stage = casual_game(seed).into_iter().filter(|position| position.stock().len() / 10 == rows_left);
        if let Some(position) = if first { stage.next() } else { stage.next_back() } {
            println!("{}", serde_json::to_string(&position.to_text())?);
        }
    }
    Ok(())
}
