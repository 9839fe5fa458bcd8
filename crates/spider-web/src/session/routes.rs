//! The way from each intent to the part that deals with it.

use spider_core::record::{Facts, Record};
use spider_core::{Rules, Variant};
use spider_protocol::Question;

use super::Session;
use crate::coach::Peek;
use crate::dealer::{fresh_deal, new_record, numbered_deal};
use crate::hand::{Hand, Key};
use crate::intent::{Command, Intent};
use crate::layout::Point;
use crate::notice::{Blame, Notice, Refusal};
use crate::options::{Options, Request};
use crate::settings::Section;
use crate::store::key_of;
use crate::tabletop::Change;

impl Session {
    /// Gives whether there is a new frame to draw.
    pub(super) fn route(&mut self, intent: Intent, now: u64) -> bool {
        match intent {
            Intent::Press { x, y } => self.use_hand(now, &|hand, surface| hand.press(surface, Point { x, y })),
            Intent::Drag { x, y } => self.use_hand(now, &|hand, surface| hand.drag(surface, Point { x, y })),
            // Lighting up a rank would tell what a preview has turned.
            Intent::Dwell { .. } if self.coach.previewed_game().is_some() => false,
            Intent::Dwell { x, y } => self.use_hand(now, &|hand, surface| hand.dwell(surface, Point { x, y })),
            Intent::Release { x, y } => self.use_hand(now, &|hand, surface| hand.release(surface, Point { x, y })),
            Intent::TapStock { repeated } => self.use_hand(now, &|hand, surface| hand.tap_stock(surface, repeated)),
            Intent::Tapped { x, y } => self.use_hand(now, &|hand, _| hand.note_tap(Point { x, y }, now)),
            Intent::PressAfterChange { x, y } => {
                self.use_hand(now, &|hand, _| hand.press_after_change(Point { x, y }, now))
            }
            Intent::Activate { column, index } => {
                self.use_hand(now, &|hand, surface| hand.activate(surface, column.wrapping_sub(1), index))
            }
            Intent::Do { command: Command::Deal } => self.use_hand(now, &Hand::deal),
            Intent::Do { command: Command::Find } => self.use_hand(now, &Hand::find_focused_rank),
            Intent::Key { key } => {
                if key == Key::Escape {
                    self.close_what_is_open();
                }
                self.use_hand(now, &|hand, surface| hand.key(surface, key))
            }
            intent => {
                match self.obey(intent) {
                    Ok(change) => self.apply(change),
                    Err(refusal) => self.refusal = Some(refusal),
                }
                true
            }
        }
    }

    /// For all that is not the hand's.
    fn obey(&mut self, intent: Intent) -> Result<Change, Refusal> {
        let Self { table, store, coach, .. } = self;
        Ok(match intent {
            Intent::Do { command } => self.command(command),
            Intent::Play { text } => self.play_text(&text)?,
            Intent::GoTo { cursor } => table.go_to(cursor as usize, store),
            Intent::PreviewAt { moves } => coach.start_preview(Some(moves), table),
            Intent::TakeLine { line } => table.take_line(line as usize, store),
            Intent::NewGame { deal } => self.new_game(&deal)?,
            Intent::CheckDeal { deal } => Request::checked(&deal, table.rules()).map(|_| Change::default())?,
            Intent::Load { code, shuffled } => Record::from_code(&code).map_or_else(
                |_| Change::default(),
                |loaded| {
                    let started = table.start(new_record(loaded.game().clone(), Facts::default(), store), store);
                    started.then(shuffled.then_some(Notice::UnknownShuffled).into())
                },
            ),
            Intent::Resume { key } => {
                store.load(&key).map_or_else(Change::default, |record| table.resume(record, store))
            }
            Intent::ReviewSaved { key } => coach.review(key, table, store),
            Intent::ReviewLink { code } => table.review_link(&code, store),
            Intent::Watch { code } => table.watch(&code, store),
            Intent::Exercise { tasks } => table.begin_exercises(&tasks, store),
            Intent::Assess { code } => {
                coach.assess(code.as_deref(), store);
                Change::default()
            }
            Intent::Answer { id, answer } => coach.learn(id, answer, table, store),
            Intent::Open { games, deal } => self.open(&deal).then(self.keep_to(&games, deal)),
            Intent::KeepTo { games, deal } => self.keep_to(&games, deal),
            Intent::Asked { deal } => {
                self.dealer.accept(&deal, store);
                table.game().note_visit(store);
                self.settings = store.settings();
                deal.complaint_about_defaults().into()
            }
            Intent::Set { setting, value } => {
                // The game's own notes are set while the player is at work.
                if setting.section() != Section::Unlisted {
                    self.hand.cancel_selection();
                }
                self.dealer.choose(setting, &value, &mut self.settings, store);
                Change::default()
            }
            Intent::Controls { shown } => {
                coach.set_controls(&shown);
                Change::default()
            }
            Intent::Resize { boxes } => {
                if self.layout.resize(boxes) {
                    self.hand.table_resized();
                }
                Change::default()
            }
            Intent::See { visibility } => {
                self.clock.set_visibility(visibility);
                self.hand.cancel_press();
                table.sync(store)
            }
            Intent::Stored { problem } => {
                store.note_problem(problem);
                self.follow_storage()
            }
            Intent::Imported { key } => self.after_import(key),
            _ => Change::default(),
        })
    }

    fn command(&mut self, command: Command) -> Change {
        let Self { table, store, coach, .. } = self;
        match command {
            Command::New => {
                let record = self.deal(self.table.rules(), None);
                self.table.start_instead(record, &self.store)
            }
            Command::Restart => table.restart(store),
            Command::Undo if table.shown().game().cursor() == 0 => table.take_back(store),
            Command::Undo | Command::UndoMove => table.undo(store),
            Command::Redo => table.redo(store),
            Command::TakeBack => table.take_back(store),
            Command::DeclineOffer => {
                table.decline_offer();
                Change::default()
            }
            Command::Timeline => table.open_timeline(store),
            Command::Bookmark => table.toggle_bookmark(store),
            Command::Review => coach.review(table.game().key().into(), table, store),
            Command::KeyMove => table.go_to_key_move(store),
            Command::Back => table.step_by_hand(false, store),
            Command::Step => table.step_by_hand(true, store),
            Command::PlayPause => {
                table.steer_solution(|playback| playback.set_running(!playback.is_running()));
                Change::default()
            }
            Command::Speed => {
                table.steer_solution(|playback| playback.change_speed());
                Change::default()
            }
            Command::TryAgain => table.try_again(),
            Command::ShowAnswer => table.show_answer(store),
            Command::NextExercise => table.next_exercise(store),
            Command::Leave => table.leave(store),
            Command::Sync => table.sync(store),
            Command::Restored => self.after_restoring(),

            Command::Hint if coach.is_over(table) => coach.reopen_ending(table, store),
            Command::Hint if table.is_lesson() => coach.point_along_lesson(table),
            Command::Hint => coach.hint(false, table, store),
            Command::BestHint => coach.hint(true, table, store),
            Command::DropHint => coach.drop_hint(),
            Command::Preview => coach.start_preview(None, table),
            Command::PlayPlan => coach.play_plan(table, store),
            Command::Finish => coach.finish(table, store),
            Command::Check => coach.ask_to_peek(Peek::Check, table, store),
            Command::ReviewAllCards => coach.ask_to_peek(Peek::Review, table, store),
            Command::ReviewFairly => coach.set_peeking(false, table, store),
            Command::Peek => coach.agree_to_peek(table, store),
            Command::CheckNow => self.look(Question::Check),
            Command::CheckLonger => self.look(Question::CheckLonger),
            Command::Rescue => self.look(Question::Rescue),
            Command::ShowHere => self.look(Question::ShowFromHere),
            Command::ShowStart => self.look(Question::ShowFromStart),
            Command::StopLooking => {
                coach.stop_looking();
                Change::default()
            }
            Command::CloseEnding => {
                coach.close_ending(table);
                Change::default()
            }
            Command::PlayOn => coach.play_on(table, store),

            Command::Tick => self.tick(),
            Command::CancelPress => {
                self.hand.cancel_press();
                Change::default()
            }
            // Any command but a few has ended the preview already.
            Command::Deal | Command::Find | Command::StopPreview => Change::default(),
        }
    }

    fn look(&mut self, question: Question) -> Change {
        self.coach.look(question, &self.table, &self.store);
        Change::default()
    }

    fn tick(&mut self) -> Change {
        match self.next_step() {
            Some(_) if self.coach.previewed_game().is_some() => self.coach.step_preview(&self.table),
            Some(_) => self.table.step(&self.store),
            // What storage has refused is tried again as this intent ends.
            None => {
                self.coach.catch_up(&self.table);
                Change::default()
            }
        }
    }

    /// Escape puts a hint away. With no card in hand it also closes an ending or leaves an activity, though an exercise
    /// outlasts its hint.
    fn close_what_is_open(&mut self) {
        let dropped = self.coach.drop_hint();
        let keeps_exercise = self.table.exercise().is_some() && !dropped.notices.is_empty();
        self.apply(dropped);
        if self.hand.is_empty() && !keeps_exercise {
            if self.coach.shown_ending(&self.table).is_some() {
                self.coach.close_ending(&self.table);
            }
            let left = self.table.leave(&self.store);
            self.apply(left);
        }
    }

    /// It ends a review, since a script means the real game. In an exercise it plays there.
    fn play_text(&mut self, text: &str) -> Result<Change, Refusal> {
        let blamed = |message: String| Refusal { blame: Blame::Move, message };
        let record = self.table.exercise().map_or(self.table.game().record(), |exercise| exercise.record());
        let play = record.game().position().read_move(text).map_err(|error| blamed(error.to_string()))?;
        match self.table.exercise() {
            Some(exercise) if exercise.is_preparing() => return Err(blamed("the exercise is not ready".into())),
            Some(_) => {}
            None => {
                let left = self.table.leave(&self.store);
                self.apply(left);
            }
        }
        self.table.position().check(play).map_err(|error| blamed(error.to_string()))?;
        self.play(play, &[play]);
        Ok(Change::default())
    }

    /// Shows the game that the page's options ask for. A saved game that fits them is resumed, and none is lost.
    fn open(&mut self, options: &Options) -> Change {
        let mut request = self.dealer.accept(options, &mut self.store);
        self.dealer.set_difficulty(request.difficulty);
        self.settings = self.store.settings();
        let is_showing =
            |record: &Record| key_of(record) == self.table.game().key() && self.table.activity().shows_own_game();
        let opened = match self.dealer.saved_game(&request, &self.store) {
            Some(record) if is_showing(&record) => self.table.sync(&self.store),
            Some(record) => self.table.resume(record, &self.store),
            None => {
                let record = self.deal(request.rules, request.seed);
                self.table.start(record, &self.store)
            }
        };
        opened.then(request.complaints(options).into())
    }

    fn keep_to(&mut self, games: &[Variant], deal: Options) -> Change {
        let is_left_out = deal.game.is_none() && !games.contains(&self.table.rules().variant);
        let Some(first) = games.first().filter(|_| is_left_out) else { return Change::default() };
        let opened = self.open(&Options { game: Some(first.name().into()), ..deal });
        self.table.decline_offer();
        opened
    }

    /// Options left out stay as they are, but for the seed. A daily deal that has been begun is taken up again.
    fn new_game(&mut self, options: &Options) -> Result<Change, Refusal> {
        let request = Request::checked(options, self.table.rules())?;
        if request.difficulty.is_some() {
            self.dealer.set_difficulty(request.difficulty);
        }
        let saved = request.is_daily.then(|| self.dealer.saved_game(&request, &self.store)).flatten();
        if let Some(record) = saved.filter(Record::is_in_progress) {
            return Ok(self.table.resume(record, &self.store));
        }
        let (record, Self { table, store, .. }) = (self.deal(request.rules, request.seed), self);
        Ok(if request.is_daily { table.start(record, store) } else { table.start_instead(record, store) })
    }

    fn deal(&mut self, rules: Rules, seed: Option<u32>) -> Record {
        let kind = self.dealer.kind_to_deal(rules, &self.settings, &self.store);
        let on_table = self.table.game().record().game().seed();
        match seed {
            Some(seed) => numbered_deal(rules, seed, &self.store),
            None => fresh_deal(kind, self.coach.take_spare_deal(kind), on_table, &self.store),
        }
    }

    /// The player has deleted the game in another tab.
    pub(super) fn deal_for_deleted_game(&mut self) -> Change {
        let record = self.deal(self.table.game().record().rules(), None);
        let dealt = self.table.start(record, &self.store);
        self.table.decline_offer();
        dealt.then(Notice::Deleted.into())
    }

    fn follow_storage(&mut self) -> Change {
        self.store.catch_up();
        self.settings = self.store.settings();
        self.table.follow(&self.store)
    }

    fn after_restoring(&mut self) -> Change {
        let Self { table, store, dealer, .. } = self;
        let chosen = dealer.game_after_restoring(store);
        let other = chosen.filter(|record| key_of(record) != table.game().key());
        other.map_or_else(Change::default, |record| table.resume(record, store)).then(self.follow_storage())
    }

    /// Carries on from the file's game, unless that would push aside one begun here.
    fn after_import(&mut self, key: Option<String>) -> Change {
        let Self { table, store, .. } = self;
        self.settings = store.settings();
        let synced = table.leave(store).then(table.sync(store));
        let latest = key.filter(|_| !table.game().record().is_begun()).and_then(|key| store.load(&key));
        match latest.filter(|record| self.dealer.offers(record)) {
            Some(record) => table.resume(record, store),
            None => synced,
        }
    }
}
