use super::{Event, GameAction, Notice, PrefsAction, Reveal, Session};
use crate::{game::Rules, work::Lane};

/// What the user can do in any view. An action that does not apply just now does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    SetRules(Rules),
    Game(GameAction),
    SetReveal(Reveal),
    Notify(Option<Notice>),
    /// Stops the work that the current view is waiting for.
    Stop,
    /// Starts again whatever was stopped or has failed.
    Retry,
    /// Consents to the time and memory that this lane's work waits for.
    Allow(Lane),
    Prefs(PrefsAction),
}

impl Session {
    pub(crate) fn apply(&mut self, action: Action) {
        match action {
            Action::SetRules(rules) => self.set_rules(rules),
            Action::Game(action) => self.change_game(action),
            Action::SetReveal(reveal) => {
                if reveal < self.reveal {
                    self.announce(Event::AnswersHidden);
                }
                self.reveal = reveal;
            }
            Action::Notify(notice) => self.notice = notice,
            Action::Stop => self.work.stop(),
            Action::Retry => {
                for lane in [Lane::Table, Lane::Search, Lane::Map] {
                    self.work.retry(lane);
                }
            }
            Action::Allow(lane) => self.work.allow(lane),
            Action::Prefs(action) => self.change_prefs(action),
        }
    }
}
