//! Playing a move, and all that follows from it.

use spider_core::record::{Author, Win};
use spider_core::{Card, Event, Move, Refusal as Illegal, Status};

use super::Session;
use crate::credit::Credit;
use crate::mode::Mode;
use crate::notice::{Blame, Notice, Refusal};

impl Session {
    /// It ends a review, since a script means the real game.
    pub(super) fn play_text(&mut self, text: &str) -> Result<(), Refusal> {
        let blamed = |message: String| Refusal { blame: Blame::Move, message };
        let play = self.record.game().position().read_move(text).map_err(|error| blamed(error.to_string()))?;
        self.leave();
        self.play(play, Author::Player).map_err(|error| blamed(error.to_string()))
    }

    pub(crate) fn play(&mut self, play: Move, author: Author) -> Result<(), Illegal> {
        self.position().check(play)?;
        self.play_as_one(play, &[play], author);
        Ok(())
    }

    /// Plays legal moves whose whole effect is `shift`. One Undo takes them all back.
    pub(crate) fn play_as_one(&mut self, shift: Move, moves: &[Move], mut author: Author) {
        if let (Some(card), Move::Shift { to, count, .. }) = (self.head_card(shift), shift) {
            self.notices.push(Notice::Shifted { card: card.to_string(), count, column: to + 1 });
        }
        for &play in moves {
            let first_event = self.game().events().len();
            if self.record.play(play, std::mem::replace(&mut author, Author::SameGesture)).is_ok() {
                self.tell_of(play, first_event);
            }
        }
        if matches!(self.mode, Mode::Browsing { .. }) {
            self.mode = Mode::Playing;
        }
        self.slips.clear();
        self.advanced(true);
    }

    fn head_card(&self, play: Move) -> Option<Card> {
        let Move::Shift { from, count, .. } = play else { return None };
        let cards = self.position().columns().get(usize::from(from))?.cards();
        cards.get(cards.len().checked_sub(count.into())?).copied()
    }

    pub(super) fn tell_of(&mut self, play: Move, first_event: usize) {
        let game = self.record.game();
        let (moves, score) = (game.scored_moves() as u32, game.score() as u32);
        self.notices.push(Notice::Played { text: play.to_string(), moves, score });
        for &event in &game.events()[first_event..] {
            self.notices.push(match event {
                Event::Dealt { count } => {
                    let stock = game.start().stock();
                    let row = &stock[..stock.len() - game.position().stock().len()];
                    Notice::Dealt { cards: row[row.len() - usize::from(count)..].iter().map(Card::to_string).collect() }
                }
                Event::Turned { column, card } => Notice::Turned { card: card.to_string(), column: column + 1 },
                Event::Finished { suit, .. } => Notice::Finished { suit: suit.to_string() },
                _ => continue,
            });
        }
    }

    /// Follows one move or more, played or redone.
    pub(super) fn advanced(&mut self, is_same_line: bool) {
        self.moved(is_same_line);
        // Help taken in another tab must be known before a win is judged.
        self.claim_place();
        self.wind_clock();
        let is_result = self.record.win.is_none() && Credit::of(&self.record) != Credit::Borrowed;
        let is_won = self.position().status() == Status::Won;
        if is_won && is_result {
            let facts = self.record.facts;
            self.record.win = Some(Win { node: self.record.node(), at: facts.changed_at, assisted: facts.assisted });
        }
        self.write();
        self.store.note_recent(&self.key, &self.saved.asked);
        if is_result && (is_won || !self.saved.is_counted) {
            self.saved.is_counted = true;
            self.store.add_result(&self.record);
        }
        if is_won {
            let moves = self.game().line().iter();
            let line = is_result.then(|| moves.fold(String::new(), |text, play| text + &play.to_string() + " "));
            self.notices.push(Notice::Won { line });
        } else {
            self.report_end();
        }
    }
}
