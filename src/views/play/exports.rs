//! What Play offers for export.

use crate::{
    session::Session,
    text::t,
    views::common::{
        export::{BAR_HEIGHT, Captions, Export, game_file_name},
        line::{draw_line, line_text},
    },
};

pub fn all(session: &Session) -> Vec<Export<'_>> {
    let game = session.game();
    let mut exports = Vec::new();
    if game.cursor() > 0 {
        let captions = Captions::of_game("line", &game.position());
        exports.push(Export::figure("line", BAR_HEIGHT, captions, session, |ui, rect, _| {
            draw_line(ui, rect, game.rules(), game.position().played());
        }));
    }
    if session.revealed().moves.is_some() && game.moves() > 0 {
        let name = game_file_name(session, "line", "txt");
        exports
            .push(Export::file("line-text", name, || line_text(&t!("line-played"), game.line())));
    }
    exports
}
