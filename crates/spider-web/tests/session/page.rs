//! One open page, driven by intents as the element drives it.

use spider_core::record::Record;
use spider_core::{Game, Move, Position, Suits, Variant};
use spider_protocol::{Advice, Chart, Judgement, Mistake, Report};
use spider_solver::{Solver, Verdict};
use spider_web::records::{Records, Stats};
use spider_web::*;

pub struct Page {
    pub host: MemoryHost,
    pub session: Session,
    pub records: Records,
    sent: Sent,
    asks: Vec<Ask>,
    unheard: Vec<Notice>,
}

pub fn options(suits: &str, seed: &str) -> Options {
    let given = |text: &str| (!text.is_empty()).then(|| text.to_string());
    Options { suits: given(suits), seed: given(seed), ..Options::default() }
}

pub fn daily(day: u32) -> Intent {
    Intent::NewGame { deal: Options { daily: Some(day.to_string()), ..options("1", "") } }
}

pub fn solution(position: &Position) -> Vec<Move> {
    let mut solver = Solver::new(position);
    while solver.verdict() == Verdict::Unknown && solver.nodes() < 20_000_000 {
        solver.run(20_000);
    }
    let Verdict::Winnable(moves) = solver.verdict() else { panic!("the solver found no win") };
    moves
}

pub fn text_of(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

pub fn advice(moves: &str) -> Advice {
    Advice { moves: moves.into(), ..Advice::default() }
}

pub fn chart(winnable_to: Option<u32>, lost_from: Option<u32>) -> Answer {
    Answer::Chart(Chart { winnable_to, lost_from, is_final: true, ..Chart::default() })
}

/// Each mistake is its place, its cost and the better line.
pub fn report(accuracy: u8, mistakes: &[(u32, f32, &str)]) -> Answer {
    let mistake = |&(step, cost, better)| Mistake { step, cost, better: advice(better) };
    let judgement = Judgement { accuracy, mistakes: mistakes.iter().map(mistake).collect(), highlight: 7 };
    Answer::Report(Report { judgement: Some(judgement), is_final: true, ..Report::default() })
}

pub fn solvers_answer(ask: &Ask) -> Answer {
    let record = Record::from_code(&ask.code).unwrap();
    let mut job = spider_worker::Job::new(ask.question, record, ask.entropy, ask.difficulty, ask.goal.as_deref());
    while !job.is_done() {
        job.step();
    }
    job.answer().unwrap().clone()
}

impl Page {
    pub fn open(host: &MemoryHost, options: &Options) -> Self {
        let records = Records::new(Box::new(host.clone()));
        records.migrate();
        let session = Session::new(Box::new(host.clone()), options);
        let mut page =
            Self { host: host.clone(), session, records, sent: Sent::default(), asks: Vec::new(), unheard: Vec::new() };
        page.resize(1200.0, 640.0);
        page
    }

    pub fn dealt(suits: &str, seed: &str) -> Self {
        Self::open(&MemoryHost::default(), &options(suits, seed))
    }

    pub fn reloaded(&self) -> Self {
        Self::open(&self.host.reloaded(), &Options::default())
    }

    pub fn other_tab(&self) -> Self {
        Self::open(&self.host.other_tab(), &Options::default())
    }

    pub fn send(&mut self, intent: impl Into<Intent>) -> Frame {
        self.session.dispatch(intent.into());
        self.frame()
    }

    pub fn frame(&mut self) -> Frame {
        let frame = self.sent.changes(self.session.next_frame());
        self.asks = frame.asks.clone().unwrap_or(self.asks.clone());
        self.unheard.extend(frame.notices.clone());
        if frame.wants_past_game {
            self.send(Intent::Assess { code: self.records.unreviewed() });
        }
        frame
    }

    pub fn progress(&mut self) -> Progress {
        self.frame().progress
    }

    pub fn key(&mut self) -> String {
        self.progress().key
    }

    /// Those since the last call.
    pub fn notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.unheard)
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let tray = |x| Rect { x, y: height, width: width / 2.0, height: 60.0 };
        let tableau = Rect { x: 0.0, y: 0.0, width, height };
        self.send(Intent::Resize { boxes: Boxes { tableau, foundations: tray(0.0), stock: tray(width / 2.0) } });
    }

    pub fn wait(&self, millis: u64) {
        self.host.millis.set(self.host.millis.get() + millis);
    }

    pub fn play(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            assert_eq!(self.send(Intent::Play { text: text.into() }).refusal, None);
        }
    }

    pub fn win(&mut self) {
        self.play(&text_of(&solution(self.session.game().position())));
    }

    pub fn new_game(&mut self, suits: &str, seed: &str) {
        self.wait(2000);
        assert_eq!(self.send(Intent::NewGame { deal: options(suits, seed) }).refusal, None);
    }

    pub fn load(&mut self, position: Position) {
        self.send(Intent::Load { code: Game::from_position(position).to_code(), shuffled: false });
    }

    pub fn set(&mut self, setting: Setting, value: &str) {
        self.send(Intent::Set { setting, value: value.into() });
    }

    pub fn import(&mut self, file: &str) -> records::ImportSummary {
        let plan = self.records.import(file, true);
        self.send(Intent::Imported { key: plan.latest.clone() });
        plan
    }

    pub fn practise(&mut self, suits: Suits) -> Frame {
        self.send(Intent::Exercise { tasks: self.records.mistakes(Variant::Spider, suits) })
    }

    /// As a `storage` event tells it.
    pub fn hear(&mut self) {
        self.send(Intent::Stored { problem: None });
    }

    /// The moves on the table.
    pub fn line(&self) -> String {
        let game = self.session.game();
        text_of(&game.line()[..game.cursor()])
    }

    pub fn stats(&self) -> Stats {
        self.records.stats(Variant::Spider, Suits::One)
    }

    /// The id of an open question.
    pub fn asked(&self, question: Question) -> Option<u32> {
        self.asks.iter().find(|ask| ask.question == question).map(|ask| ask.id)
    }

    pub fn reply(&mut self, question: Question, answer: Answer) -> Frame {
        self.send(Intent::Answer { id: self.asked(question).unwrap(), answer })
    }

    /// Has the real solver answer an open question.
    pub fn let_solver_answer(&mut self, question: Question) -> Frame {
        self.reply(question, solvers_answer(self.asks.iter().find(|ask| ask.question == question).unwrap()))
    }

    pub fn answer(&mut self, question: Question, finding: Finding, moves: &str) -> Frame {
        self.reply(question, Answer::Verdict { finding, moves: moves.into() })
    }

    pub fn hint(&mut self, moves: &str) {
        self.send(Command::Hint);
        self.reply(Question::Hints, Answer::Hints(vec![advice(moves)]));
    }

    /// Gets a yes from "Can I win?".
    pub fn peek(&mut self) {
        self.send(Command::Check);
        self.send(Command::Peek);
        self.answer(Question::Check, Finding::Winnable, "");
    }

    /// Starts "Show me" and lets it play at most so many moves.
    pub fn show(&mut self, from_start: bool, moves: usize) {
        let game = self.session.game();
        let line = text_of(&solution(if from_start { game.start() } else { game.position() }));
        self.send(if from_start { Command::ShowStart } else { Command::ShowHere });
        self.answer(
            if from_start { Question::ShowFromStart } else { Question::ShowFromHere },
            Finding::Winnable,
            &line,
        );
        (0..moves.min(400)).for_each(|_| _ = self.send(Command::Tick));
    }

    /// `column` counts from 1.
    pub fn cards_in(&self, column: u8) -> Vec<Sprite> {
        self.session.scene().cards.into_iter().filter(|card| card.column == column).collect()
    }

    /// A point near the top of a card, counted from the free end.
    pub fn point_on(&self, column: u8, depth: usize) -> Point {
        let card = self.cards_in(column).into_iter().rev().nth(depth).unwrap();
        Point { x: card.x + 10.0, y: card.y + 1.0 }
    }

    pub fn press(&mut self, Point { x, y }: Point) {
        self.send(Intent::Press { x, y });
    }

    pub fn drag(&mut self, Point { x, y }: Point) {
        self.send(Intent::Drag { x, y });
    }

    pub fn release(&mut self, Point { x, y }: Point) {
        self.send(Intent::Release { x, y });
    }

    pub fn tap(&mut self, point: Point) {
        self.press(point);
        self.release(point);
    }

    /// The results that `spider-win` would have told since the last call.
    pub fn wins_told(&mut self) -> usize {
        self.notices().iter().filter(|notice| matches!(notice, Notice::Won { line: Some(_) })).count()
    }
}
