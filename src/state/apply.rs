//! What each action does.

use std::sync::Arc;

use super::{
    Action, Go, Lesson, Moves, Notice, Picture, PlayOptions, Record, Seat, State, View,
    play::computer::Cue,
};
use crate::{
    analysis::formula::Judgement,
    formats::answers::Source,
    game::{Player, Position, Rules, limits},
    work::{AUTOMATIC_ROWS, Change, Lane, Rows, Submission},
};

impl State {
    #[allow(clippy::too_many_lines, reason = "it is one short arm for each action")]
    pub fn apply(&mut self, action: Action) {
        let (view, cursor, seats) =
            (self.settings.view, self.games.current.cursor(), self.settings.play);
        match action {
            Action::SetRules(rules) if rules == self.rules() => {}
            Action::SetRules(rules) => {
                self.notice = None;
                self.open(self.games.resumed(rules));
            }
            Action::SetView(view) => (self.settings.view, self.notice) = (view, None),
            Action::SetTheme(theme) => self.settings.theme = theme,
            Action::SetLanguage(language) => {
                (self.desk.language, self.flagged_language) = (language, None)
            }
            Action::SetFrame(frame) => self.desk.window = Some(frame),
            Action::SetProjector(on) => self.settings.projector = on,
            Action::SetReveal(reveal) => {
                if reveal < self.settings.reveal {
                    (self.outline.coloured, self.replay.step, self.replay.running) = (0, 0, false);
                }
                self.settings.reveal = reveal;
            }
            Action::Notify(notice) => self.notice = notice,
            Action::SetFolder(folder) => self.settings.folder = Some(folder),
            Action::Stop => self.work.stop(),
            Action::Retry => [Lane::Table, Lane::Search, Lane::Map]
                .into_iter()
                .for_each(|lane| self.work.retry(lane)),

            Action::Allow(lane) => self.work.allow(lane),

            Action::Preview(pick) => self.preview = pick.map(|pick| (self.board(), pick)),
            Action::PlayOut => {
                if let Some(line) =
                    self.shown().moves.and_then(Moves::line).filter(|_| view == View::Explore)
                {
                    let line = line.to_vec();
                    self.open(Record::new(Position::new(self.rules())));
                    self.present(&line);
                }
            }
            Action::SetMap(options) => self.settings.map = options,
            Action::SelectOpening(rules, pick) => {
                self.apply(Action::SetRules(rules));
                self.pinned = Some((self.board(), pick));
            }
            Action::SetFormulas(formulas) => self.settings.formulas = formulas,
            Action::RequestCovered => {
                let games = self.survey.iter().flat_map(|survey| {
                    [Judgement::Open, Judgement::NeedsLength].map(|judgement| {
                        survey.games((AUTOMATIC_ROWS + 1..=limits::MAX).collect(), judgement)
                    })
                });
                let only: Arc<[Rules]> = games.flatten().collect();
                let last = only.iter().map(|rules| rules.max()).max().unwrap_or(0);
                self.requested = Some((
                    Rows { only: Some(only), ..self.rows(AUTOMATIC_ROWS + 1..=last) },
                    false,
                ));
                self.work.retry(Lane::Map);
            }
            Action::RequestRows(rows) => {
                let maxes =
                    *rows.start().max(&(AUTOMATIC_ROWS + 1))..=*rows.end().min(&limits::MAX);
                self.requested = Some((self.rows(maxes), false));
                self.work.retry(Lane::Map);
            }
            Action::CancelRows => self.requested = None,
            Action::PauseRows(paused) => {
                self.requested = self.requested.take().map(|(rows, _)| (rows, paused))
            }
            Action::ClearRows => {
                self.requested = None;
                self.work.forget_slow_rows();
                self.save(Change::ClearCells);
            }

            Action::SetPlay(options) => self.settings.play = options,
            Action::Pick(pick) if self.accepts_picks() => {
                self.notice = self
                    .games
                    .current
                    .play(&[pick])
                    .map(|()| self.cue(Cue::Picked))
                    .err()
                    .map(Notice::BadInput);
            }

            // A turn in Strategy is a round, and in Play lasts until a person is to move.
            Action::Undo => {
                let turn = (0..cursor).rev().take(2).find(|&moves| seats.is_person(moves));
                self.go(Go::To(if view == View::Strategy {
                    cursor.saturating_sub(2)
                } else {
                    turn.unwrap_or(cursor.saturating_sub(1))
                }));
            }
            Action::Redo => {
                let turn = (cursor + 1..=cursor + 2).find(|&moves| seats.is_person(moves));
                self.go(Go::To(if view == View::Strategy {
                    cursor + 2
                } else {
                    turn.unwrap_or(cursor + 1)
                }));
            }
            Action::TurnTo(position) if position.rules() == self.rules() => {
                self.games.current.turn_to(&position);
                self.cue(Cue::Stepped);
            }
            Action::RemoveVariation(line) => self.games.current.remove_variation(&line),
            Action::Restart => self.open(Record::new(Position::new(self.rules()))),
            Action::LoadCode(code) => match code.parse() {
                Ok(position) => {
                    self.open(Record::new(position));
                    (self.settings.view, self.notice) = (View::Play, None);
                }
                Err(error) => self.notice = Some(Notice::BadCode(error)),
            },
            Action::Restore(index) => {
                self.games.shelf.get(index).cloned().into_iter().for_each(|game| self.open(game))
            }

            Action::Pick(_) | Action::TurnTo(_) => {}

            Action::Why(moves, opening) => {
                self.go(Go::To(moves));
                self.outline.follow(self.games.current.board());
                (self.settings.view, self.outline.opening, self.outline.opened) =
                    (View::Strategy, opening, Vec::new());
            }
            Action::OpenRow(depth, row) => self.outline.open(&self.work, depth, row),
            Action::ShowGrid(shown) => self.outline.prefers_grid = shown,
            Action::PlayMoves(picks) => {
                self.games.current.play(&picks).map_or((), |()| self.cue(Cue::Stepped))
            }
            Action::Present(picks) => self.present(&picks),
            Action::PlayAs(player) => {
                let seat = |side| if side == player { Seat::Person } else { Seat::Perfect };
                self.settings.play = PlayOptions {
                    first: seat(Player::First),
                    second: seat(Player::Second),
                    ..seats
                };
                self.settings.view = View::Play;
                self.cue(Cue::Picked);
            }

            Action::Go(to) if view == View::Strategy => self.outline.colour(to),
            Action::Go(to) if view == View::Search => {
                self.trace().cloned().into_iter().for_each(|trace| self.replay.go(to, &trace))
            }
            Action::Go(to) => self.go(to),
            Action::TogglePause if view == View::Search => self
                .trace()
                .cloned()
                .into_iter()
                .for_each(|trace| self.replay.toggle_running(&trace)),
            Action::TogglePause => self.cue(Cue::Toggled),
            Action::SetSearch(options) => self.settings.search = options,
            Action::SearchGame(rules) => {
                self.settings.search.from_play = false;
                self.apply(Action::SetRules(rules));
            }

            Action::ShowTwins(rules) => {
                (self.settings.view, self.settings.search) =
                    (View::Search, self.settings.search.showing(Picture::Twins));
                self.apply(Action::SearchGame(rules));
            }

            Action::Teach(lesson) => self.teach(*lesson),
            Action::OpenLesson(path) => match Lesson::find(&path) {
                Ok(lesson) => self.teach(lesson),
                Err(error) => self.notice = Some(Notice::BadLesson(path, error)),
            },
            Action::ShowStage(stop, stage) => return self.show_stage(stop, stage),
            Action::EndLesson => self.end_lesson(),
            Action::AddStop => {
                let mut lesson = self.own_lesson.clone();
                lesson.stops.push(self.screen());
                self.notice = Some(Notice::StopAdded(lesson.stops.len()));
                self.set_own_lesson(lesson);
            }
            Action::SetOwnLesson(lesson) => self.set_own_lesson(*lesson),
            Action::UndoOwnLesson => {
                self.lesson_history.pop().into_iter().for_each(|lesson| self.own_lesson = lesson)
            }

            Action::Check(Source::Text(text)) if text.trim().is_empty() => self.submission = None,
            Action::Check(source) => {
                (self.settings.view, self.paper) = (View::Check, None);
                self.submission = Some(Submission(Arc::new(source)));
            }
            Action::OpenPaper(index) => self.paper = index,
            Action::Explain(rules) => {
                self.open(Record::new(Position::new(rules)));
                self.settings.view = View::Strategy;
            }
        }
        if self.settings.view != view {
            (self.preview, self.pinned) = (None, None);
        }
        self.reconcile();
    }

    /// Moves through the game. At its end, a step forward is the computer's move.
    fn go(&mut self, to: Go) {
        let game = &mut self.games.current;
        match to {
            Go::Back => game.go_to(game.cursor().saturating_sub(1)),
            Go::Forward if game.cursor() < game.moves() => game.go_to(game.cursor() + 1),
            Go::Forward => drop(self.move_computer()),
            Go::To(moves) => game.go_to(moves),
            Go::OverCall | Go::NextHit => return,
        }
        self.cue(Cue::Stepped);
    }
}
