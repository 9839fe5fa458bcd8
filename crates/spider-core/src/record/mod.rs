//! A game with every line that was tried, and what the player did around it. Not a stable interface.

mod code;
mod lines;

pub(crate) use self::code::VERSION;
pub use self::code::{Summary, read_rules, rules_as_numbers, rules_from_numbers, write_numbered_deal};
pub use self::lines::{Author, Lines, Node, ROOT};
use crate::difficulty::Difficulty;
use crate::game::Game;
use crate::moves::{Move, Refusal};
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    /// Seconds since 1970, then ten random bits.
    pub id: u64,
    /// When the cursor last moved, in milliseconds since 1970. It rises even if the clock is set back.
    pub changed_at: u64,
    /// All the time spent on the game.
    pub millis: u64,
    /// The part of it that came before a restart.
    pub earlier_millis: u64,
    pub undos: u32,
    pub hints: u32,
    /// The solver has won this deal.
    pub proven: bool,
    pub difficulty: Option<Difficulty>,
    /// The player has been shown something that came from hidden cards.
    pub assisted: bool,
    pub restarted: bool,
}

impl Facts {
    /// What holds for any game of the same cards.
    pub fn of_the_deal(self) -> Self {
        Self { proven: self.proven, difficulty: self.difficulty, ..Self::default() }
    }
}

/// The first win, which later play never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub node: Node,
    /// Milliseconds since 1970.
    pub at: u64,
    pub assisted: bool,
}

/// Another line than the one on the table.
#[derive(Clone, Copy, Debug)]
pub struct Branch {
    /// Its place among all the lines.
    pub line: u32,
    pub tip: Node,
    /// How many moves the two share, the node after its first move from there, and how many moves it has from there.
    pub fork: usize,
    pub first: Node,
    pub length: usize,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub facts: Facts,
    pub win: Option<Win>,
    pub bookmarks: Vec<Node>,
    lines: Lines,
    /// The line on the table, and the node after each of its moves.
    game: Game,
    path: Vec<Node>,
}

impl Record {
    /// A record whose only line is the game's.
    pub fn new(game: Game, author: Author, facts: Facts) -> Self {
        let (mut lines, mut path) = (Lines::default(), Vec::new());
        for &play in game.line() {
            path.push(lines.add(path.len(), play, author));
        }
        Self { facts, win: None, bookmarks: Vec::new(), lines, game, path }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn rules(&self) -> Rules {
        self.game.start().rules()
    }

    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    /// The node after each move of the line on the table.
    pub fn path(&self) -> &[Node] {
        &self.path
    }

    /// The node at the cursor.
    pub fn node(&self) -> Node {
        self.path[..self.game.cursor()].last().copied().unwrap_or(ROOT)
    }

    /// Where Redo ends.
    pub fn tip(&self) -> Node {
        self.path.last().copied().unwrap_or(ROOT)
    }

    /// Whether any move before the cursor is this author's.
    pub fn has_moves_by(&self, author: Author) -> bool {
        self.authors().take(self.game.cursor()).any(|its| its == author)
    }

    /// Who chose each move of the line on the table.
    pub fn authors(&self) -> impl Iterator<Item = Author> {
        self.path.iter().map(|&node| self.lines.step(node).author)
    }

    /// Whether the whole line came in a link.
    pub fn is_all_friends(&self) -> bool {
        self.authors().all(|author| author == Author::Friend)
    }

    /// The lines that leave the one on the table, in the order that they are numbered.
    pub fn branches(&self) -> impl Iterator<Item = Branch> {
        (0..).zip(self.lines.ends()).filter_map(|(line, tip)| {
            let path = self.lines.path(tip);
            let fork = path.iter().zip(&self.path).take_while(|(its, ours)| its == ours).count();
            Some(Branch { line, tip, fork, first: *path.get(fork)?, length: path.len() - fork })
        })
    }

    /// A move has been made, even if it was taken back.
    pub fn is_begun(&self) -> bool {
        self.lines.moves() > 0
    }

    pub fn is_in_progress(&self) -> bool {
        self.is_begun() && self.win.is_none()
    }

    /// Whether the line on the table had help. Help that came after a win does not touch that win.
    pub fn is_assisted(&self) -> bool {
        self.win.filter(|win| win.node == self.tip()).map_or(self.facts.assisted, |win| win.assisted)
    }

    /// What the clock shows.
    pub fn millis(&self) -> u64 {
        self.facts.millis.saturating_sub(self.facts.earlier_millis)
    }

    /// Plays a move. What could have been redone stays, as another line.
    pub fn play(&mut self, play: Move, author: Author) -> Result<(), Refusal> {
        let (parent, cursor) = (self.node(), self.game.cursor());
        self.game.play(play)?;
        self.path.truncate(cursor);
        self.path.push(self.lines.add(parent, play, author));
        Ok(())
    }

    pub fn seek(&mut self, cursor: usize) {
        self.game.seek(cursor);
    }

    /// Puts the line up to `tip` on the table, with `cursor` of its moves played.
    pub fn follow(&mut self, tip: Node, cursor: usize) {
        let path = self.lines.path(tip);
        let shared = path.iter().zip(&self.path).take_while(|(new, old)| new == old).count();
        self.game.seek(shared);
        self.game.forget_redo();
        for &node in &path[shared..] {
            // Every move in the tree has been played through the rules before.
            let _ = self.game.play(self.lines.step(node).play);
        }
        self.game.seek(cursor);
        self.path = path;
    }

    /// Takes in another copy of this game: every line, every mark and the earlier win. The cursor and the bookmarks are
    /// those of the copy that changed later. Gives `false`, and does nothing, for a copy with other cards.
    pub fn merge(&mut self, other: &Self) -> bool {
        if self.game.start() != other.game.start() {
            return false;
        }
        let ours = self.lines.merge(&other.lines);
        if let Some(theirs) = other.win.filter(|theirs| self.win.is_none_or(|win| theirs.at < win.at)) {
            self.win = Some(Win { node: ours[theirs.node], ..theirs });
        }
        let theirs = other.facts;
        if theirs.changed_at > self.facts.changed_at {
            self.follow(ours[other.tip()], other.game.cursor());
            self.bookmarks.clone_from(&other.bookmarks);
            self.bookmarks.iter_mut().for_each(|node| *node = ours[*node]);
            (self.facts.changed_at, self.facts.earlier_millis) = (theirs.changed_at, theirs.earlier_millis);
        }
        let facts = &mut self.facts;
        facts.millis = facts.millis.max(theirs.millis);
        facts.undos = facts.undos.max(theirs.undos);
        facts.hints = facts.hints.max(theirs.hints);
        facts.proven |= theirs.proven;
        facts.difficulty = facts.difficulty.or(theirs.difficulty);
        facts.assisted |= theirs.assisted;
        facts.restarted |= theirs.restarted;
        true
    }

    /// The line on the table alone, as one author's, with its marks but no date.
    pub fn single_line(&self, author: Author) -> Self {
        let facts = Facts { id: 0, changed_at: 0, assisted: self.is_assisted(), ..self.facts };
        Self::new(self.game.clone(), author, facts)
    }
}
