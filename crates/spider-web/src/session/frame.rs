//! Builds the frame from the parts. That changes nothing.

use spider_core::{Difficulty, Status};

use super::Session;
use crate::activity::{Activity, Steering};
use crate::catalogue::GameKind;
use crate::credit::Credit;
use crate::frame::{Frame, Progress};
use crate::hand::{Nudge, nudge};
use crate::host::Saving;
use crate::layout::{Scene, deals_left};
use crate::line;
use crate::settings::Setting;

/// Nothing tells a page that its own storage has been freed.
const RETRY_SAVE_MILLIS: u32 = 2000;

impl Session {
    /// The table as it stands, without the news.
    pub fn frame(&self) -> Frame {
        let Scene { table, slots, cards } = self.scene();
        let retry = self.warnings.is_full().then_some(RETRY_SAVE_MILLIS);
        let is_saved = self.store.host().saving() == Saving::On && !self.warnings.is_full();
        Frame {
            progress: self.progress(),
            mode: self.table.activity().mode(self.table.game().record().game()),
            plan: self.coach.plan(),
            ending: self.coach.shown_ending(&self.table),
            offer: self.table.offer(),
            is_saved,
            unsaved: self.warnings.shown(),
            wants_past_game: self.coach.wants_past_game(),
            tick: self.next_step().or(self.coach.wait(&self.table)).or(retry),
            notices: Vec::new(),
            refusal: None,
            asks: Some(self.coach.asks().to_vec()),
            settings: Some(self.settings),
            table: Some(table),
            slots,
            cards,
        }
    }

    /// The same, with what has happened since the last time of asking.
    pub fn next_frame(&mut self) -> Frame {
        Frame { notices: std::mem::take(&mut self.notices), refusal: self.refusal.take(), ..self.frame() }
    }

    pub fn scene(&self) -> Scene {
        let last_gesture = match self.coach.previewed_game() {
            Some(game) if game.cursor() > self.table.shown().game().cursor() => game.cursor() - 1,
            _ => line::undo_place(self.table.shown()),
        };
        let mut scene = self.layout.scene(self.game(), last_gesture, self.hand.highlights(self.coach.pointed_move()));
        self.coach.secret_columns(&self.table).for_each(|column| scene.keep_face_down(column));
        scene
    }

    /// The milliseconds until the next move of a playback or a preview, if one is running in sight.
    pub(super) fn next_step(&self) -> Option<u32> {
        let playback = self.table.activity().playback().and_then(|playback| playback.wait());
        playback.or(self.coach.preview_wait()).filter(|_| self.clock.is_watched())
    }

    fn nudge(&self) -> Option<Nudge> {
        let is_idle = matches!(self.table.activity(), Activity::Game(Steering::ByHand))
            && self.settings.is_on(Setting::Invitations)
            && self.coach.plan().is_none()
            && self.hand.is_empty();
        (is_idle && self.settings.is_on(Setting::InviteDeal)).then(|| nudge(self.table.shown().game()))?
    }

    fn progress(&self) -> Progress {
        let (table, record) = (&self.table, self.table.shown());
        let (game, position) = (record.game(), table.position());
        let now = self.store.host().uptime();
        let is_playing = position.status() == Status::Playing;
        Progress {
            key: table.game().key().into(),
            game: record.rules().variant.name(),
            kind: GameKind::of(record.rules().variant),
            suits: record.rules().suits.count() as u32,
            seed: game.seed(),
            relaxed: record.rules().relaxed,
            daily: self.daily,
            difficulty: record.facts.difficulty.map(Difficulty::name),
            next_difficulty: self.dealer.kind(table.rules(), &self.settings).difficulty.map(Difficulty::name),
            is_metered: self.coach.meter().is_on() && is_playing,
            chance: self.coach.meter().percent(),
            runs: position.completed().len() as u32,
            stock: position.stock().len() as u32,
            deals_left: deals_left(position),
            moves: game.scored_moves() as u32,
            score: game.score() as u32,
            status: position.status().to_string(),
            revision: self.layout.revision(),
            cursor: game.cursor() as u32,
            length: game.line().len() as u32,
            is_begun: record.is_begun(),
            millis: (record.millis() + self.clock.elapsed(now)) as f64,
            clock_runs_for: self.clock.time_left(now) as u32,
            undos: record.facts.undos,
            hints: record.facts.hints,
            proven: record.facts.proven,
            assisted: record.is_assisted(),
            restarted: record.facts.restarted,
            credit: Credit::of(record),
            is_over: self.coach.is_over(table),
            nudge: self.nudge(),
            has_reading_aids: self.settings.has_reading_aids(record.rules().suits),
            can_undo: game.cursor() > 0 || table.offer().is_some(),
            can_hint: is_playing && !table.is_read_only(),
            can_check: table.is_live(),
            can_finish: self.coach.can_finish(table),
            is_dragging: self.hand.is_dragging(),
            is_previewing: self.coach.previewed_game().is_some(),
            changes: self.store.changes(),
        }
    }
}
