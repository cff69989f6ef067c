//! The loser's pick against the winner's reply.

use egui::{
    Align2, Mesh, Painter, Rect, Role, Sense, StrokeKind, Ui, Vec2, emath::GuiRounding, pos2, vec2,
};

use crate::{
    game::{Board, Player},
    gui::{
        context::ViewContext,
        theme::{self, Palette},
        widgets::{self, Cut, muted, row},
    },
    state::strategy::{Exchange, Proof, Round, StrategyAction},
    text::t,
};

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Taken,
    Throws,
    Keeps,
    Rule,
}

fn look(round: Round<'_>, pick: u8, reply: u8) -> Look {
    let is_legal = |tried: Board| !tried.is_over() && tried.free().contains(reply);
    match round.replies.iter().find(|row| row.pick == pick) {
        Some(row) if row.wins.contains(reply) && round.rules_answer(pick) == Some(reply) => {
            Look::Rule
        }
        Some(row) if row.wins.contains(reply) => Look::Keeps,
        Some(_) if is_legal(round.board.after(pick)) => Look::Throws,
        _ => Look::Taken,
    }
}

/// The mark of a reply that keeps the win. The others are plain ground.
fn paint_mark(painter: &Painter, palette: &Palette, cell: Rect, winner: Player, look: Look) {
    let hue = palette.hue(winner);
    painter.rect_filled(
        cell,
        theme::corners(winner, cell.height()).min(cell.height() / 2.0),
        hue.solid,
    );
    if look == Look::Rule {
        painter.circle_filled(cell.center(), (cell.height() * 0.19).max(1.5), hue.on_solid);
    }
}

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, proof: &Proof<'_>) {
    let (round, palette) = (proof.rounds[0], Palette::of(ui));
    if round.replies.iter().all(|row| row.wins.is_empty()) {
        return widgets::placeholder(ui, rect, t!("grid-empty"));
    }
    let (max, winner) = (round.board.rules.max(), round.board.mover().other());
    let below = rect.cut_bottom(20.0, 4.0);
    let room = Rect::from_min_max(rect.min + vec2(22.0, 16.0), rect.max);
    let side = (room.size().min_elem() / f32::from(max)).min(64.0);
    let frame = Rect::from_center_size(room.center(), Vec2::splat(side * f32::from(max)));
    let cell = |pick: u8, reply: u8| {
        let corner = frame.min + vec2(f32::from(reply - 1), f32::from(pick - 1)) * side;
        let whole =
            Rect::from_min_size(corner, Vec2::splat(side)).round_to_pixels(ui.pixels_per_point());
        Rect::from_min_max(whole.min, whole.max - Vec2::splat(if side < 9.0 { 0.0 } else { 1.0 }))
    };

    let (painter, numbers) = (ui.painter(), round.board.rules.pool());
    let (mut ground, mut marks) = (Mesh::default(), Vec::new());
    for (pick, reply) in
        numbers.iter().flat_map(|pick| numbers.iter().map(move |reply| (pick, reply)))
    {
        match look(round, pick, reply) {
            Look::Taken => {
                ground.add_colored_rect(cell(pick, reply), palette.wash.gamma_multiply(0.6))
            }
            Look::Throws => {
                ground.add_colored_rect(cell(pick, reply), palette.hue(winner.other()).pale)
            }
            look => marks.push((cell(pick, reply), look)),
        }
    }
    painter.add(ground);
    for &(cell, look) in &marks {
        paint_mark(painter, &palette, cell, winner, look);
    }
    let step = [1, 2, 5].into_iter().find(|&step| side * f32::from(step) >= 19.0).unwrap_or(10);
    for number in numbers.iter().filter(|number| number % step == 0) {
        let (at, font) = (cell(number, number).center(), theme::regular(12.0));
        painter.text(
            pos2(at.x, frame.top() - 2.0),
            Align2::CENTER_BOTTOM,
            number,
            font.clone(),
            palette.hue(winner).text,
        );
        painter.text(
            pos2(frame.left() - 5.0, at.y),
            Align2::RIGHT_CENTER,
            number,
            font,
            palette.hue(winner.other()).text,
        );
    }
    if let Some(Exchange { pick, .. }) = round.opened {
        painter.rect_stroke(
            cell(pick, 1).union(cell(pick, max)),
            3.0,
            (1.5, palette.ink),
            StrokeKind::Outside,
        );
    }

    let response = ui.interact(frame, ui.make_persistent_id("grid"), Sense::click());
    let [right, down] = widgets::steer(&response, true);
    let within = |number: i64| number.clamp(1, max.into()) as u8;
    let cursor = widgets::remember(ui.ctx(), "grid cursor", |cursor: &mut (u8, u8)| {
        *cursor = (within(i64::from(cursor.0) + down), within(i64::from(cursor.1) + right));
        *cursor
    });
    let pointed = response
        .interact_pointer_pos()
        .or(response.hover_pos())
        .map(|pointer| (pointer - frame.min) / side);
    let pointed = pointed.map(|at| (within(at.y as i64 + 1), within(at.x as i64 + 1)));
    let chosen = response
        .has_focus()
        .then_some(cursor)
        .filter(|_| !response.clicked_by(egui::PointerButton::Primary))
        .or(pointed);
    let sentence = |(pick, reply)| match look(round, pick, reply) {
        Look::Taken => t!("grid-taken", pick, reply),
        look => t!("grid-cell", pick, reply, keeps = look != Look::Throws),
    };
    widgets::describe(&response, Role::Button, || chosen.map_or(t!("grid"), sentence));
    if let Some((pick, reply)) = chosen {
        painter.rect_stroke(cell(pick, reply), 3.0, (2.0, palette.ink), StrokeKind::Outside);
        if response.clicked() && look(round, pick, reply) != Look::Taken {
            cx.act(StrategyAction::PlayMoves(
                proof.opening.into_iter().chain([pick, reply]).collect(),
            ));
        }
    }
    pointed.map(|pointed| response.on_hover_text_at_pointer(sentence(pointed)));

    legend(ui, below, winner, marks.iter().any(|&(_, look)| look == Look::Rule));
}

fn legend(ui: &mut Ui, rect: Rect, winner: Player, has_rule: bool) {
    let palette = Palette::of(ui);
    row(ui, rect, |ui| {
        let entries = [(Look::Keeps, t!("legend-keeps")), (Look::Throws, t!("legend-throws"))];
        for (look, text) in
            entries.into_iter().chain(has_rule.then(|| (Look::Rule, t!("legend-rule"))))
        {
            let (swatch, _) = ui.allocate_exact_size(Vec2::splat(13.0), Sense::hover());
            if look == Look::Throws {
                ui.painter().rect_filled(swatch, 0.0, palette.hue(winner.other()).pale);
            } else {
                paint_mark(ui.painter(), &palette, swatch, winner, look);
            }
            muted(ui, text);
            ui.add_space(4.0);
        }
    });
}
