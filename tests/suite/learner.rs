//! Works the Practice view as a learner would.

use std::ops::{Deref, DerefMut};

use can_i_win::{
    analysis::practice::Level,
    app::State,
    document::ViewId,
    game::Position,
    views::{
        common::{board::RESTART, request::Request},
        play::{Attempt, Notes, Phase},
    },
};

use crate::{driver::Driver, minimax::Oracle};

pub struct Learner(Driver);

pub fn played(position: &Position, moves: usize) -> Position {
    Position::new(position.rules()).play(position.played()[..moves].iter().copied()).unwrap()
}

impl Learner {
    pub fn open(code: &str) -> Self {
        Self::with(Driver::open(code, ViewId::Play))
    }

    pub fn with(mut app: Driver) -> Self {
        app.workspace.views.practice.computer.random.seed(464);
        app.request(Request::Open(ViewId::Practice));
        Self(app)
    }

    pub fn notes(&self) -> &Notes {
        &self.attempt().notes
    }

    pub fn attempt(&self) -> &Attempt {
        self.workspace.views.practice.attempt(self.session()).unwrap()
    }

    pub fn has_attempt(&self) -> bool {
        self.workspace.views.practice.attempt(self.session()).is_some()
    }

    pub fn levels(&self) -> Vec<Level> {
        self.workspace.views.practice.levels()
    }

    pub fn completed(&self) -> Vec<Level> {
        let session = self.session();
        let mut levels = self.levels();
        levels.retain(|&level| session.document().levels.has(session.rules(), level));
        levels
    }

    pub fn choose_level(&mut self, level: Level) {
        self.act(|views, _| views.practice.choose_level(level));
    }

    pub fn until_my_turn(&mut self) {
        if self.attempt().is_computers_turn() {
            self.wait();
        }
    }

    /// Picks, and lets the computer answer.
    pub fn pick(&mut self, number: u8) {
        self.act(|views, cx| views.practice.pick(number, cx));
        self.until_my_turn();
    }

    /// The positions of the present level, until one comes again.
    pub fn whole_deck(&mut self) -> Vec<Position> {
        let mut deck = Vec::new();
        while !deck.contains(&self.attempt().line) {
            deck.push(self.attempt().line.clone());
            State::request(self, Request::Run(RESTART));
        }
        deck
    }

    /// The position on the board.
    pub fn shown(&self) -> Position {
        self.session().game().position()
    }

    /// Plays the position out without help, and returns how many in a row that makes.
    pub fn win(&mut self, oracle: &mut Oracle) -> u8 {
        self.until_my_turn();
        loop {
            if let Phase::Won { streak } = self.attempt().phase {
                self.run(RESTART);
                return streak;
            }
            let pick = oracle.winning_picks(&self.attempt().line)[0];
            self.pick(pick);
        }
    }

    pub fn slip(&mut self, oracle: &mut Oracle) {
        let position = self.attempt().line.clone();
        let winning = oracle.winning_picks(&position);
        self.pick(position.free().iter().find(|pick| !winning.contains(pick)).unwrap());
    }
}

impl Deref for Learner {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        &self.0
    }
}

impl DerefMut for Learner {
    fn deref_mut(&mut self) -> &mut Driver {
        &mut self.0
    }
}
