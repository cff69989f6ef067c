//! The Play tab. [`Play`] is a game, and [`Practice`] is one with a coach, from a dealt position.
//!
//! Both are played on the session's board. They have the computer, the layout of the page and the
//! explanation of a slip in common.

mod attempt;
mod computer;
mod exports;
mod game;
mod game_page;
mod hint;
mod ladder;
mod levels;
mod page;
mod practice;
mod practice_page;
mod review;
mod scene;
mod setup;
mod slip;
mod words;

pub use self::{
    attempt::{Attempt, Hint, Notes, Phase, Remark},
    computer::Computer,
    game::{BACK_TO_GAME, Play, SWAP_SIDES, TAKE_BACK},
    hint::Idea,
    page::GO_ON,
    practice::{HINT, PLAY_ON, Practice, SHOW_ME, TRY_AGAIN},
    scene::{Hints, Scene, Seat},
};
