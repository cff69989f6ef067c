// @run@
// @windows@
#![allow(warnings, static_mut_refs)]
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

fn main() { print_answers::run() }

mod print_answers {
    use std::alloc::{GlobalAlloc, Layout, System};
    use std::io::{BufRead, BufReader};
    use std::process::{self, Command, Stdio};
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    use std::sync::mpsc::{self, RecvTimeoutError};
    use std::{env, panic, thread, time::Duration};

    const PILED_UP: i32 = 75;
    static BYTES_HELD: AtomicUsize = AtomicUsize::new(0);

    #[global_allocator]
    static COUNT_BYTES: CountBytes = CountBytes;
    struct CountBytes;
    unsafe impl GlobalAlloc for CountBytes {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            BYTES_HELD.fetch_add(layout.size(), Relaxed);
            System.alloc(layout)
        }
        unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
            BYTES_HELD.fetch_add(layout.size(), Relaxed);
            System.alloc_zeroed(layout)
        }
        unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
            BYTES_HELD.fetch_sub(layout.size(), Relaxed);
            System.dealloc(memory, layout)
        }
    }

    fn games() -> Vec<(i32, i32)> {
        let mut games = Vec::new();
        for m in 1..=12 {
            games.extend((0..=80).map(|t| (m, t)));
        }
        // @last-game@
        games.pop();
        games.extend([(18, 79), (18, 152), (18, 156), (20, 21), (20, 45), (20, 210), (12, 80)]);
        games
    }

    fn answer(m: i32, t: i32) -> String {
        match panic::catch_unwind(|| crate::solution::ask(m, t)) {
            Ok(answer) => answer.to_string(),
            Err(panic) => {
                let literal = panic.downcast_ref().copied().unwrap_or("panic");
                format!("threw {}", panic.downcast_ref().map_or(literal, String::as_str))
            }
        }
    }

    fn answer_the_games(first: usize) {
        let mut held_at_first = None;
        for &(m, t) in &games()[first..] {
            println!("\nthe answer is {}", answer(m, t));
            // @piled-up@
            let held = BYTES_HELD.load(Relaxed);
            if held > *held_at_first.get_or_insert(held) + (256 << 20) {
                process::exit(PILED_UP);
            }
        }
    }

    pub fn run() {
        if let Some(first) = env::args().nth(1) {
            // @stack@
            let runner = thread::Builder::new().stack_size(64 << 20);
            let runner = runner.spawn(move || answer_the_games(first.parse().unwrap()));
            return runner.unwrap().join().unwrap();
        }
        let plan = "@plan@";
        println!("# can-i-win: {plan}");
        println!("max,total,answer");
        let games = games();
        let mut next = 0;
        // @own-process@
        while next < games.len() {
            let mut command = Command::new(env::current_exe().unwrap());
            let mut child = command.arg(next.to_string()).stdout(Stdio::piped()).spawn().unwrap();
            let lines = BufReader::new(child.stdout.take().unwrap()).split(b'\n');
            let (sender, answers) = mpsc::channel();
            thread::spawn(move || {
                for line in lines.map_while(Result::ok) {
                    if let Some(answer) = String::from_utf8_lossy(&line).strip_prefix("the answer is ") {
                        sender.send(answer.to_owned());
                    }
                }
            });
            for &(m, t) in &games[next..] {
                match answers.recv_timeout(Duration::from_secs(@seconds@)) {
                    Ok(answer) => println!("{m},{t},{answer}"),
                    Err(RecvTimeoutError::Disconnected) => break,
                    Err(RecvTimeoutError::Timeout) => {
                        child.kill();
                        return println!("{m},{t},timeout");
                    }
                }
                next += 1;
            }
            let status = child.wait().unwrap();
            if status.code() != Some(PILED_UP) {
                process::exit(status.code().unwrap_or(1));
            }
        }
    }
}
