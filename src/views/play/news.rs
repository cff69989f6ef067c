//! The panel under the board: who is playing and, after the game, its review.

use egui::{Label, Rect, RichText, Ui};

use super::{Play, Review, SWAP_SIDES, Seat};
use crate::{
    document::ViewId,
    game::Pool,
    session::Slip,
    text::{t, wording},
    views::common::{command::PAUSE, context::UiContext, request::Request, status::status},
    widgets::{
        self, Cut, row,
        theme::{self, type_size},
    },
    work::Lane,
};

pub fn show(ui: &mut Ui, mut rect: Rect, view: &Play, cx: &mut UiContext<'_>) {
    let review = cx.revealed.moves.and_then(|moves| Review::of(moves, view.scene.you()));
    row(ui, rect.cut_top(28.0, 4.0), |ui| {
        let title = if review.is_some() { t!("review") } else { players(view) };
        ui.label(RichText::new(title).font(theme::bold(type_size::SUBHEADING)));
        widgets::at_right(ui, "news", |ui| buttons(ui, view, cx, review));
    });
    // Work on the board itself is reported on the board.
    let awaits_review =
        cx.revealed.moves.is_some() && cx.session.game().is_played_out() && review.is_none();
    if awaits_review
        && !cx.session.is_asking_about(cx.session.board())
        && row(ui, rect, |ui| status(ui, cx, Lane::Table))
    {
        return;
    }
    let text = match review {
        Some(review) => told(review),
        None => in_play(view, cx),
    };
    widgets::within(ui, rect, |ui| {
        ui.add(Label::new(RichText::new(text).size(type_size::LEAD)).wrap())
    });
}

fn players(view: &Play) -> String {
    match view.scene.you() {
        Some(player) => {
            t!("players-you", player, perfect = view.scene.seat(player.other()) == Seat::Perfect)
        }
        None if view.scene.has_person() => t!("players-people"),
        None => t!("players-computers"),
    }
}

/// What the computer is doing, if it is to move, or else the rules.
fn in_play(view: &Play, cx: &UiContext<'_>) -> String {
    let game = cx.session.game();
    let is_computers_turn = !game.board().is_over() && !view.scene.is_person(game.cursor());
    if is_computers_turn && view.computer.is_paused() {
        t!("computer-paused")
    } else {
        wording::rules(game.rules())
    }
}

fn told(review: Review) -> String {
    let move_of = |slip: Slip| slip.before.moves() + 1;
    match review {
        Review::YourSlip { slip, has_won } => {
            t!(
                "review-yours",
                won = has_won,
                pick = slip.pick,
                number = move_of(slip),
                better = some_of(slip.would_have_won)
            )
        }
        Review::NeverHadWin { winner } => t!("review-never", player = winner),
        Review::TookChance(slip) => t!("review-chance", pick = slip.pick, number = move_of(slip)),
        Review::KeptWin => t!("review-kept"),
        Review::Decided(slip) => {
            let player = slip.before.mover();
            t!(
                "review-decided",
                player,
                pick = slip.pick,
                number = move_of(slip),
                better = some_of(slip.would_have_won)
            )
        }
        Review::Clean => t!("review-clean"),
    }
}

fn some_of(picks: Pool) -> String {
    if picks.len() <= 4 {
        return wording::any_of(picks);
    }
    t!("review-others", picks = wording::ranges(picks.iter().take(3).collect()))
}

fn buttons(ui: &mut Ui, view: &Play, cx: &mut UiContext<'_>, review: Option<Review>) {
    if let Some(slip) = review.and_then(Review::slip) {
        slip_buttons(ui, cx, slip);
    }
    let game = cx.session.game();
    if view.scene.has_computer() && !game.board().is_over() {
        let is_paused = view.computer.is_paused();
        // A computer that waits on a person's turn goes on by itself after their move.
        let is_held = is_paused && !view.scene.is_person(game.cursor());
        if is_held {
            cx.toggle(ui, PAUSE, &t!("computer-go-on"), true);
        } else if !view.scene.has_person() {
            cx.button(ui, PAUSE);
        }
    }
    if let Some(you) = view.scene.you() {
        let is_advised = matches!(review, Some(Review::NeverHadWin { .. }));
        cx.toggle(ui, SWAP_SIDES, &t!("play-as", player = you.other()), is_advised);
    } else if cx.applies(SWAP_SIDES) {
        cx.button(ui, SWAP_SIDES);
    }
}

fn slip_buttons(ui: &mut Ui, cx: &mut UiContext<'_>, slip: Slip) {
    let before = slip.before.moves() as usize;
    if ui.button(t!("review-go")).clicked() {
        cx.change(move |session| session.go_to_move(before));
    }
    if ui.button(t!("try-again")).on_hover_text(t!("review-again-hint")).clicked() {
        cx.request(Request::Practise(Some(cx.session.game().line().rewound(before))));
    }
    if ui.button(t!("review-why")).clicked() {
        // A slip that ended the game leaves nothing to prove, so the board before it is shown.
        let has_ended_game = slip.before.after(slip.pick).is_over();
        let moves = if has_ended_game { before } else { before + 1 };
        cx.change(move |session| session.go_to_move(moves));
        cx.request(Request::Open(ViewId::Strategy));
    }
}
