//! The size that the window opens with.

use can_i_win::{
    gui::placement::{SMALLEST, USUAL, fitting, screen_size},
    state::WindowSize,
};
use winit::dpi::PhysicalSize;

#[test]
fn the_window_leaves_room_on_every_screen() {
    let window_size = |size, maximized| WindowSize { size, maximized };
    for (saved, screen, expected) in [
        (None, [1920, 1080], window_size(USUAL, false)),
        (None, [1366, 768], window_size([1280, 624], true)),
        (None, [960, 540], window_size([880, 396], true)),
        (Some(window_size([1000, 600], false)), [1366, 768], window_size([1000, 600], false)),
        (Some(window_size([1800, 900], false)), [1024, 768], window_size([944, 624], false)),
        (Some(window_size([0, 0], true)), [1920, 1080], window_size(SMALLEST, true)),
    ] {
        assert_eq!(fitting(saved, screen), expected);
    }
}

#[test]
fn a_window_that_fits_waylands_screen_at_125_percent_keeps_its_size() {
    let saved = WindowSize { size: [1280, 720], maximized: false };
    let pixels = PhysicalSize::new(1920, 1080);
    assert_eq!(fitting(Some(saved), screen_size(pixels, 2.0, true)), saved);
    assert_eq!(screen_size(pixels, 2.0, false), [960, 540]);
}
