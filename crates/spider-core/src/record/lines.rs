//! Every line of one game, as a tree that only grows.

use crate::moves::Move;

/// Who chose a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    Player,
    Solver,
    /// It came in someone's link.
    Friend,
    /// The player, in the same gesture as the move before.
    SameGesture,
}

impl Author {
    pub(super) const ALL: [Self; 4] = [Self::Player, Self::Solver, Self::Friend, Self::SameGesture];
}

/// A position in the tree. Two copies of a record may number theirs differently.
pub type Node = usize;

/// The start. It is nobody's child, so as a child or a sibling it means "none".
pub const ROOT: Node = 0;

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub parent: Node,
    pub play: Move,
    pub author: Author,
    pub depth: usize,
    first_child: Node,
    next_sibling: Node,
}

#[derive(Clone, Debug)]
pub struct Lines(Vec<Step>);

impl Default for Lines {
    fn default() -> Self {
        Self(vec![Step::new(ROOT, Move::Deal, Author::Player, 0)])
    }
}

impl Step {
    fn new(parent: Node, play: Move, author: Author, depth: usize) -> Self {
        Self { parent, play, author, depth, first_child: ROOT, next_sibling: ROOT }
    }
}

impl Lines {
    /// The move that leads to a node.
    pub fn step(&self, node: Node) -> &Step {
        &self.0[node]
    }

    /// The moves of all lines, counting once those that lines share.
    pub fn moves(&self) -> usize {
        self.0.len() - 1
    }

    /// The nodes after the start, up to this one.
    pub fn path(&self, mut node: Node) -> Vec<Node> {
        let mut path = vec![ROOT; self.0[node].depth];
        for place in path.iter_mut().rev() {
            (*place, node) = (node, self.0[node].parent);
        }
        path
    }

    /// Depth first from the start, older branches before newer ones.
    pub fn walk(&self) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(ROOT), |&from| {
            let (mut node, mut next) = (from, self.0[from].first_child);
            while next == ROOT && node != ROOT {
                (node, next) = (self.0[node].parent, self.0[node].next_sibling);
            }
            (next != ROOT).then_some(next)
        })
    }

    /// The last node of each line, in an order that saving keeps.
    pub fn ends(&self) -> impl Iterator<Item = Node> {
        self.walk().filter(|&node| self.0[node].first_child == ROOT)
    }

    /// Finds the move, or adds it as a branch.
    pub(super) fn add(&mut self, parent: Node, play: Move, author: Author) -> Node {
        let (mut elder, mut child) = (None, self.0[parent].first_child);
        while child != ROOT {
            if (self.0[child].play, self.0[child].author) == (play, author) {
                return child;
            }
            (elder, child) = (Some(child), self.0[child].next_sibling);
        }
        let node = self.0.len();
        self.0.push(Step::new(parent, play, author, self.0[parent].depth + 1));
        match elder {
            Some(elder) => self.0[elder].next_sibling = node,
            None => self.0[parent].first_child = node,
        }
        node
    }

    /// Adds all of `other`. Gives the node here for each of its nodes.
    pub(super) fn merge(&mut self, other: &Self) -> Vec<Node> {
        let mut ours = vec![ROOT];
        for step in &other.0[1..] {
            ours.push(self.add(ours[step.parent], step.play, step.author));
        }
        ours
    }
}
