//! A view without its type: the one interface through which the app and the lessons reach it.

use egui::{Rect, Ui};

use super::{
    ViewAction,
    common::{
        command::{Request, Shortcut},
        context::ViewContext,
        data_file::Contents,
        figure::{Drawing, Printed},
        logic::{Logic, Stored},
        page::{Layout, Page},
    },
};
use crate::{session::Session, widgets::Zoom};

type Requests = Vec<Request<ViewAction>>;

pub trait AnyView: Logic + Stored {
    fn layout(&self) -> Layout;
    fn page(&self, ui: &mut Ui, rect: Rect, session: &Session, zoom: Option<Zoom>) -> Requests;
    fn sidebar(&self, ui: &mut Ui, session: &Session) -> Requests;
    fn shortcuts(&self, session: &Session) -> Vec<Shortcut<ViewAction>>;
    /// There are none unless it has the board.
    fn board_shortcuts(&self, session: &Session) -> Vec<Shortcut<ViewAction>>;
    fn has_board(&self) -> bool;
    /// Those that are on screen.
    fn figures<'a>(&'a self, session: &'a Session) -> Vec<Drawing<'a>>;
    fn on_paper<'a>(&'a self, session: &'a Session) -> Option<Printed<Drawing<'a>>>;
    /// Those that have anything to save.
    fn files<'a>(&'a self, session: &'a Session) -> Vec<Offer<'a>>;
}

/// A file that a view offers just now. Its contents are put together only if it is chosen.
pub struct Offer<'a> {
    pub id: &'static str,
    pub file_name: String,
    pub contents: Box<dyn Fn() -> Option<Contents> + 'a>,
}

impl<V: Page + Logic + Stored> AnyView for V
where
    ViewAction: From<V::Action>,
{
    fn layout(&self) -> Layout {
        V::LAYOUT
    }

    fn page(&self, ui: &mut Ui, rect: Rect, session: &Session, zoom: Option<Zoom>) -> Requests {
        ViewContext::gather(self, session, |cx| {
            cx.zoom = zoom;
            V::page(ui, rect, cx);
        })
    }

    fn sidebar(&self, ui: &mut Ui, session: &Session) -> Requests {
        ViewContext::gather(self, session, |cx| V::sidebar(ui, cx))
    }

    fn shortcuts(&self, session: &Session) -> Vec<Shortcut<ViewAction>> {
        V::COMMANDS.iter().map(|command| command.shortcut(self, session).widened()).collect()
    }

    fn board_shortcuts(&self, session: &Session) -> Vec<Shortcut<ViewAction>> {
        V::BOARD_COMMANDS.iter().map(|command| command.shortcut(self, session).widened()).collect()
    }

    fn has_board(&self) -> bool {
        !V::BOARD_COMMANDS.is_empty()
    }

    fn figures<'a>(&'a self, session: &'a Session) -> Vec<Drawing<'a>> {
        let on_screen = V::FIGURES.iter().filter(|figure| (figure.is_on_screen)(self, session));
        on_screen.map(|figure| figure.drawing(self, session)).collect()
    }

    fn on_paper<'a>(&'a self, session: &'a Session) -> Option<Printed<Drawing<'a>>> {
        let Printed { figure, width } = Page::on_paper(self, session)?;
        Some(Printed { figure: figure.drawing(self, session), width })
    }

    fn files<'a>(&'a self, session: &'a Session) -> Vec<Offer<'a>> {
        let mut offers = Vec::new();
        for file in V::FILES {
            if (file.is_offered)(self, session) {
                offers.push(Offer {
                    id: file.id,
                    file_name: (file.file_name)(self, session),
                    contents: Box::new(|| (file.contents)(self, session)),
                });
            }
        }
        offers
    }
}
