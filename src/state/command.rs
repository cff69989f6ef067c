//! What buttons and keys stand for. The catalogue has each one's label and hint under its id.

use super::{Action, Go, MapOptions, Parity, Picture, Reveal, SPEEDS, SearchOptions, State, View};
use crate::game::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Command {
    Explore,
    Play,
    Strategy,
    Search,
    Check,
    Why,
    HideAnswers,
    RevealNext,
    Projector,
    Stop,
    Retry,
    SmallerTotal,
    LargerTotal,
    LargerMax,
    SmallerMax,
    RevealMore,
    RevealLess,
    PlayOut,
    Enlarge,
    NextException,
    Back,
    Forward,
    First,
    Last,
    Pause,
    Redo,
    Undo,
    Restart,
    StepOver,
    NextHit,
    Faster,
    Slower,
    Compare,
    EnlargeTree,
    NextStage,
    LastStage,
    AddStop,
    // These always apply, and the window carries them out.
    FullScreen,
    Help,
    CopyCode,
    Paste,
    OpenFile,
    OpenLesson,
    EditLesson,
    SaveLesson,
    SaveGames,
    SaveClass,
    Answers,
    Follow,
    ZoomIn,
    ZoomOut,
    Fit,
}

impl State {
    pub fn allows(&self, command: Command) -> bool {
        command as u8 >= Command::FullScreen as u8 || self.action(command).is_some()
    }

    /// Whether a command goes on while its key is held. Whatever toggles or reveals does not.
    pub fn repeats(&self, command: Command) -> bool {
        let is_revealing = self.settings.view == View::Strategy && self.shown().moves.is_none();
        match self.action(command) {
            Some(Action::Go(_)) => !is_revealing,
            Some(Action::SetRules(_) | Action::Undo | Action::Redo) => true,
            _ => matches!(
                command,
                Command::ZoomIn | Command::ZoomOut | Command::Faster | Command::Slower
            ),
        }
    }

    /// The game that many rows and totals away. Rows that the parity hides are passed over.
    fn nearby(&self, max_by: i64, total_by: i64) -> Option<Rules> {
        let (rules, parity) = (self.rules(), self.settings.map.parity);
        let skips = parity != Parity::All && parity.includes(rules.max());
        let total =
            rules.total().checked_add(total_by).filter(|&total| total >= 0 || total_by >= 0)?;
        rules.resized(i64::from(rules.max()) + max_by * (1 + i64::from(skips)), total).ok()
    }

    /// What a command does to the state just now, if anything.
    pub fn action(&self, command: Command) -> Option<Action> {
        use Command as C;
        let (settings, rules, shown) = (&self.settings, self.rules(), self.shown());
        let (game, search, map) = (&self.games.current, settings.search, settings.map);
        let select = |max_by, total_by| self.nearby(max_by, total_by).map(Action::SetRules);
        let speed = |found: Option<&u16>| {
            Some(Action::SetSearch(SearchOptions { steps_per_second: *found?, ..search }))
        };
        let (place, end) = match settings.view {
            View::Search => {
                shown.steps.trace().map_or((0, 0), |trace| (self.replay.step, trace.last_step()))
            }
            View::Strategy => (self.outline.coloured, self.outline.sums()),
            _ => (game.cursor(), game.moves()),
        };
        let go = |to, possible: bool| possible.then_some(Action::Go(to));
        match command {
            C::Explore => Some(Action::SetView(View::Explore)),
            C::Play => Some(Action::SetView(View::Play)),
            C::Strategy => Some(Action::SetView(View::Strategy)),
            C::Why => rules.foregone().is_none().then_some(Action::Why(0, None)),
            C::Search => Some(Action::SetView(View::Search)),
            C::Check => Some(Action::SetView(View::Check)),
            C::HideAnswers => Some(Action::SetReveal(if shown.everything {
                Reveal::Nothing
            } else {
                Reveal::Everything
            })),
            C::RevealNext | C::RevealMore => Some(Action::SetReveal(settings.reveal.more())),
            C::RevealLess => Some(Action::SetReveal(settings.reveal.less())),
            C::Projector => Some(Action::SetProjector(!settings.projector)),
            C::Stop => self.is_solving().then_some(Action::Stop),
            C::Retry => Some(Action::Retry),
            C::SmallerTotal => select(0, -1),
            C::LargerTotal => select(0, 1),
            C::LargerMax => select(1, 0),
            C::SmallerMax => select(-1, 0),
            C::PlayOut => {
                shown.moves?.line().filter(|line| !line.is_empty()).map(|_| Action::PlayOut)
            }
            C::Enlarge => Some(Action::SetMap(MapOptions { enlarged: !map.enlarged, ..map })),
            C::NextException => {
                let survey = shown.map?.survey()?;
                let mut all = survey.games(shown.map?.rows(), survey.listed());
                let later = all.clone().find(|game| game.place() > rules.place());
                later.or(all.next()).map(Action::SetRules)
            }
            C::Back if settings.view == View::Strategy && place == 0 && !shown.everything => {
                self.action(C::RevealLess)
            }
            C::Forward
                if settings.view == View::Strategy && place == end && shown.moves.is_none() =>
            {
                self.action(C::RevealNext)
            }
            C::Back => go(Go::Back, place > 0),
            C::Forward
                if settings.view == View::Search
                    && search.picture() != Picture::Tree
                    && shown.moves.is_none() =>
            {
                self.action(C::RevealNext)
            }
            C::Forward => {
                let computer_moves = settings.view == View::Play
                    && !game.board().is_over()
                    && !settings.play.is_person(place);
                go(Go::Forward, place < end || computer_moves)
            }
            C::First => go(Go::To(0), place > 0),
            C::Last => go(Go::To(end), place < end),
            C::StepOver => go(Go::OverCall, place < end),
            C::NextHit => go(
                Go::NextHit,
                shown.steps.trace()?.next_hit(place).is_some()
                    || shown.moves.is_none() && place < end,
            ),
            C::Pause => Some(Action::TogglePause),
            C::Undo => (game.cursor() > 0).then_some(Action::Undo),
            C::Redo => (game.cursor() < game.moves()).then_some(Action::Redo),
            C::Restart => (game.moves() > 0).then_some(Action::Restart),
            C::Faster => speed(SPEEDS.iter().find(|&&speed| speed > search.steps_per_second)),
            C::Slower => speed(SPEEDS.iter().rfind(|&&speed| speed < search.steps_per_second)),
            C::EnlargeTree => {
                Some(Action::SetSearch(SearchOptions { enlarged: !search.enlarged, ..search }))
            }
            C::NextStage => self.neighbour(true),
            C::LastStage => self.neighbour(false),
            C::AddStop => Some(Action::AddStop),
            C::Compare => {
                Some(Action::SetSearch(SearchOptions { comparing: !search.comparing, ..search }))
            }
            _ => None,
        }
    }
}
