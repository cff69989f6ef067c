//! Colours and type. Blue always means the first player, orange the second, and grey nobody.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Id, Margin,
    Spacing, Stroke, Style, TextStyle, Theme, Ui, Visuals, vec2,
};

use crate::game::{Player, Winner};

/// What a picture is drawn for. The last two need more contrast.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Screen,
    Projector,
    Paper,
}

/// One player's colours.
#[derive(Clone, Copy)]
pub struct Hue {
    pub solid: Color32,
    /// For text on `solid`.
    pub on_solid: Color32,
    /// A wash that ordinary text can stand on.
    pub pale: Color32,
    /// For text on a panel.
    pub text: Color32,
    /// The two ends of a scale, whose middle is `solid`.
    pub scale: [Color32; 2],
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub page: Color32,
    pub panel: Color32,
    pub border: Color32,
    pub ink: Color32,
    pub muted: Color32,
    /// Behind what is hovered or chosen, and for games that nobody wins.
    pub wash: Color32,
    /// The lines over what is not computed.
    pub hatching: Color32,
    pub error: Color32,
    pub right: Color32,
    /// For a result that is neither right nor wrong.
    pub incomplete: Color32,
    pub first: Hue,
    pub second: Hue,
    /// For what is about a game and neither player, such as what it costs the search.
    pub difficulty: Hue,
}

const fn rgb(hex: u32) -> Color32 {
    let [_, r, g, b] = hex.to_be_bytes();
    Color32::from_rgb(r, g, b)
}

#[allow(clippy::unreadable_literal, reason = "colours are read as RRGGBB")]
const LIGHT: Palette = Palette {
    page: rgb(0xf3f4f6),
    panel: rgb(0xffffff),
    border: rgb(0xd7dbe2),
    ink: rgb(0x1a202c),
    muted: rgb(0x5c6778),
    wash: rgb(0xe3e5ea),
    hatching: rgb(0xb8bec8),
    error: rgb(0xb3261e),
    right: rgb(0x17753d),
    incomplete: rgb(0x8333b8),
    first: Hue {
        solid: rgb(0x2261b8),
        on_solid: rgb(0xffffff),
        pale: rgb(0xdfeafb),
        text: rgb(0x2261b8),
        scale: [rgb(0xc2dafb), rgb(0x061d47)],
    },
    second: Hue {
        solid: rgb(0xf29e3d),
        on_solid: rgb(0x1a202c),
        pale: rgb(0xfdecd5),
        text: rgb(0xa85700),
        scale: [rgb(0xffe3bb), rgb(0x6e2f00)],
    },
    difficulty: Hue {
        solid: rgb(0x45a877),
        on_solid: rgb(0x1a202c),
        pale: rgb(0xd5ecd6),
        text: rgb(0x17753d),
        scale: [rgb(0xd5ecd6), rgb(0x0b2224)],
    },
};

#[allow(clippy::unreadable_literal, reason = "colours are read as RRGGBB")]
const DARK: Palette = Palette {
    page: rgb(0x11141a),
    panel: rgb(0x1b2029),
    border: rgb(0x39424f),
    ink: rgb(0xeaedf2),
    muted: rgb(0xa0aaba),
    wash: rgb(0x313845),
    hatching: rgb(0x717c8d),
    error: rgb(0xff8a80),
    right: rgb(0x6fd895),
    incomplete: rgb(0xd9a6ff),
    first: Hue {
        solid: rgb(0x3070d0),
        on_solid: rgb(0xffffff),
        pale: rgb(0x1d3152),
        text: rgb(0x7db0f7),
        scale: [rgb(0x1a3f80), rgb(0xd6e7ff)],
    },
    second: Hue {
        solid: rgb(0xf2a54a),
        on_solid: rgb(0x1a202c),
        pale: rgb(0x44321b),
        text: rgb(0xf5b160),
        scale: [rgb(0x8a4a08), rgb(0xffecd0)],
    },
    difficulty: Hue {
        solid: rgb(0x3fa874),
        on_solid: rgb(0x1a202c),
        pale: rgb(0x1d4534),
        text: rgb(0x6fd895),
        scale: [rgb(0x1d4534), rgb(0xf0fbe8)],
    },
};

impl Palette {
    fn new(theme: Theme, medium: Medium) -> Self {
        let is_dark = theme == Theme::Dark;
        let base = if is_dark { DARK } else { LIGHT };
        if medium == Medium::Screen {
            return base;
        }
        let ink = if is_dark { Color32::WHITE } else { Color32::BLACK };
        let panel = if is_dark { Color32::BLACK } else { Color32::WHITE };
        Self {
            ink,
            panel,
            page: panel,
            muted: ink.lerp_to_gamma(panel, 0.16),
            hatching: ink.lerp_to_gamma(panel, 0.42),
            border: ink.lerp_to_gamma(panel, 0.5),
            ..base
        }
    }

    pub fn of(ui: &Ui) -> Self {
        let theme = Theme::from_dark_mode(ui.visuals().dark_mode);
        Self::new(theme, medium(ui.ctx()).unwrap_or(Medium::Screen))
    }

    pub fn hue(&self, player: Player) -> Hue {
        if player == Player::First { self.first } else { self.second }
    }

    pub fn solid(&self, winner: Winner) -> Color32 {
        winner.player().map_or(self.wash, |player| self.hue(player).solid)
    }

    pub fn text(&self, winner: Winner) -> Color32 {
        winner.player().map_or(self.muted, |player| self.hue(player).text)
    }

    /// A pale form of a colour, which ordinary text can stand on.
    pub fn wash_of(&self, color: Color32) -> Color32 {
        color.lerp_to_gamma(self.panel, 0.92)
    }

    /// A colour that has stepped back, so that others stand out.
    pub fn faded(&self, color: Color32) -> Color32 {
        color.lerp_to_gamma(self.panel, 0.74)
    }
}

/// Shapes tell the players apart where colour cannot: the first's are square, the second's round.
pub fn corners(player: Player, size: f32) -> f32 {
    if player == Player::First { 3.0 } else { size / 2.0 }
}

/// The steps of type, in points. Text that is fitted to its room starts from one of them.
pub mod type_size {
    /// The sign that a button opens a menu.
    pub const ARROW: f32 = 8.0;
    pub const TINY: f32 = 11.0;
    pub const NOTE: f32 = 12.0;
    pub const CODE: f32 = 12.5;
    pub const SMALL: f32 = 13.0;
    pub const BODY: f32 = 14.0;
    /// A sentence that is the point of its panel.
    pub const LEAD: f32 = 15.0;
    pub const LARGE: f32 = 16.0;
    pub const SUBHEADING: f32 = 17.0;
    pub const HEADING: f32 = 18.0;
    pub const TITLE: f32 = 20.0;
    /// For a class to read from the back row.
    pub const DISPLAY: f32 = 22.0;
    /// The verdict, which is the largest sentence on screen.
    pub const HEADLINE: f32 = 27.0;
    /// One sign that stands for a hidden answer.
    pub const HUGE: f32 = 48.0;
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn mono(size: f32) -> FontId {
    FontId::monospace(size)
}

pub fn install_fonts(ctx: &Context) {
    ctx.set_fonts(fonts());
}

pub fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    macro_rules! face {
        ($name:literal) => {{
            let bytes = include_bytes!(concat!("../../assets/fonts/", $name, ".otf"));
            fonts.font_data.insert($name.to_owned(), Arc::new(FontData::from_static(bytes)));
            $name.to_owned()
        }};
    }
    let regular = [face!("Inter-Regular"), face!("NotoSansSC-Regular")];
    let strong = [face!("Inter-SemiBold"), face!("NotoSansSC-Bold")];
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    fonts.families.insert(FontFamily::Proportional, [&regular[..], &fallbacks].concat());
    fonts.families.insert(bold(0.0).family, [&strong[..], &fallbacks].concat());
    fonts.families.entry(FontFamily::Monospace).or_default().extend(regular);
    fonts
}

/// `None` until the styles have been applied.
fn medium(ctx: &Context) -> Option<Medium> {
    ctx.data(|data| data.get_temp(Id::unique("medium")))
}

/// The size for small print that a class must read too. On a projector of 1366 × 768 that is 20 pixels.
pub fn legible(ui: &Ui, size: f32) -> f32 {
    if medium(ui.ctx()) == Some(Medium::Projector) { size.max(type_size::LARGE) } else { size }
}

/// Styles both themes, unless they are styled this way already.
pub fn apply(ctx: &Context, wanted: Medium) {
    match medium(ctx) {
        // At the start, and until the desktop says otherwise.
        None => ctx.options_mut(|options| options.fallback_theme = Theme::Light),
        Some(applied) if applied == wanted => return,
        Some(_) => {}
    }
    ctx.data_mut(|data| data.insert_temp(Id::unique("medium"), wanted));
    for theme in [Theme::Light, Theme::Dark] {
        let palette = Palette::new(theme, wanted);
        ctx.style_mut_of(theme, |style| restyle(style, &palette));
    }
}

fn restyle(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Small, regular(type_size::NOTE)),
        (TextStyle::Body, regular(type_size::BODY)),
        (TextStyle::Button, regular(type_size::BODY)),
        (TextStyle::Heading, bold(type_size::HEADING)),
        (TextStyle::Monospace, mono(type_size::CODE)),
    ]);
    style.interaction.selectable_labels = false;
    set_spacing(&mut style.spacing);
    set_visuals(&mut style.visuals, palette);
}

fn set_spacing(spacing: &mut Spacing) {
    spacing.item_spacing = vec2(6.0, 6.0);
    spacing.button_padding = vec2(11.0, 4.0);
    spacing.interact_size = vec2(28.0, 28.0);
    spacing.icon_width = 17.0;
    spacing.icon_width_inner = 10.0;
    spacing.icon_spacing = 7.0;
    spacing.menu_margin = Margin::same(12);
    spacing.window_margin = Margin::same(20);
    spacing.tooltip_width = 360.0;
    spacing.extra_text_line_spacing = 2.0;
}

fn set_visuals(visuals: &mut Visuals, palette: &Palette) {
    let border = Stroke::new(1.0, palette.border);
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.panel;
    visuals.extreme_bg_color = palette.panel;
    visuals.faint_bg_color = palette.page;
    visuals.window_stroke = border;
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.menu_corner_radius = CornerRadius::same(10);
    visuals.weak_text_color = Some(palette.muted);
    visuals.error_fg_color = palette.error;
    visuals.selection.bg_fill = palette.ink.lerp_to_gamma(palette.panel, 0.8);
    visuals.selection.stroke = Stroke::new(1.5, palette.ink);
    visuals.text_cursor.stroke.color = palette.ink;
    // A blinking cursor would keep the window repainting while nothing happens.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill, stroke) in [
        (&mut widgets.noninteractive, palette.panel, border),
        (&mut widgets.inactive, palette.panel, border),
        (&mut widgets.hovered, palette.page, Stroke::new(1.0, palette.muted)),
        (&mut widgets.active, palette.wash, Stroke::new(2.0, palette.ink)),
        (&mut widgets.open, palette.wash, border),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = stroke;
        widget.fg_stroke = Stroke::new(1.5, palette.ink);
        widget.corner_radius = CornerRadius::same(6);
        widget.expansion = 0.0;
    }
}
