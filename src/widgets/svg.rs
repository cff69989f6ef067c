//! Draws with the window's widgets off screen, and writes the shapes as SVG. Text stays text.

use std::{collections::BTreeMap, fmt::Display};

use egui::{
    Color32, Context, FontFamily, Galley, Mesh, Pos2, RawInput, Rect, Shape, Stroke, StrokeKind,
    TextFormat, Theme, Ui, Vec2,
    epaint::{ClippedShape, ColorMode, PathStroke, RectShape, TextShape},
};
use quick_xml::{
    Writer,
    events::{BytesEnd, BytesStart, BytesText, Event},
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
    let Vec2 { x: width, y: height } = picture.size;
    let mut out = Svg(Writer::new(Vec::new()));
    out.open(
        Tag::new("svg")
            .with("xmlns", "http://www.w3.org/2000/svg")
            .with("width", width)
            .with("height", height)
            .with("viewBox", format!("0 0 {width} {height}"))
            .with("xml:lang", Language::current().tag())
            .with("xml:space", "preserve"),
    );
    let whole = Rect::from_min_size(Pos2::ZERO, picture.size);
    for (index, run) in picture.shapes.chunk_by(|a, b| a.clip_rect == b.clip_rect).enumerate() {
        out.open(Tag::new("clipPath").with("id", format!("{id}{index}")));
        out.add(Tag::rect(run[0].clip_rect.intersect(whole)));
        out.close("clipPath");
        out.open(Tag::new("g").with("clip-path", format!("url(#{id}{index})")));
        for clipped in run {
            out.add_shape(&clipped.shape);
        }
        out.close("g");
    }
    out.close("svg");
    String::from_utf8(out.0.into_inner()).expect("it was written from strings")
}

/// An element's name and attributes.
struct Tag(BytesStart<'static>);

impl Tag {
    fn new(name: &'static str) -> Self {
        Self(BytesStart::new(name))
    }

    fn rect(rect: Rect) -> Self {
        let corner = Self::new("rect").with("x", rect.left()).with("y", rect.top());
        corner.with("width", rect.width().max(0.0)).with("height", rect.height().max(0.0))
    }

    fn path(data: impl Display) -> Self {
        Self::new("path").with("d", data)
    }

    fn with(mut self, name: &str, value: impl Display) -> Self {
        self.0.push_attribute((name, value.to_string().as_str()));
        self
    }

    /// `what` is `fill` or `stroke`.
    fn painted(self, what: &str, color: Color32) -> Self {
        let [r, g, b, alpha] = color.to_srgba_unmultiplied();
        if alpha == 0 {
            return self.with(what, "none");
        }
        let solid = self.with(what, format!("#{r:02x}{g:02x}{b:02x}"));
        if alpha == u8::MAX {
            return solid;
        }
        solid.with(&format!("{what}-opacity"), format!("{:.2}", f32::from(alpha) / 255.0))
    }

    fn styled(self, fill: Color32, stroke: Stroke) -> Self {
        let filled = self.painted("fill", fill);
        if stroke.is_empty() {
            return filled;
        }
        filled.painted("stroke", stroke.color).with("stroke-width", stroke.width)
    }

    fn in_font(self, text: &TextShape, format: &TextFormat) -> Self {
        let color = match text.override_text_color {
            Some(color) => color,
            None if format.color == Color32::PLACEHOLDER => text.fallback_color,
            None => format.color,
        };
        let is_bold = matches!(format.font_id.family, FontFamily::Name(_));
        self.with("font-weight", if is_bold { 600 } else { 400 })
            .with("font-size", format.font_id.size)
            .painted("fill", color.gamma_multiply(text.opacity_factor))
    }
}

struct Svg(Writer<Vec<u8>>);

impl Svg {
    fn write(&mut self, event: Event<'_>) {
        self.0.write_event(event).expect("writing to memory cannot fail");
    }

    fn open(&mut self, tag: Tag) {
        self.write(Event::Start(tag.0));
    }

    fn close(&mut self, name: &str) {
        self.write(Event::End(BytesEnd::new(name)));
    }

    /// An element with nothing in it, on a line of its own.
    fn add(&mut self, tag: Tag) {
        self.write(Event::Empty(tag.0));
        self.add_words("\n");
    }

    fn add_words(&mut self, words: &str) {
        self.write(Event::Text(BytesText::new(words)));
    }

    fn add_shape(&mut self, shape: &Shape) {
        match shape {
            Shape::LineSegment { points: ends, stroke } => {
                let path = Tag::path(format!("M{}", points(ends)));
                self.add(path.styled(Color32::TRANSPARENT, *stroke));
            }
            Shape::Path(line) if !line.points.is_empty() => {
                let end = if line.closed { "Z" } else { "" };
                let path = Tag::path(format!("M{}{end}", points(&line.points)));
                self.add(path.styled(line.fill, solid(&line.stroke)));
            }
            Shape::Circle(circle) => {
                let Pos2 { x, y } = circle.center;
                let tag = Tag::new("circle").with("cx", x).with("cy", y).with("r", circle.radius);
                self.add(tag.styled(circle.fill, circle.stroke));
            }
            Shape::Rect(rect) => self.add_rect(rect),
            Shape::Vec(shapes) => {
                for shape in shapes {
                    self.add_shape(shape);
                }
            }
            Shape::Mesh(mesh) => self.add_mesh(mesh),
            Shape::Text(text) => self.add_text(text),
            _ => {}
        }
    }

    fn add_rect(&mut self, shape: &RectShape) {
        // SVG always centres a stroke on the edge, so the edge is moved.
        let outward = match shape.stroke_kind {
            StrokeKind::Inside => -0.5,
            StrokeKind::Middle => 0.0,
            StrokeKind::Outside => 0.5,
        };
        let rect = shape.rect.expand(outward * shape.stroke.width);
        let shorter_side = rect.size().min_elem().max(0.0);
        let radius = f32::from(shape.corner_radius.nw).min(shorter_side / 2.0);
        self.add(Tag::rect(rect).with("rx", radius).styled(shape.fill, shape.stroke));
    }

    /// One path for each colour, so that no seam shows between triangles. Ours never overlap.
    fn add_mesh(&mut self, mesh: &Mesh) {
        let mut data_by_color = BTreeMap::<[u8; 4], String>::new();
        for indices in mesh.triangles() {
            let corners = indices.map(|index| mesh.vertices[index as usize]);
            let data = data_by_color.entry(corners[0].color.to_array()).or_default();
            data.extend(["M", &points(&corners.map(|corner| corner.pos)), "Z"]);
        }
        for ([r, g, b, a], data) in data_by_color {
            let color = Color32::from_rgba_premultiplied(r, g, b, a);
            // Only grid lines are translucent. Snapped to whole pixels, many of them would vanish.
            let edges = if color.is_opaque() { "crispEdges" } else { "auto" };
            self.add(Tag::path(data).painted("fill", color).with("shape-rendering", edges));
        }
    }

    fn add_text(&mut self, text: &TextShape) {
        let sections = &text.galley.job.sections;
        for (row, letters) in text.galley.rows.iter().zip(letters_by_row(&text.galley)) {
            let (Some(glyph), Some(first)) = (row.glyphs.first(), letters.first()) else {
                continue;
            };
            let Pos2 { x, y } = text.pos + row.pos.to_vec2() + glyph.pos.to_vec2();
            let format = &sections[first.section].format;
            let is_code = format.font_id.family == FontFamily::Monospace;
            let mut tag = Tag::new("text")
                .with("x", format!("{x:.1}"))
                .with("y", format!("{y:.1}"))
                .with("font-family", if is_code { "monospace" } else { SANS_SERIF })
                .in_font(text, format);
            if text.angle != 0.0 {
                let Pos2 { x, y } = text.pos;
                let degrees = text.angle.to_degrees();
                tag = tag.with("transform", format!("rotate({degrees:.0} {x:.1} {y:.1})"));
            }
            self.open(tag);
            let is_same_font = |a: &Letter, b: &Letter| {
                a.section == b.section && is_chinese(a.character) == is_chinese(b.character)
            };
            for run in letters.chunk_by(is_same_font) {
                self.add_run(text, run, first.section);
            }
            self.close("text");
            self.add_words("\n");
        }
    }

    /// Letters of one font, within a row whose own is that of `row_section`.
    fn add_run(&mut self, text: &TextShape, run: &[Letter], row_section: usize) {
        let words = writable(run.iter().map(|letter| letter.character));
        let Letter { character, section } = run[0];
        if section == row_section && !is_chinese(character) {
            self.add_words(&words);
            return;
        }
        let mut span = Tag::new("tspan").in_font(text, &text.galley.job.sections[section].format);
        // A viewer that has to look for a font by itself may pay no heed to the weight.
        if is_chinese(character) {
            span = span.with("font-family", CHINESE);
        }
        self.open(span);
        self.add_words(&words);
        self.close("tspan");
    }
}

#[derive(Clone, Copy)]
struct Letter {
    character: char,
    /// The index of its section, which has its font.
    section: usize,
}

/// They are taken from the label's own text, since the glyphs of right-to-left text do not hold each
/// character once and in order. Such text is right only in a label of one row.
fn letters_by_row(galley: &Galley) -> Vec<Vec<Letter>> {
    let mut letters = Vec::new();
    for (section, part) in galley.job.sections.iter().enumerate() {
        let words = &galley.job.text[part.byte_range.start.0..part.byte_range.end.0];
        letters.extend(words.chars().map(|character| Letter { character, section }));
    }
    letters.retain(|letter| letter.character != '\n');
    if galley.rows.len() == 1 && !galley.elided {
        return vec![letters];
    }

    let mut rest = letters.into_iter();
    let mut rows: Vec<Vec<Letter>> = Vec::new();
    for row in &galley.rows {
        rows.push(rest.by_ref().take(row.glyphs.len()).collect());
    }
    if galley.elided
        && let Some(last) = rows.last_mut().and_then(|row| row.last_mut())
    {
        last.character = '…';
    }
    rows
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

/// Its characters, its punctuation and its full-width forms.
pub fn is_chinese(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}

/// XML has no way to write control characters, or the two that are no characters.
pub fn writable(characters: impl Iterator<Item = char>) -> String {
    characters.filter(|&c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}')).collect()
}
