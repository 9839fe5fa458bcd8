//! Looking through a game, or watching one, without changing it.

use spider_core::Status;
use spider_core::record::{Author, Facts, Record};
use spider_protocol::{Advice, Chart, Report};

use super::{Mode, Playback};
use crate::credit::Aid;
use crate::line;
use crate::notice::{Notice, Source};
use crate::store::{Store, key_of};

pub struct Review {
    record: Record,
    /// It came in someone's link.
    is_shared: bool,
    /// It goes to the moment that the coach picks, unless the player has gone somewhere first.
    awaits_highlight: bool,
    /// It has gone to another line than the one that was being played.
    has_switched_line: bool,
    /// The view that sees every card is showing, rather than the coach's.
    is_peeking: bool,
    report: Option<Report>,
    chart: Option<Chart>,
    /// It is only being watched, at this pace, and nobody judges it.
    playback: Option<Playback>,
}

impl Review {
    /// A won game would open on an empty table, so it opens on its deal.
    pub fn new(mut record: Record, is_shared: bool) -> Self {
        let awaits_highlight = record.game().position().status() == Status::Won;
        if awaits_highlight {
            record.seek(0);
        }
        Self {
            record,
            is_shared,
            awaits_highlight,
            has_switched_line: false,
            is_peeking: false,
            report: None,
            chart: None,
            playback: None,
        }
    }

    /// Begins again, at the end of another line of the same game.
    pub fn take_line(&mut self, line: usize) {
        let tip = self.record.lines().ends().nth(line);
        self.record.follow(tip.unwrap_or(self.record.tip()), usize::MAX);
        self.has_switched_line = true;
        (self.awaits_highlight, self.is_peeking, self.report, self.chart) = (false, false, None, None);
    }

    pub fn to_watch(mut record: Record) -> Self {
        record.seek(0);
        Self { playback: Some(Playback::new(Vec::new(), Playback::WATCHING_MILLIS)), ..Self::new(record, true) }
    }

    pub fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref()
    }

    pub fn playback_mut(&mut self) -> Option<&mut Playback> {
        self.playback.as_mut()
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn is_shared(&self) -> bool {
        self.is_shared
    }

    pub fn has_whole_chart(&self) -> bool {
        self.chart.as_ref().is_some_and(|chart| chart.is_final)
    }

    /// Only a game that is being watched tells of its moves. It pauses at its end.
    pub fn seek(&mut self, cursor: usize) -> Vec<Notice> {
        self.awaits_highlight = false;
        let Some(playback) = &mut self.playback else {
            self.record.seek(cursor);
            return Vec::new();
        };
        playback.set_running(playback.is_running() && cursor < self.record.game().line().len());
        line::go_to(&mut self.record, cursor)
    }

    pub fn set_peeking(&mut self, is_peeking: bool) {
        self.is_peeking = is_peeking;
    }

    /// The first word from the coach counts as a hint, or in an open game as a peek. Gives the position to go to, if there is one.
    pub fn learn_report(&mut self, report: Report, store: &Store) -> Option<usize> {
        let highlight = report.judgement.as_ref().map(|judgement| judgement.highlight as usize);
        if self.report.replace(report).is_none() {
            if self.record.rules().variant.is_open() { self.note_peek(store) } else { self.mark(store, Aid::Hint) }
        }
        highlight.filter(|_| self.awaits_highlight)
    }

    /// The first position that is known to be won or lost marks the game as assisted, and every later game of its deal.
    pub fn learn_chart(&mut self, chart: Chart, store: &Store) {
        if chart.winnable_to.or(chart.lost_from).is_some() {
            self.note_peek(store);
        }
        self.chart = Some(chart);
    }

    fn note_peek(&mut self, store: &Store) {
        store.note_revealed(&self.record);
        self.mark(store, Aid::Peek);
    }

    /// The last place known to be winnable, and a move that wins there, unless the line ends at it.
    pub fn key_move(&self) -> Option<(usize, Advice)> {
        let chart = self.chart.as_ref()?;
        Some((chart.winnable_to? as usize, chart.key_move.clone()?))
    }

    /// What the view that is showing would have played at the cursor.
    pub fn better_line(&self) -> Option<(Advice, Source)> {
        let cursor = self.record.game().cursor();
        if self.is_peeking {
            return self.key_move().filter(|&(at, _)| at == cursor).map(|(_, advice)| (advice, Source::KeyMove));
        }
        let mistakes = &self.report.as_ref()?.judgement.as_ref()?.mistakes;
        let place = mistakes.iter().position(|mistake| mistake.step as usize == cursor)?;
        Some((mistakes[place].better.clone(), Source::Mistake(place as u32)))
    }

    /// The reviewed position as a game to play on. The line that was played stays there for Redo.
    pub fn to_game(&self, store: &Store) -> Record {
        let mut record = self.record.clone();
        if self.is_shared {
            // The viewer has seen what the sender's moves turned up.
            record.facts = Facts { assisted: true, ..record.facts.of_the_deal() };
            store.name(&mut record);
        } else if record.win.is_none() && (self.has_switched_line || record.node() != record.tip()) {
            record.facts.undos = record.facts.undos.saturating_add(1);
        }
        let latest = store.load(&key_of(&record)).map_or(0, |saved| saved.facts.changed_at);
        record.facts.changed_at = store.host().now().max(latest + 1);
        record
    }

    pub(super) fn mode(&self) -> Mode {
        if let Some(playback) = &self.playback {
            return playback.mode(self.record.game(), true);
        }
        Mode::Reviewing {
            code: self.record.single_line(Author::Player).to_code(),
            is_won: self.record.win.is_some(),
            is_peeking: self.is_peeking,
            report: self.report.as_ref().map(|report| report.description.clone()),
            chart: self.chart.as_ref().map(|chart| chart.description.clone()),
        }
    }

    /// Marks the game under review and its save, unless it is won already or is a friend's.
    fn mark(&mut self, store: &Store, aid: Aid) {
        if self.is_shared || self.record.win.is_some() || aid == Aid::Peek && self.record.facts.assisted {
            return;
        }
        aid.note_in(&mut self.record.facts);
        if let Some(mut saved) = store.load(&key_of(&self.record)) {
            aid.note_in(&mut saved.facts);
            store.add_game(&saved);
            store.count_change();
        }
    }
}
