// @run@
// @windows@
#![allow(warnings)]
use std::{cmp::*, collections::*};
pub struct Solution;
fn can_i_win(_: i32, _: i32) -> bool { unimplemented!("can_i_win") }
mod solution {
use super::*;
// @own-prints@
macro_rules! print { ($($parts:tt)*) => {{ format!($($parts)*); }} }
macro_rules! println { () => { () }; ($($parts:tt)*) => { print!($($parts)*) } }

// ===== @paste@ =====


// ===== @rest@ =====
trait PlainFunction { fn can_i_win(m: i32, t: i32) -> bool { can_i_win(m, t) } }
impl PlainFunction for Solution {}
pub fn ask(m: i32, t: i32) -> bool { Solution::can_i_win(m, t) }
}

fn answer(m: i32, t: i32) -> String {
    match std::panic::catch_unwind(|| solution::ask(m, t)) {
        Ok(answer) => answer.to_string(),
        Err(panic) => {
            let literal = panic.downcast_ref().copied().unwrap_or("panic");
            format!("threw {}", panic.downcast_ref().map_or(literal, String::as_str))
        }
    }
}

fn main() {
    let (last_max, last_total) = (12, 80);
    let large = [(18, 79), (18, 152), (18, 156), (20, 21), (20, 45), (20, 210)];
    let then = large.map(|(m, t)| format!("{m}/{t}")).join(" ");
    println!("# can-i-win: max 1 to {last_max}, total 0 to {last_total}, then {then}");
    println!("max,total,answer");

    let mut games = Vec::new();
    for m in 1..=last_max {
        games.extend((0..=last_total).map(|t| (m, t)));
    }
    games.extend(large);
    let (sender, answers) = std::sync::mpsc::channel();
    let asked = games.clone();
    // @stack@
    let runner = std::thread::Builder::new().stack_size(64 << 20);
    runner.spawn(move || asked.into_iter().try_for_each(|(m, t)| sender.send(answer(m, t))));
    for (m, t) in games {
        match answers.recv_timeout(std::time::Duration::from_secs(@seconds@)) {
            Ok(answer) => println!("{m},{t},{answer}"),
            Err(_) => return println!("{m},{t},timeout"),
        }
    }
}
