// @run@ rustc --edition 2021 -O solution.rs && ./solution
// @windows@
//   rustc --edition 2021 -O solution.rs
//   .\solution.exe
#![allow(warnings)]
use std::{cmp::*, collections::*};
pub struct Solution;
fn can_i_win(_: i32, _: i32) -> bool { unimplemented!("can_i_win") }
mod solution {
use super::*;

// ===== @paste@ =====


// ===== @rest@ =====
trait PlainFunction { fn can_i_win(m: i32, t: i32) -> bool { can_i_win(m, t) } }
impl PlainFunction for Solution {}
pub fn ask(m: i32, t: i32) -> bool { Solution::can_i_win(m, t) }
}

fn main() {
    let (last_max, last_total) = (12, 80);
    println!("# can-i-win: max 1 to {last_max}, total 0 to {last_total}");
    println!("max,total,answer");
    for m in 1..=last_max {
        for t in 0..=last_total {
            match std::panic::catch_unwind(|| solution::ask(m, t)) {
                Ok(answer) => println!("{m},{t},{answer}"),
                Err(panic) => {
                    let literal = panic.downcast_ref().copied().unwrap_or("panic");
                    let cause = panic.downcast_ref().map_or(literal, String::as_str);
                    println!("{m},{t},threw {cause}");
                }
            }
        }
    }
}
