//! What both benchmarks use.

use std::{fs, time::Duration};

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// The most memory that a process has held so far, in MiB. Only Linux tells.
pub fn peak_mib(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM"))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
}

/// Prints a figure beside its target.
pub fn report(what: &str, figure: &str, target: &str, met: bool) {
    println!("{what:<46} {figure:<44} {target:<18} {}", if met { "met" } else { "MISSED" });
}
