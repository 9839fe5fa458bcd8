//! Finds where a line of play stopped being winnable.
//!
//! Every position before a winnable one is winnable, and every position after a lost one is lost, so there are just two
//! boundaries to find. Both are bisected, again with a larger budget while a gap is left between them.

use spider_core::{Game, Move, Position, Status};

use spider_solver::Verdict;

use crate::description::{Chart, DescribedMove};
use crate::search::{Budget, Search, scored};

pub struct Timeline {
    game: Game,
    /// The last position to look at.
    end: usize,
    /// The budgets still to try, the present one first.
    rounds: &'static [u64],
    /// The latest position proven winnable, and how.
    win: Option<(usize, Vec<Move>)>,
    lost_from: Option<usize>,
    /// Tried in this round, to no avail.
    undecided: Vec<usize>,
    probe: Option<(usize, Search)>,
    marks: Chart,
}

impl Timeline {
    pub fn new(mut game: Game, end: usize, rounds: &'static [u64]) -> Self {
        let mut marks = Chart::default();
        game.seek(0);
        for number in 1..=end as u32 {
            let runs = game.position().completed().len();
            if game.redo() == Some(Move::Deal) {
                marks.deals.push(number);
            }
            if game.position().completed().len() > runs {
                marks.runs.push(number);
            }
        }
        let status = game.position().status();
        marks.won_in = (status == Status::Won).then(|| scored(&game.line()[..end]));
        let win = (status == Status::Won).then(|| (end, Vec::new()));
        let lost_from = (status == Status::Stuck).then_some(end);
        Self { game, end, rounds, win, lost_from, undecided: Vec::new(), probe: None, marks }
    }

    /// Does one slice. Gives whether there is more to do.
    pub fn step(&mut self) -> bool {
        let Some((at, search)) = &mut self.probe else { return self.start_probe() };
        let at = *at;
        match search.step() {
            None => return true,
            Some(Verdict::Winnable(moves)) => self.note_win(at, moves),
            Some(Verdict::Unwinnable) => self.lost_from = Some(at),
            Some(Verdict::Unknown) => self.undecided.push(at),
        }
        self.probe = None;
        true
    }

    pub fn chart(&mut self) -> Chart {
        let mut chart = Chart { lost_from: self.lost_from.map(|at| at as u32), ..self.marks.clone() };
        if let Some((at, moves)) = &self.win {
            self.game.seek(*at);
            let describe = |&play: &Move| DescribedMove::new(self.game.position(), play);
            chart.winnable_to = Some(*at as u32);
            chart.moves = self.game.scored_moves() as u32;
            chart.played = self.game.line()[..self.end].get(*at).map(describe);
            chart.winning = moves.first().map(describe);
        }
        chart
    }

    fn start_probe(&mut self) -> bool {
        let Some((&nodes, later)) = self.rounds.split_first() else { return false };
        match self.next_position() {
            Some(at) => self.probe = Some((at, Search::new(self.position_at(at), Budget::to_decide(nodes)))),
            None => (self.rounds, self.undecided) = (later, Vec::new()),
        }
        true
    }

    fn next_position(&self) -> Option<usize> {
        let open = self.win.as_ref().map_or(0, |(at, _)| at + 1)..self.lost_from.unwrap_or(self.end + 1);
        if open.contains(&self.end) && !self.undecided.contains(&self.end) {
            return Some(self.end);
        }
        let undecided = || self.undecided.iter().copied().filter(|at| open.contains(at));
        let early = open.start..undecided().min().unwrap_or(open.end);
        let late = undecided().max().map_or(open.end, |at| at + 1)..open.end;
        [early, late].into_iter().find(|gap| !gap.is_empty()).map(|gap| gap.start.midpoint(gap.end - 1))
    }

    /// Carries a win forward over the moves that agree with it or can simply be moved back.
    fn note_win(&mut self, mut at: usize, mut moves: Vec<Move>) {
        while at < self.end {
            let played = self.game.line()[at];
            if moves.first() == Some(&played) {
                moves.remove(0);
            } else if let Some(back) = self.way_back(at) {
                moves.insert(0, back);
            } else {
                break;
            }
            at += 1;
        }
        self.win = Some((at, moves));
    }

    fn way_back(&mut self, at: usize) -> Option<Move> {
        let Move::Shift { from, to, count } = self.game.line()[at] else { return None };
        let back = Move::Shift { from: to, to: from, count };
        let mut position = self.position_at(at + 1).clone();
        (position.play(back).is_ok() && position == *self.position_at(at)).then_some(back)
    }

    fn position_at(&mut self, at: usize) -> &Position {
        self.game.seek(at);
        self.game.position()
    }
}
