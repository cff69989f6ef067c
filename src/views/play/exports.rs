//! What Play offers for export.

use crate::{
    game::Position,
    session::Session,
    text::t,
    views::common::{
        export::{BAR_HEIGHT, Captions, Export, game_file_name},
        line::{draw_line, line_text},
    },
};

/// `line` has the moves that were played.
pub fn all<'a>(session: &'a Session, line: &'a Position) -> Vec<Export<'a>> {
    let game = session.game();
    let mut exports = Vec::new();
    if game.cursor() > 0 {
        let captions = Captions::of_game("line", &game.position());
        exports.push(Export::figure("line", BAR_HEIGHT, captions, session, |ui, rect, _| {
            draw_line(ui, rect, game.rules(), game.position().played());
        }));
    }
    if session.revealed().moves.is_some() && !line.played().is_empty() {
        let name = game_file_name(session, "line", "txt");
        exports.push(Export::file("line-text", name, || line_text(&t!("line-played"), line)));
    }
    exports
}
