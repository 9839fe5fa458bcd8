//! Several tabs of one browser, with what the page's TypeScript does around them: the journal and storage events.

use std::collections::{BTreeMap, BTreeSet};

use super::*;

pub struct Tab {
    pub page: Page,
    /// Tells its entries in the journal from those of other pages.
    id: usize,
    /// The keys of the storage events that have yet to reach it.
    events: BTreeSet<String>,
}

pub struct Browser {
    pub host: MemoryHost,
    pub tabs: Vec<Tab>,
    /// By page and key.
    pub journal: BTreeMap<(usize, String), String>,
    /// What a kill would leave of `localStorage`.
    disk: BTreeMap<String, String>,
    pages_opened: usize,
    writes_told: usize,
}

impl Browser {
    pub fn new(journal: Journal) -> Self {
        let host = MemoryHost::default();
        host.journal.set(journal);
        let (tabs, journal, disk) = Default::default();
        Self { host, tabs, journal, disk, pages_opened: 0, writes_told: 0 }
    }

    /// With these tabs on one-suit deal 1.
    pub fn with_tabs(journal: Journal, count: usize) -> Self {
        let mut browser = Self::new(journal);
        (0..count).for_each(|_| _ = browser.open(&options("1", "1")));
        browser
    }

    /// Gives the game that the page had on its table before it had read the journal.
    pub fn open(&mut self, options: &Options) -> String {
        self.open_at(self.tabs.len(), self.host.other_tab(), options)
    }

    pub fn reload(&mut self, tab: usize) -> String {
        self.on(tab, |page| page.send(Intent::See { visibility: Visibility::Hidden }));
        let host = self.tabs.remove(tab).page.host.reloaded();
        self.open_at(tab, host, &Options::default())
    }

    fn open_at(&mut self, tab: usize, host: MemoryHost, options: &Options) -> String {
        self.pages_opened += 1;
        let page = Page::open(&host, options);
        self.tabs.insert(tab, Tab { page, id: self.pages_opened, events: BTreeSet::new() });
        let mut entries: Vec<_> = self.journal.iter().map(|((_, key), value)| (key.clone(), value.clone())).collect();
        entries.sort_by_key(|(key, _)| records::Records::is_restored_last(key));
        self.on(tab, |page| {
            let first = page.key();
            if entries.iter().filter(|(key, value)| page.records.restore(key, value).is_news).count() > 0 {
                page.send(Command::Restored);
            }
            first
        })
    }

    /// Works in one tab. Its changes then go to the journal, and its storage events set off for the other tabs.
    pub fn on<T>(&mut self, tab: usize, work: impl FnOnce(&mut Page) -> T) -> T {
        let result = work(&mut self.tabs[tab].page);
        self.send_out(tab);
        result
    }

    fn send_out(&mut self, tab: usize) {
        let (host, id) = (self.tabs[tab].page.host.clone(), self.tabs[tab].id);
        let mut outbox = host.area(Area::Outbox).take();
        if host.journal.get() == Journal::Working {
            self.journal.extend(outbox.iter().map(|(key, value)| ((id, key.clone()), value.clone())));
            self.tabs[tab].page.records.drop_migrated();
        }
        outbox.retain(|key, _| host.get(Area::Unsaved, key).is_some());
        let written: Vec<_> = host.writes.borrow()[self.writes_told..].iter().map(|(key, _)| key.clone()).collect();
        self.writes_told += written.len();
        for other in self.tabs.iter_mut().filter(|other| other.id != id) {
            other.events.extend(written.iter().cloned());
            outbox.iter().for_each(|(key, value)| _ = other.page.records.restore(key, value));
        }
    }

    /// Two tabs work at the same moment, so the second has not seen what the first has written, and writes over it.
    pub fn at_once(&mut self, tabs: [usize; 2], work: impl Fn(&mut Page)) {
        let (items, writes) = (self.host.items.clone(), self.host.writes.clone());
        let (before, start) = (items.borrow().clone(), writes.borrow().len());
        for tab in tabs {
            items.replace(before.clone());
            work(&mut self.tabs[tab].page);
        }
        items.replace(before);
        for (key, value) in writes.borrow()[start..].iter().cloned() {
            match value {
                Some(value) => items.borrow_mut().insert(key, value),
                None => items.borrow_mut().remove(&key),
            };
        }
        for tab in tabs {
            // Each hears of the other's writes.
            self.writes_told = start;
            self.send_out(tab);
        }
    }

    /// Lets a tab hear its storage events. Gives how many writes that took.
    pub fn hear(&mut self, tab: usize) -> usize {
        let (keys, before) = (std::mem::take(&mut self.tabs[tab].events), self.writes());
        self.on(tab, |page| {
            keys.iter().for_each(|key| _ = page.records.mend(key));
            page.hear();
        });
        self.writes() - before
    }

    /// Lets every tab hear all, until none writes.
    pub fn settle(&mut self) {
        let has_settled = (0..4).any(|_| (0..self.tabs.len()).map(|tab| self.hear(tab)).sum::<usize>() == 0);
        assert!(has_settled, "the tabs keep answering each other");
    }

    pub fn is_all_stored(&self) -> bool {
        self.tabs.iter().all(|tab| tab.page.host.keys(Area::Unsaved).is_empty())
    }

    pub fn writes(&self) -> usize {
        self.host.writes.borrow().len()
    }

    /// The key of the game that storage names as the latest on any table, or nothing.
    pub fn last_visited(&self) -> String {
        let visits = self.host.get(Area::Local, "latest").unwrap_or_default();
        visits.split(['.', ':']).nth(1).unwrap_or_default().into()
    }

    /// Whether a page would take a game to be over before it had read the journal.
    pub fn seems_over(&self, key: &str) -> bool {
        let records = records::Records::new(Box::new(self.host.other_tab()));
        records.saved_game(key).is_some_and(|game| game.standing == records::Standing::Over)
    }

    pub fn write_to_disk(&mut self) {
        self.disk = self.host.items.borrow().clone();
    }

    /// Closes every tab, and loses what had not been written to disk.
    pub fn kill(&mut self) {
        self.tabs.clear();
        self.host.items.replace(self.disk.clone());
    }

    /// Another program takes all but this much of the room that is left.
    pub fn fill(&self, room: usize) {
        self.host.quota.set(Some(self.host.used() + room));
    }
}
