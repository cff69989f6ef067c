//! The Explore view: the board with its best line, above every total and the map of all games.

mod axis;
mod board;
mod cell;
mod colors;
mod counts;
mod difficulty;
mod exports;
mod family;
mod fields;
mod formulas;
mod in_sight;
mod judged_map;
mod map;
mod map_panel;
mod openings;
mod patterns;
mod preview;
mod row_requests;
mod rows;
mod scale;
mod scene;
mod selection;
mod sizing;
mod strip;
mod stripes;
mod table;
mod tally;
mod view_menu;

use std::collections::HashMap;

use egui::{Key, Rect, Ui};
use strum::VariantArray;

use self::{axis::MapAxis, family::Listed, fields::Fields, judged_map::Judge, sizing::KeptSize};
pub use self::{
    counts::Counted,
    difficulty::{Difficulties, RowInSight},
    in_sight::MapInSight,
    judged_map::JudgedMap,
    preview::Preview,
    scene::{Alignment, Layer, MapPicture, Parity, Scene, StripeAxis},
    table::FamilyColumn,
};
use super::common::{
    board::{board_input, board_stages},
    command::{Command, REVEAL_LESS, REVEAL_MORE, Shortcut, ZOOM_SHORTCUTS, bare, ctrl},
    context::{UiContext, UpdateContext},
    export::{Export, Format},
    family::{NEXT_GAME, PREVIOUS_GAME, shortcuts as family_shortcuts, step as step_in_family},
    parts::rules_panel,
    request::Request,
    view::{Layout, Outline, View},
};
use crate::{
    document::{Reveal, SceneKeys, Stop, ViewId},
    game::{Board, Position, limits},
    session::Session,
    widgets::{AxisRange, Cut, GAP, HeatmapMemory, Zoom, panel},
    work::{ask, row_games},
};

pub const WHY: Command = Command::new("why", &[bare(Key::W)]);
pub const ENLARGE: Command = Command::new("enlarge", &[bare(Key::M)]);
pub const NEXT_EXCEPTION: Command = Command::new("next-exception", &[bare(Key::X)]);
pub const SAVE_GAMES: Command = Command::new("save-games", &[ctrl(Key::S)]);

#[derive(Clone, Default)]
pub struct Explore {
    pub scene: Scene,
    pub preview: Preview,
    pub difficulties: Difficulties,
    judge: Judge,
    fields: Fields,
    listed: Option<Listed>,
    kept_size: Option<KeptSize>,
    strip_zoom: HeatmapMemory,
    /// Each picture of the map has a zoom of its own, and so has each formula for its x axis.
    map_zooms: HashMap<(MapPicture, String), HeatmapMemory>,
    /// What a key or a button has asked of the pictures.
    asked_zoom: Option<Zoom>,
}

impl Explore {
    /// The one that is chosen, but not by slack with reuse, where a game has none.
    pub fn picture(&self, session: &Session) -> MapPicture {
        match self.scene.picture() {
            MapPicture::Stripes(_) if session.rules().reuse() => {
                MapPicture::Stripes(StripeAxis::Rounds)
            }
            chosen => chosen,
        }
    }

    /// A map that is hidden cannot take the view.
    fn is_enlarged(&self, session: &Session) -> bool {
        self.scene.enlarged && session.revealed().map.is_some()
    }

    fn zoom_key(&self, picture: MapPicture, session: &Session) -> (MapPicture, String) {
        if picture == MapPicture::EveryGame {
            (picture, MapAxis::of(&self.scene, session).text)
        } else {
            (picture, String::new())
        }
    }

    fn zoom_of(&mut self, picture: MapPicture, session: &Session) -> &mut HeatmapMemory {
        self.map_zooms.entry(self.zoom_key(picture, session)).or_default()
    }

    /// The stretch of the x axis that the user or a stop has chosen, in the picture on screen.
    pub fn zoom(&self, session: &Session) -> Option<[f64; 2]> {
        let key = self.zoom_key(self.picture(session), session);
        let AxisRange { low, high } = self.map_zooms.get(&key)?.chosen()?;
        Some([low, high])
    }

    /// Asks for all that the board and the strip can show, hidden or not.
    fn work_on_board(&self, session: &mut Session) {
        if session.is_on_paper {
            // Nothing else would ask for the length, which a printed verdict tells.
            if session.reveal > Reveal::Nothing {
                self.preview.ask(session.all_moves());
            }
            return;
        }
        let moves = session.all_moves();
        self.preview.ask(moves);
        let game = moves.session().game();
        moves.slips(game.line(), game.moves_nearby());

        let board = session.board();
        if board.moves() > 0 {
            work_on_other_totals(session, board);
        } else if board.rules().max() <= limits::SEARCH_MAX {
            session.work_ahead(&ask::Search { rules: board.rules() });
        }
    }

    /// After the last comes the first again.
    fn visit_next_exception(&self, cx: &mut UiContext<'_>) {
        let Some(map) = self.map(cx.session) else { return };
        let Some(judged_map) = map.judged_map() else { return };
        let later = judged_map.exceptions().find(|game| game.place() > cx.session.rules().place());
        if let Some(next) = later.or_else(|| judged_map.exceptions().next()) {
            cx.change(move |session| session.visit(&Position::new(next)));
        }
    }
}

/// For the strip after a move. With reuse, the map's own row answers them.
fn work_on_other_totals(session: &mut Session, board: Board) {
    if board.rules().reuse() {
        return;
    }
    for rules in row_games(board.rules().max(), board.rules().variant()) {
        if rules != board.rules()
            && let Some(board) = board.in_game(rules)
        {
            session.work_ahead(&ask::OtherTotal { board });
        }
    }
}

impl View for Explore {
    fn scene(&self) -> SceneKeys {
        SceneKeys::of(&Scene { zoom: None, ..self.scene.clone() })
    }

    fn set_scene(&mut self, keys: &SceneKeys) {
        self.scene = Scene::read(keys);
        self.fields.is_draft = false;
        self.map_zooms.clear();
    }

    fn update(&mut self, cx: &mut UpdateContext<'_>) {
        let session = &mut *cx.session;
        // Which picture a stop's zoom is for depends on the game, so it has waited until now.
        if let Some([low, high]) = self.scene.zoom.take() {
            let zoomed = HeatmapMemory::zoomed_to(AxisRange { low, high });
            *self.zoom_of(self.picture(session), session) = zoomed;
        }
        self.preview.keep_to(session.board(), cx.is_on_screen);
        self.drop_size_of_other_game(session);
        if cx.is_on_screen {
            self.work_on_board(session);
        }
        let is_judged = self.judge.judge_more(self.scene.pattern(), session);
        cx.has_more_to_do |= !is_judged;
        self.update_family(session);
        self.work_on_rows(session);
        if cx.is_on_screen && self.shows_table() {
            self.work_on_lengths(session);
        }
        self.work_on_difficulties(session, cx.is_on_screen);
    }

    fn ui(&mut self, ui: &mut Ui, mut page: Rect, cx: &mut UiContext<'_>) {
        let map = self.map(cx.session);
        let is_enlarged = self.is_enlarged(cx.session);
        if !is_enlarged {
            self.show_board(ui, &mut page, cx);
        }
        if cx.revealed.strip.is_none() {
            rules_panel(ui, page, cx.session);
        }
        if !is_enlarged && let Some(strip) = cx.revealed.strip {
            let top = page.cut_top(strip_height(page, cx), GAP);
            strip::show(ui, panel(ui, top), self, cx, strip);
        }
        if let Some(map) = &map {
            map_panel::show(ui, panel(ui, page), self, cx, map);
        }
        self.asked_zoom = None;
    }

    fn layout(&self) -> Layout {
        Layout { lists_examples: true, ..Layout::USUAL }
    }

    fn shows_lines(&self, session: &Session) -> bool {
        !self.is_enlarged(session)
    }

    fn stages(&self, session: &Session) -> Vec<Reveal> {
        let mut stages = board_stages(session.board());
        stages.extend([Reveal::Strip, Reveal::Map]);
        stages
    }

    fn commands(&self, session: &Session) -> Vec<Shortcut> {
        let map = self.map(session);
        let lists_games = map.as_ref().is_some_and(|map| map.listed_count() > 0);
        let has_exceptions = map.is_some_and(|map| map.counted() == Counted::Exceptions);
        let mut commands = board::ways(session).shortcuts();
        commands.extend([
            REVEAL_MORE.always(),
            REVEAL_LESS.always(),
            WHY.when(session.board().foregone().is_none()),
            ENLARGE.always(),
            NEXT_EXCEPTION.when(has_exceptions).repeating(),
            SAVE_GAMES.when(lists_games),
        ]);
        commands.extend(family_shortcuts(session));
        commands.extend(ZOOM_SHORTCUTS);
        commands
    }

    fn run(&mut self, command: Command, cx: &mut UiContext<'_>) {
        match command {
            WHY => cx.request(Request::Open(ViewId::Strategy)),
            ENLARGE => self.scene.enlarged = !self.scene.enlarged,
            NEXT_EXCEPTION => self.visit_next_exception(cx),
            PREVIOUS_GAME | NEXT_GAME => step_in_family(command, cx),
            SAVE_GAMES => {
                let Some(map) = self.map(cx.session) else { return };
                cx.request(Request::Export(exports::listed_games_id(&map), Format::File));
            }
            _ => match board_input(command, cx.session.game().cursor()) {
                Some(input) => self.take_input(input, cx),
                None => self.asked_zoom = command.zoom(),
            },
        }
    }

    fn exports<'a>(&'a self, session: &'a Session) -> Vec<Export<'a>> {
        if session.is_on_paper {
            vec![exports::on_paper(self, session)]
        } else {
            exports::all(self, session)
        }
    }

    fn record(&self, session: &Session, stop: &mut Stop) {
        stop.game = Some(session.game().position());
        let mut scene = Scene { zoom: self.zoom(session), ..self.scene.clone() };
        scene.drop_unsound_formulas();
        stop.scene = SceneKeys::of(&scene);
    }

    fn outline(&self, _: &Session, stop: &Stop) -> Outline {
        let scene = Scene::read(&stop.scene);
        Outline {
            stages: Reveal::VARIANTS.to_vec(),
            printed_board: if scene.is_about_map() { None } else { Some(stop.position()) },
            is_about_map: scene.is_about_map(),
            takes_minutes: scene.needs_difficulties(),
            ..Outline::default()
        }
    }
}

/// In a low window the strip is thinner, to leave the map more of the `room`.
fn strip_height(room: Rect, cx: &UiContext<'_>) -> f32 {
    if cx.revealed.map.is_none() {
        150.0
    } else if room.height() < 340.0 {
        70.0
    } else {
        90.0
    }
}
