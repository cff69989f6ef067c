//! The files that print a solution's answers for Check.

use strum::VariantArray;

use super::t;

/// A programming language, standing for its file.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, strum::IntoStaticStr, VariantArray,
)]
pub enum Snippet {
    #[default]
    Python,
    #[strum(serialize = "C++")]
    Cpp,
    Java,
    #[value(name = "javascript")]
    JavaScript,
    Go,
    Rust,
}

impl Snippet {
    /// The file's name, its template, and how a solution in this language declares itself.
    fn facts(self) -> (&'static str, &'static str, &'static [&'static str]) {
        macro_rules! file {
            ($name:literal, $($sign:literal),+) => {
                ($name, include_str!(concat!("../../assets/snippets/", $name)), &[$($sign),+])
            };
        }
        match self {
            Self::Python => {
                file!("solution.py", "def canIWin", "def can_i_win", "def print_answers")
            }
            Self::Cpp => file!("solution.cpp", "bool canIWin", "#include <"),
            Self::Java => file!("Solution.java", "boolean canIWin", "import java."),
            Self::JavaScript => {
                file!("solution.js", "canIWin = ", "function canIWin", "console.log(")
            }
            Self::Go => file!("solution.go", "func canIWin", "package main"),
            Self::Rust => file!("solution.rs", "fn can_i_win", "fn main()"),
        }
    }

    /// The language in which this text is source code, if it is.
    pub fn of_source(text: &str) -> Option<Self> {
        let declares = |snippet: &Self| snippet.facts().2.iter().any(|sign| text.contains(sign));
        Self::VARIANTS.iter().copied().find(declares)
    }

    pub fn language(self) -> &'static str {
        self.into()
    }

    /// The whole file, with a marked place for the solution.
    pub fn code(self) -> String {
        let (file, template, _) = self.facts();
        template
            .replace("@run@", &t!("snippet-run", file))
            .replace("@imports@", &t!("snippet-imports"))
            .replace("@paste@", &t!("snippet-paste"))
            .replace("@rest@", &t!("snippet-rest"))
    }
}
