//! The harness has no system fonts, and fails on any character that the bundled ones lack.

use can_i_win::{
    document::ViewId, lessons::LESSONS, text::Language, views::common::request::Request,
};
use egui::{FontFamily, FontId, Key};
use strum::VariantArray;

use super::Window;

#[test]
fn the_bundled_fonts_have_all_our_chinese_and_a_teachers_own() {
    let window = Window::open("4/8", ViewId::Explore);
    let texts = [
        include_str!("../../../assets/text/zh.ftl"),
        LESSONS[0].chinese,
        LESSONS[1].chinese,
        "鑫淼同学，请琢磨博弈的窍门！",
    ];
    for family in [FontFamily::Proportional, FontFamily::Monospace, FontFamily::Name("bold".into())]
    {
        let font = FontId::new(14.0, family);
        let mut wide = texts.iter().flat_map(|text| text.chars()).filter(|&c| c >= '\u{3000}');
        assert_eq!(
            window.0.ctx.fonts_mut(|fonts| wide.find(|&c| !fonts.has_glyph(&font, c))),
            None
        );
    }
}

#[test]
fn the_language_is_chosen_under_settings_and_a_lesson_follows_it() {
    let mut window = Window::open("15/100", ViewId::Explore);
    window.request(Request::TeachLesson("playground".into()));
    window.click("Settings");
    window.click("简体中文");
    window.sees("谁报到 21 谁赢");
    window.request(Request::EndLesson);
    assert_eq!(window.state().session().prefs.language, Some(Language::Zh));
    window.sees("先手必胜，共 13 步");
    for (&view, text) in ViewId::VARIANTS.iter().zip([
        "最佳走法",
        "轮到你",
        "所有回应",
        "连赢三次就过关",
        "调用树",
        "获取文件",
    ]) {
        window.request(Request::Open(view));
        window.press(Key::PageDown);
        window.sees(text);
    }
    window.change(|session| session.set_language(None));
    window.sees("Get the file");
}
