//! The commands of the frame around the views, and what it asks for.

use std::{cell::RefCell, collections::HashMap, slice};

use egui::{Key, KeyboardShortcut};

use super::{State, export::Export, notices::ShownNotice};
use crate::{
    lessons::{LessonRequest, Lessons},
    session::{Link, PrefsAction, ViewId},
    views::{
        ViewAction,
        common::{
            command::{
                AppRequest, Command, Request, Shortcut, act, bare, ctrl, ctrl_shift, send, send_if,
            },
            context::{Part, ViewContext},
        },
    },
};

pub enum FrameAction {
    ViewId(ViewAction),
    Lessons(LessonRequest),
    Export(Export),
    FullScreen,
    Help,
}

impl From<ViewAction> for FrameAction {
    fn from(action: ViewAction) -> Self {
        Self::ViewId(action)
    }
}

impl From<LessonRequest> for FrameAction {
    fn from(request: LessonRequest) -> Self {
        Self::Lessons(request)
    }
}

#[derive(Clone, Default)]
pub struct FrameMemory {
    /// What the user calls each view's figures.
    pub own_titles: HashMap<ViewId, String>,
    pub notice: ShownNotice,
}

impl Part for State {
    type Action = FrameAction;
    type Memory = FrameMemory;

    fn memory(&self) -> &RefCell<FrameMemory> {
        &self.memory
    }
}

/// Draws something of the lessons within the frame.
pub fn with_lessons(
    cx: &mut ViewContext<'_, State>,
    draw: impl FnOnce(&mut ViewContext<'_, Lessons>),
) {
    let requests: Vec<Request<FrameAction>> =
        ViewContext::gather(&cx.view.lessons, cx.session, draw);
    cx.pass_on(requests);
}

pub const ALWAYS: [Command<State>; 6] = [
    Command::HIDE_ANSWERS,
    Command::REVEAL_NEXT,
    PROJECTOR,
    FULL_SCREEN,
    Command::STOP,
    Command::RETRY,
];

pub const HISTORY: [Command<State>; 2] = [UNDO, REDO];

const UNDO: Command<State> = Command::undo(|state, _| send_if(state.can_undo(), AppRequest::Undo));

const REDO: Command<State> =
    Command::new("redo", &[ctrl(Key::Y), ctrl_shift(Key::Z)], |state: &State, _| {
        send_if(state.history.can_redo(), AppRequest::Redo)
    })
    .repeating();

pub const PROJECTOR: Command<State> = Command::new("projector", &[bare(Key::P)], |_, session| {
    send(PrefsAction::SetProjector(!session.prefs.projector))
});

pub const FULL_SCREEN: Command<State> =
    Command::new("full-screen", &[bare(Key::F11), ctrl_shift(Key::F)], |_, _| {
        act(FrameAction::FullScreen)
    });

pub const HELP: Command<State> =
    Command::new("help", &[bare(Key::Questionmark), bare(Key::F1)], |_, _| act(FrameAction::Help));

/// In the order of the tabs.
static TAB_KEYS: [KeyboardShortcut; 9] = [
    ctrl(Key::Num1),
    ctrl(Key::Num2),
    ctrl(Key::Num3),
    ctrl(Key::Num4),
    ctrl(Key::Num5),
    ctrl(Key::Num6),
    ctrl(Key::Num7),
    ctrl(Key::Num8),
    ctrl(Key::Num9),
];

/// Opens a view, from any other.
pub fn tab(view: ViewId) -> Shortcut<FrameAction> {
    let keys = slice::from_ref(&TAB_KEYS[view as usize]);
    Shortcut { id: view.into(), keys, request: send(Link::To(view)), repeats: false }
}
