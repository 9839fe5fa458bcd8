//! A number for each physical card, so that the renderer can follow it. It says nothing about the card's face.

use spider_core::{Event, Game};

#[derive(Default)]
pub struct Identities {
    pub columns: Vec<Vec<u8>>,
    /// The next to be dealt is last.
    pub stock: Vec<u8>,
    /// Thirteen for each run, king first.
    pub finished: Vec<u8>,
    events_applied: usize,
}

impl Identities {
    pub fn of(game: &Game) -> Self {
        let mut numbers = 0..=u8::MAX;
        let mut take = |count: usize| numbers.by_ref().take(count).collect::<Vec<u8>>();
        let start = game.start();
        let mut identities = Self {
            columns: start.columns().iter().map(|column| take(column.len())).collect(),
            stock: take(start.stock().len()),
            finished: take(start.completed().len() * 13),
            events_applied: 0,
        };
        identities.follow(game);
        identities
    }

    /// Catches up after the game has gone only forward.
    pub fn follow(&mut self, game: &Game) {
        let events = &game.events()[self.events_applied..];
        for &event in events {
            match event {
                Event::Shifted { from, to, count } => {
                    if let Ok([source, target]) = self.columns.get_disjoint_mut([usize::from(from), usize::from(to)]) {
                        move_tail(source, target, count.into());
                    }
                }
                Event::Dealt { count } => {
                    self.columns[..count.into()].iter_mut().for_each(|column| move_tail(&mut self.stock, column, 1));
                }
                Event::Finished { column, .. } => {
                    move_tail(&mut self.columns[usize::from(column)], &mut self.finished, 13);
                }
                _ => {}
            }
        }
        self.events_applied += events.len();
    }
}

fn move_tail(source: &mut Vec<u8>, target: &mut Vec<u8>, count: usize) {
    let staying = source.len() - count;
    target.extend_from_slice(&source[staying..]);
    source.truncate(staying);
}
