//! Draws with the window's widgets off screen, and writes the shapes as SVG. Text stays text.

use std::{
    collections::BTreeMap,
    fmt::{self, Write},
};

use egui::{
    Color32, Context, FontFamily, Mesh, Pos2, RawInput, Rect, Shape, Stroke, StrokeKind, Theme, Ui,
    Vec2,
    epaint::{ClippedShape, ColorMode, PathStroke, RectShape, TextShape},
};

use super::theme::{self, Medium};
use crate::{game::print::joined, text::Language};

/// Chinese fonts are named, or a viewer might take Chinese characters from a Japanese one.
pub const SANS_SERIF: &str = "Inter, Helvetica, Arial, Noto Sans CJK SC, Noto Sans SC, PingFang SC, Microsoft YaHei, sans-serif";
const CHINESE: &str = "Noto Sans CJK SC, Noto Sans SC, PingFang SC, Microsoft YaHei, sans-serif";

/// How many pixels of a PNG make one point.
pub const SCALE: f32 = 2.5;

pub struct Picture {
    size: Vec2,
    shapes: Vec<ClippedShape>,
}

impl Picture {
    pub fn draw(size: Vec2, theme: Theme, medium: Medium, draw: impl Fn(&mut Ui)) -> Self {
        let ctx = Context::default();
        theme::install_fonts(&ctx);
        theme::apply(&ctx, medium);
        ctx.set_theme(theme);
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, size));
        let mut input = RawInput { screen_rect, ..RawInput::default() };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(SCALE);

        // A plot measures its axes in one frame, and uses that in the next.
        let mut shapes = Vec::new();
        for _ in 0..2 {
            let mut frame = ctx.run_ui(input.clone(), &draw);
            // egui insists that textures are dealt with, even where nothing is painted from them.
            frame.textures_delta.clear();
            shapes = frame.shapes;
        }
        Self { size, shapes }
    }
}

/// Its ids begin with `id`, which must differ between the pictures of one document.
pub fn svg(picture: &Picture, id: &str) -> String {
    let mut out = String::new();
    // Writing to a string cannot fail.
    let _ = write_picture(&mut out, picture, id);
    out
}

fn write_picture(out: &mut String, picture: &Picture, id: &str) -> fmt::Result {
    let Vec2 { x: width, y: height } = picture.size;
    let language = Language::current().tag();
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" xml:lang="{language}" xml:space="preserve">"#
    )?;
    let whole = Rect::from_min_size(Pos2::ZERO, picture.size);
    for (index, run) in picture.shapes.chunk_by(|a, b| a.clip_rect == b.clip_rect).enumerate() {
        let clip = rect_attributes(run[0].clip_rect.intersect(whole));
        writeln!(
            out,
            r#"<clipPath id="{id}{index}"><rect {clip}/></clipPath><g clip-path="url(#{id}{index})">"#
        )?;
        for clipped in run {
            write_shape(out, &clipped.shape)?;
        }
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
    joined(points.iter().map(|point| format!("{:.1} {:.1}", point.x, point.y)), " ")
}

fn rect_attributes(rect: Rect) -> String {
    let Pos2 { x, y } = rect.min;
    let width = rect.width().max(0.0);
    let height = rect.height().max(0.0);
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
}

fn write_shape(out: &mut String, shape: &Shape) -> fmt::Result {
    match shape {
        Shape::LineSegment { points: ends, stroke } => {
            write_path(out, &points(ends), Color32::TRANSPARENT, *stroke)
        }
        Shape::Path(line) if !line.points.is_empty() => {
            let data = points(&line.points) + if line.closed { "Z" } else { "" };
            write_path(out, &data, line.fill, solid(&line.stroke))
        }
        Shape::QuadraticBezier(curve) => {
            let data = format!("{}Q{}", points(&curve.points[..1]), points(&curve.points[1..]));
            write_path(out, &data, curve.fill, solid(&curve.stroke))
        }
        Shape::Circle(circle) => {
            let Pos2 { x, y } = circle.center;
            let style = style(circle.fill, circle.stroke);
            writeln!(out, r#"<circle cx="{x}" cy="{y}" r="{}" {style}/>"#, circle.radius)
        }
        Shape::Rect(rect) => write_rect(out, rect),
        Shape::Vec(shapes) => {
            for shape in shapes {
                write_shape(out, shape)?;
            }
            Ok(())
        }
        Shape::Mesh(mesh) => write_mesh(out, mesh),
        Shape::Text(text) => write_text(out, text),
        _ => Ok(()),
    }
}

fn write_path(out: &mut String, data: &str, fill: Color32, stroke: Stroke) -> fmt::Result {
    writeln!(out, r#"<path d="M{data}" {}/>"#, style(fill, stroke))
}

fn write_rect(out: &mut String, shape: &RectShape) -> fmt::Result {
    // SVG always centres a stroke on the edge, so the edge is moved.
    let outward = match shape.stroke_kind {
        StrokeKind::Inside => -0.5,
        StrokeKind::Middle => 0.0,
        StrokeKind::Outside => 0.5,
    };
    let rect = shape.rect.expand(outward * shape.stroke.width);
    let shorter_side = rect.size().min_elem().max(0.0);
    let radius = f32::from(shape.corner_radius.nw).min(shorter_side / 2.0);
    let style = style(shape.fill, shape.stroke);
    writeln!(out, r#"<rect {} rx="{radius}" {style}/>"#, rect_attributes(rect))
}

/// One path for each colour, so that no seam shows between triangles. Ours never overlap.
fn write_mesh(out: &mut String, mesh: &Mesh) -> fmt::Result {
    let mut data_by_fill = BTreeMap::<String, String>::new();
    for indices in mesh.triangles() {
        let corners = indices.map(|index| mesh.vertices[index as usize]);
        let data = data_by_fill.entry(paint("fill", corners[0].color)).or_default();
        write!(data, "M{}Z", points(&corners.map(|corner| corner.pos)))?;
    }
    for (fill, data) in data_by_fill {
        // Only grid lines are translucent. Snapped to whole pixels, many of them would vanish.
        let edges = if fill.contains("opacity") { "auto" } else { "crispEdges" };
        writeln!(out, r#"<path d="{data}" {fill} shape-rendering="{edges}"/>"#)?;
    }
    Ok(())
}

/// Our labels have one font and one colour each.
fn write_text(out: &mut String, text: &TextShape) -> fmt::Result {
    let Some(section) = text.galley.job.sections.first() else { return Ok(()) };
    let format = &section.format;
    let color = match text.override_text_color {
        Some(color) => color,
        None if format.color == Color32::PLACEHOLDER => text.fallback_color,
        None => format.color,
    };
    let fill = paint("fill", color.gamma_multiply(text.opacity_factor));
    let family =
        if format.font_id.family == FontFamily::Monospace { "monospace" } else { SANS_SERIF };
    let weight = if matches!(format.font_id.family, FontFamily::Name(_)) { 600 } else { 400 };
    let size = format.font_id.size;
    let mut font = format!(r#"font-family="{family}" font-weight="{weight}" font-size="{size}""#);
    if text.angle != 0.0 {
        let Pos2 { x, y } = text.pos;
        write!(font, r#" transform="rotate({:.0} {x:.1} {y:.1})""#, text.angle.to_degrees())?;
    }
    for row in &text.galley.rows {
        let Some(first) = row.glyphs.first() else { continue };
        let Pos2 { x, y } = text.pos + row.pos.to_vec2() + first.pos.to_vec2();
        write!(out, r#"<text x="{x:.1}" y="{y:.1}" {font} {fill}>"#)?;
        for run in row.glyphs.chunk_by(|a, b| is_chinese(a.chr) == is_chinese(b.chr)) {
            let words = escaped(run.iter().map(|glyph| glyph.chr));
            // A viewer that has to look for a font by itself may pay no heed to the weight.
            if is_chinese(run[0].chr) {
                write!(out, r#"<tspan font-family="{CHINESE}">{words}</tspan>"#)?;
            } else {
                write!(out, "{words}")?;
            }
        }
        writeln!(out, "</text>")?;
    }
    Ok(())
}

/// Its characters, its punctuation and its full-width forms.
fn is_chinese(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}

pub fn escaped(characters: impl Iterator<Item = char>) -> String {
    // XML has no way to write control characters or these two.
    let text: String =
        characters.filter(|&c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}')).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
