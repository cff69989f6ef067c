//! A card as it hangs from the tiles: arcs between the partners, and the steps in words.

mod arcs;
mod steps;

use egui::{Rect, Role, Sense, Ui, vec2};

use self::steps::Steps;
use super::{Cut, TileGrid, describe};
use crate::{
    analysis::{
        card::{Card, Step},
        strategy::Following,
    },
    game::{Board, Player, Pool, Position},
    text::{
        self,
        card::{Detail, StepText},
        t,
        wording::sentences,
    },
};

/// A card at one position of a game that has kept to it.
pub struct CardFace {
    card: Card,
    /// The board before its opening.
    from: Board,
    winner: Player,
    /// An arc is pale once one of its numbers is not among these.
    free: Pool,
    /// The step that gives the winner's move, or has just given it.
    lit_step: Option<Step>,
    /// That move, and the number whose partner it is.
    lit_pair: Option<[u8; 2]>,
    /// The next board on which the loser is to move. The steps take their examples from it.
    pub example: Option<Board>,
    /// A trap to take as an example.
    pub trap: Option<Board>,
}

impl CardFace {
    /// The card with nothing taken, and nothing lit.
    pub fn whole(following: &Following) -> Self {
        let opened = following.from.after_any(following.card.opening);
        Self {
            card: following.card.clone(),
            from: following.from,
            winner: opened.mover().other(),
            free: opened.free(),
            lit_step: None,
            lit_pair: None,
            example: None,
            trap: None,
        }
    }

    pub fn at(following: &Following, position: &Position) -> Self {
        let mut face = Self::whole(following);
        face.free = face.free.shared_with(position.free());
        if let Some(answer) = following.latest_answer(position) {
            face.lit_step = Some(answer.step);
            face.lit_pair = match answer.step {
                Step::Partner => Some([answer.theirs, answer.pick]),
                Step::Spare { counts_as } => Some([counts_as, answer.pick]),
                _ => None,
            };
        }
        face
    }

    /// `rect` begins below the tiles. At a `scale` of 1 its text has the ordinary size.
    pub fn show(&self, ui: &Ui, mut rect: Rect, tiles: TileGrid, detail: Detail, scale: f32) {
        let response = ui.interact(rect, ui.make_persistent_id("card"), Sense::hover());
        describe(&response, Role::Image, || self.sentence());

        // Arcs cannot cross a second row of tiles, so the partners must then be written out.
        let detail = if tiles.is_one_row { detail } else { Detail::Partners };
        let has_arcs = tiles.is_one_row && !self.card.partners.is_empty();
        let texts = self.steps(detail);
        let mut steps = Steps::one_below_another(ui, &texts, rect.width(), scale);
        if has_arcs || steps.height() > rect.height() {
            steps = Steps::compact(ui, &texts, rect.width(), scale);
        }
        let lit = self.lit_step.map(|step| text::card::step_index(&self.card, step));
        let mut corner = rect.left_center() - vec2(0.0, steps.height() / 2.0);
        if has_arcs {
            corner = rect.cut_bottom(steps.height(), 4.0 * scale).min;
            arcs::paint(ui, rect, tiles, self, true, scale);
        }
        steps.paint(ui, corner.round(), lit, self.winner);
    }

    /// Only the arcs, for a page that has its own words for them.
    pub fn show_arcs(&self, ui: &Ui, rect: Rect, tiles: TileGrid, scale: f32) {
        arcs::paint(ui, rect, tiles, self, false, scale);
    }

    fn steps(&self, detail: Detail) -> Vec<StepText> {
        let examples = text::card::Examples { board: self.example, trap: self.trap };
        text::card::steps(&self.card, self.from, detail, examples)
    }

    /// What a screen reader says.
    fn sentence(&self) -> String {
        let steps = sentences(text::card::numbered(self.steps(Detail::Partners)));
        match self.lit_step {
            Some(step) => {
                t!("card-name-lit", steps, number = text::card::step_index(&self.card, step) + 1)
            }
            None => t!("card-name", steps),
        }
    }
}
