//! One player at one table: the state, and the way from each intent to the code that handles it.

mod clock;
mod games;
mod history;
mod moves;
mod options;
mod saving;
mod slips;

use spider_core::record::{Author, Facts, Record};
use spider_core::{Game, Position, Rules};

use self::clock::Clock;
pub use self::options::Options;
use self::options::Terms;
use self::saving::Saved;
pub use self::slips::Offer;
use self::slips::Slips;
use crate::assistance::{Assistance, Peek, Question};
use crate::frame::Sent;
use crate::host::Host;
use crate::input::Hand;
use crate::intent::{Command, Intent};
use crate::layout::{Identities, Layout, Point, Spot};
use crate::mode::Mode;
use crate::notice::{Notice, Refusal};
use crate::settings::Settings;
use crate::store::Store;
use spider_core::daily::Dailies;

pub struct Session {
    pub(crate) store: Store,
    pub(crate) settings: Settings,
    /// The game in play, even while another is under review, and the key of its save.
    pub(crate) record: Record,
    pub(crate) key: String,
    /// The day, counted from 1970, whose daily deal is on the table.
    pub(crate) daily: Option<u32>,
    pub(crate) mode: Mode,
    terms: Terms,
    pub(crate) saved: Saved,
    slips: Slips,
    pub(crate) clock: Clock,
    pub(crate) hand: Hand,
    /// Where the keyboard is.
    pub(crate) focus: Spot,
    pub(crate) layout: Layout,
    pub(crate) assistance: Assistance,
    pub(crate) revision: u32,
    pub(crate) notices: Vec<Notice>,
    pub(crate) refusal: Option<Refusal>,
    pub(crate) sent: Sent,
}

impl Session {
    /// Opens the game that the options ask for, resumed if it was saved.
    pub fn new(host: Box<dyn Host>, options: &Options) -> Self {
        let store = Store::new(host);
        let mut session = Self {
            settings: store.settings(),
            store,
            record: Record::new(Game::deal(Rules::default(), 0), Author::Player, Facts::default()),
            key: String::new(),
            daily: None,
            mode: Mode::Playing,
            terms: Terms::default(),
            saved: Saved::default(),
            slips: Slips::default(),
            clock: Clock::default(),
            hand: Hand::default(),
            focus: Spot::default(),
            layout: Layout::default(),
            assistance: Assistance::default(),
            revision: 0,
            notices: Vec::new(),
            refusal: None,
            sent: Sent::default(),
        };
        session.open(options);
        session.consult();
        session
    }

    /// Gives whether there is a new frame to draw.
    pub fn dispatch(&mut self, intent: Intent) -> bool {
        // A press that ends a preview was aimed at cards that are no longer there.
        if !intent.spares_preview() && self.stop_preview() && matches!(intent, Intent::Press { .. }) {
            return true;
        }
        let took_over = intent.takes_over() && self.stop_playback();
        let has_changed = match intent {
            Intent::Press { x, y } => self.press(Point { x, y }),
            Intent::Drag { x, y } => self.drag(Point { x, y }),
            Intent::Dwell { x, y } => self.dwell(Point { x, y }),
            intent => {
                self.refusal = self.obey(intent).err();
                true
            }
        };
        self.consult();
        took_over || has_changed
    }

    fn obey(&mut self, intent: Intent) -> Result<(), Refusal> {
        match intent {
            Intent::Press { .. } | Intent::Drag { .. } | Intent::Dwell { .. } => {}
            Intent::Release { x, y } => self.release(Point { x, y }),
            Intent::Do { command } => self.command(command),
            Intent::Key { key } => self.key(key),
            Intent::Activate { column, index } => self.activate(column.wrapping_sub(1), index),
            Intent::Play { text } => self.play_text(&text)?,
            Intent::GoTo { cursor } => self.go_to(cursor as usize),
            Intent::TakeLine { line } => self.take_line(line as usize),
            Intent::NewGame { deal } => self.new_game(&deal)?,
            Intent::CheckDeal { deal } => _ = self.request(&deal)?,
            Intent::Load { code } => self.load(&code),
            Intent::Resume { key } => self.resume(&key),
            Intent::ReviewSaved { key } => self.review_saved(&key),
            Intent::ReviewLink { code } => self.review_link(&code),
            Intent::Set { setting, value } => self.set(setting, &value),
            Intent::Open { games, deal } => {
                self.open(&deal);
                self.keep_to(&games, deal);
            }
            Intent::Asked { deal } => self.set_asked(&deal),
            Intent::KeepTo { games, deal } => self.keep_to(&games, deal),
            Intent::Resize { boxes } => {
                if boxes.tableau != self.layout.boxes.tableau {
                    (self.hand.press, self.hand.opened) = (None, None);
                }
                self.layout.resize(boxes);
            }
            Intent::See { sight } => self.see(sight),
            Intent::Stored { key, values } => self.hear_of(&key, &values),
            Intent::Absorbed { problem } => {
                self.store.note_problem(problem);
                self.sync();
            }
            Intent::Imported { key } => self.after_import(key),
            Intent::Hints { id, plans } => self.learn_hints(id, &plans),
            Intent::Lessons { id, places, lines } => self.learn_lessons(id, &places, &lines),
            Intent::Chance { id, percent } => self.learn_chance(id, percent),
            Intent::Verdict { id, finding, moves } => self.learn_verdict(id, finding, &moves),
            Intent::Chart { id, winnable, lost, better } => self.learn_chart(id, winnable, lost, better),
            Intent::Proven { id, seed } => self.learn_spare_deal(id, seed),
        }
        Ok(())
    }

    fn command(&mut self, command: Command) {
        let cursor = self.game().cursor();
        match command {
            Command::New => self.deal(self.shown().rules(), None),
            Command::Restart => self.restart(),
            Command::Undo if cursor == 0 => self.take_back(),
            Command::Undo | Command::UndoMove => self.undo(),
            Command::Redo => self.redo(),
            Command::Deal => self.deal_row(),
            Command::TapStock => self.tap_stock(),
            Command::CancelPress => self.hand.press = None,
            Command::TakeBack => self.take_back(),
            Command::DeclineOffer => self.slips = Slips::default(),
            Command::Timeline => {
                self.leave();
                self.mode = Mode::Browsing { has_gone_back: false };
            }
            Command::Find => self.find_focused_rank(),
            Command::Bookmark => self.toggle_bookmark(),
            Command::Hint => self.hint(false),
            Command::BestHint => self.hint(true),
            Command::DropHint => self.drop_hint(),
            Command::Preview => self.preview(),
            Command::PlayPlan => self.play_plan(),
            Command::CheckNow => self.look(Question::Check),
            Command::CheckLonger => self.look(Question::CheckLonger),
            Command::Finish => self.finish(),
            Command::Check => self.ask_to_peek(Peek::Check),
            Command::Review => self.review_saved(&self.key.clone()),
            Command::ReviewAllCards => self.ask_to_peek(Peek::Review),
            Command::ReviewFairly => self.set_peeking(false),
            Command::Peek => self.agree_to_peek(),
            Command::Rescue => self.look(Question::Rescue),
            Command::ShowHere => self.look(Question::ShowFromHere),
            Command::ShowStart => self.look(Question::ShowFromStart),
            Command::StopLooking => self.stop_looking(),
            Command::Back => self.step_by_hand(false),
            Command::Step => self.step_by_hand(true),
            Command::PlayPause => self.with_playback(|playback| playback.is_running ^= true),
            Command::Speed => self.with_playback(|playback| playback.change_speed()),
            Command::KeyMove => self.go_to_key_move(),
            Command::PlayOn => self.play_on(),
            Command::Leave => self.leave(),
            Command::CloseEnding => self.close_ending(),
            Command::Tick if self.assistance.preview.is_some() => self.step_preview(),
            Command::Tick if self.next_step().is_some() => self.step(),
            Command::Tick | Command::Sync => self.sync(),
        }
    }

    /// The game in play, or the one under review.
    pub(crate) fn shown(&self) -> &Record {
        if let Mode::Reviewing(review) = &self.mode { &review.record } else { &self.record }
    }

    /// The cards on the table.
    pub fn game(&self) -> &Game {
        self.assistance.preview.as_ref().map_or(self.shown().game(), |preview| &preview.game)
    }

    pub(crate) fn position(&self) -> &Position {
        self.game().position()
    }

    /// Whether the cards on the table are there to be played.
    pub(crate) fn is_live(&self) -> bool {
        !self.mode.is_review() && self.position().completed().len() < self.record.rules().variant.runs()
    }

    /// Back to plain play, from any other mode.
    pub(crate) fn leave(&mut self) {
        self.stop_playback();
        if std::mem::take(&mut self.mode).is_review() {
            self.sync();
            self.show_another(false);
        }
    }

    /// Follows a change to another game, or to another line of this one.
    pub(crate) fn show_another(&mut self, fresh: bool) {
        // Nobody has seen a game that was replaced within one frame.
        self.notices.retain(|notice| !matches!(notice, Notice::Started { .. }));
        self.notices.push(Notice::Started { fresh });
        self.assistance.forget_game();
        self.daily = Dailies::day_of(self.shown().rules(), self.game().seed(), self.store.host.now() / 1000);
        self.moved(false);
    }

    /// Follows every change of position.
    pub(crate) fn moved(&mut self, is_forward: bool) {
        self.notices.retain(|notice| !matches!(notice, Notice::Pointed { .. }));
        self.redraw(is_forward);
        self.assistance.forget_position(self.record.game().cursor());
    }

    /// Follows every change of the cards on the table, a preview's included.
    pub(crate) fn redraw(&mut self, is_forward: bool) {
        self.revision += 1;
        self.hand = Hand::default();
        if is_forward {
            self.layout.identities.follow(self.record.game());
        } else {
            self.layout.identities = Identities::of(self.game());
        }
        self.focus = self.head_of(self.focus.column.min(self.position().columns().len() as u8 - 1));
    }
}
