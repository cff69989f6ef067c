//! Tells source code from output. Code often holds examples and tests, which are not what it answers.

use super::{ReadError, lines};
use crate::text::snippet::Snippet;

/// The solution's name, as LeetCode's languages write it.
const NAMES: [&str; 4] = ["canIWin", "CanIWin", "can_i_win", "can-i-win"];

/// The word before that name, where a line declares it.
const DECLARERS: [&str; 13] = [
    "bool",
    "boolean",
    "def",
    "fn",
    "fun",
    "func",
    "function",
    "var",
    "let",
    "const",
    "-spec",
    "define",
    "define/contract",
];

/// How other lines begin that only code has.
const OPENINGS: [&str; 11] = [
    "class Solution",
    "public class ",
    "object Solution",
    "impl Solution",
    "defmodule ",
    "#include",
    "import java.",
    "package main",
    "using System",
    "<?php",
    "console.log(",
];

pub fn refuse_source_code(text: &str) -> Result<(), ReadError> {
    // A traceback quotes code, but is output.
    let text = text.split_once("Traceback (").map_or(text, |(before, _)| before);
    if let Some(snippet) = Snippet::of_file(text) {
        return Err(ReadError::Code(Some(snippet)));
    }
    let mut lines = lines::split(text).map(str::trim);
    if let Some(declaration) = lines.clone().find(|line| declares_solution(line)) {
        return Err(ReadError::Code(language(declaration, text)));
    }
    if lines.any(|line| OPENINGS.iter().any(|opening| line.starts_with(opening))) {
        return Err(ReadError::Code(None));
    }
    Ok(())
}

fn declares_solution(line: &str) -> bool {
    let Some((before, after)) = NAMES.iter().find_map(|name| line.split_once(name)) else {
        return false;
    };
    // A compiler's warning quotes a line after its number and a bar.
    if before.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let word_before = before.split([' ', '\t', '(']).rfind(|word| !word.is_empty());
    let is_erlang = before.is_empty() && after.ends_with("->");
    is_erlang || word_before.is_some_and(|word| DECLARERS.contains(&word))
}

/// The language, if it is one of Check's and can be no other.
fn language(declaration: &str, text: &str) -> Option<Snippet> {
    let declares = |part: &str| declaration.contains(part);
    let has_any = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
    if declares("def ") {
        // Ruby, Elixir and Scala say `def` too.
        (declares("(self") || declaration.ends_with(':')).then_some(Snippet::Python)
    } else if declares("func ") {
        // So does Swift say `func`.
        declares("int) bool").then_some(Snippet::Go)
    } else if declares("fn can_i_win") {
        Some(Snippet::Rust)
    } else if declares("boolean canIWin") {
        Some(Snippet::Java)
    } else if declares("function") {
        // PHP marks its variables, and TypeScript gives their types.
        (!declares("$") && !declares(":")).then_some(Snippet::JavaScript)
    } else if declares("bool canIWin") {
        // C++, C and Dart declare it alike.
        if has_any(&["public:", "std::", "using namespace", "vector<"]) {
            return Some(Snippet::Cpp);
        }
        let is_c = has_any(&["stdbool.h", "malloc(", "calloc("]) && !has_any(&["class "]);
        is_c.then_some(Snippet::C)
    } else {
        None
    }
}
