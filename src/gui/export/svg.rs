//! Writes egui's shapes as SVG. Text stays text.

use std::fmt::{self, Write};

use egui::{
    Color32, FontFamily, Mesh, Pos2, Shape, Stroke, StrokeKind,
    epaint::{ColorMode, PathStroke, TextShape},
};

use super::picture::Slide;
use crate::text::Language;

/// A viewer takes each character from the first of these that it has, and not from a Japanese font.
const SANS_SERIF: &str = "Inter, Helvetica, Arial, Noto Sans CJK SC, Noto Sans SC, PingFang SC, Microsoft YaHei, sans-serif";

pub fn svg(slide: &Slide) -> String {
    let mut out = String::new();
    // Writing to a string cannot fail.
    let _ = write_slide(&mut out, slide);
    out
}

fn write_slide(out: &mut String, slide: &Slide) -> fmt::Result {
    let (width, height) = (slide.size.x, slide.size.y);
    let language = if Language::current() == Language::Zh { "zh-CN" } else { "en" };
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" xml:lang="{language}" xml:space="preserve">"#
    )?;
    let shapes = slide.frames.last().map_or(&[][..], |frame| &frame.shapes);
    for (index, run) in shapes.chunk_by(|a, b| a.clip_rect == b.clip_rect).enumerate() {
        let clip = run[0].clip_rect.intersect(slide.ctx.content_rect());
        let (x, y, width, height) =
            (clip.left(), clip.top(), clip.width().max(0.0), clip.height().max(0.0));
        writeln!(
            out,
            r#"<clipPath id="c{index}"><rect x="{x}" y="{y}" width="{width}" height="{height}"/></clipPath><g clip-path="url(#c{index})">"#
        )?;
        run.iter().try_for_each(|clipped| write_shape(out, &clipped.shape))?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

/// A colour as the attributes for `fill` or `stroke`.
fn paint(what: &str, color: Color32) -> String {
    match color.to_srgba_unmultiplied() {
        [.., 0] => format!(r#"{what}="none""#),
        [r, g, b, 255] => format!(r##"{what}="#{r:02x}{g:02x}{b:02x}""##),
        [r, g, b, a] => format!(
            r##"{what}="#{r:02x}{g:02x}{b:02x}" {what}-opacity="{:.2}""##,
            f32::from(a) / 255.0
        ),
    }
}

fn style(fill: Color32, stroke: Stroke) -> String {
    let line = if stroke.is_empty() {
        String::new()
    } else {
        format!(r#" {} stroke-width="{}""#, paint("stroke", stroke.color), stroke.width)
    };
    paint("fill", fill) + &line
}

fn solid(stroke: &PathStroke) -> Stroke {
    if let ColorMode::Solid(color) = stroke.color {
        Stroke::new(stroke.width, color)
    } else {
        Stroke::NONE
    }
}

fn points(points: &[Pos2]) -> String {
    crate::game::print::joined(
        points.iter().map(|point| format!("{:.1} {:.1}", point.x, point.y)),
        " ",
    )
}

fn write_shape(out: &mut String, shape: &Shape) -> fmt::Result {
    let mut path = |data: String, fill, stroke| {
        writeln!(out, r#"<path d="M{data}" {}/>"#, style(fill, stroke))
    };
    match shape {
        Shape::LineSegment { points: ends, stroke } => {
            path(points(ends), Color32::TRANSPARENT, *stroke)
        }
        Shape::Path(line) if !line.points.is_empty() => path(
            points(&line.points) + if line.closed { "Z" } else { "" },
            line.fill,
            solid(&line.stroke),
        ),
        Shape::QuadraticBezier(curve) => path(
            format!("{}Q{}", points(&curve.points[..1]), points(&curve.points[1..])),
            curve.fill,
            solid(&curve.stroke),
        ),
        Shape::Circle(circle) => writeln!(
            out,
            r#"<circle cx="{}" cy="{}" r="{}" {}/>"#,
            circle.center.x,
            circle.center.y,
            circle.radius,
            style(circle.fill, circle.stroke)
        ),
        Shape::Rect(shape) => {
            let outward = match shape.stroke_kind {
                StrokeKind::Inside => -0.5,
                StrokeKind::Middle => 0.0,
                StrokeKind::Outside => 0.5,
            };
            let rect = shape.rect.expand(outward * shape.stroke.width);
            let (x, y, width, height) =
                (rect.left(), rect.top(), rect.width().max(0.0), rect.height().max(0.0));
            let radius = f32::from(shape.corner_radius.nw).min(width.min(height) / 2.0);
            writeln!(
                out,
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {}/>"#,
                style(shape.fill, shape.stroke)
            )
        }
        Shape::Vec(shapes) => shapes.iter().try_for_each(|shape| write_shape(out, shape)),
        Shape::Mesh(mesh) => write_mesh(out, mesh),
        Shape::Text(text) => write_text(out, text),
        _ => Ok(()),
    }
}

/// One path for each colour, so that no seam shows between triangles. Ours never overlap.
fn write_mesh(out: &mut String, mesh: &Mesh) -> fmt::Result {
    let mut by_color = std::collections::BTreeMap::<String, String>::new();
    for corners in mesh.triangles() {
        let corners = corners.map(|index| mesh.vertices[index as usize]);
        write!(
            by_color.entry(paint("fill", corners[0].color)).or_default(),
            "M{}Z",
            points(&corners.map(|corner| corner.pos))
        )?;
    }
    by_color.iter().try_for_each(|(fill, data)| {
        writeln!(out, r#"<path d="{data}" {fill} shape-rendering="crispEdges"/>"#)
    })
}

/// Our labels have one font and one colour each.
fn write_text(out: &mut String, text: &TextShape) -> fmt::Result {
    let Some(format) = text.galley.job.sections.first().map(|section| &section.format) else {
        return Ok(());
    };
    let own = Some(format.color).filter(|&color| color != Color32::PLACEHOLDER);
    let fill = paint(
        "fill",
        text.override_text_color
            .or(own)
            .unwrap_or(text.fallback_color)
            .gamma_multiply(text.opacity_factor),
    );
    let family =
        if format.font_id.family == FontFamily::Monospace { "monospace" } else { SANS_SERIF };
    let weight = if matches!(format.font_id.family, FontFamily::Name(_)) { 600 } else { 400 };
    let font = format!(r#"font-family="{family}" font-weight="{weight}""#);
    for row in &text.galley.rows {
        let Some(first) = row.glyphs.first() else { continue };
        let at = text.pos + row.pos.to_vec2() + first.pos.to_vec2();
        // XML has no way to write control characters or these two.
        let words: String = row
            .glyphs
            .iter()
            .map(|glyph| glyph.chr)
            .filter(|&c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}'))
            .collect();
        let words = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        writeln!(
            out,
            r#"<text x="{:.1}" y="{:.1}" {font} font-size="{}" {fill}>{words}</text>"#,
            at.x, at.y, format.font_id.size
        )?;
    }
    Ok(())
}
