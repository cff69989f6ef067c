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

struct SnippetFile {
    name: &'static str,
    template: &'static str,
    /// Text that gives away source code in this language.
    signs: &'static [&'static str],
}

impl Snippet {
    fn file(self) -> SnippetFile {
        macro_rules! file {
            ($name:literal, $($sign:literal),+) => {
                SnippetFile {
                    name: $name,
                    template: include_str!(concat!("../../assets/snippets/", $name)),
                    signs: &[$($sign),+],
                }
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
        let declares = |snippet: &Self| snippet.file().signs.iter().any(|sign| text.contains(sign));
        Self::VARIANTS.iter().copied().find(declares)
    }

    pub fn language(self) -> &'static str {
        self.into()
    }

    /// The whole file, with a marked place for the solution.
    pub fn code(self) -> String {
        let file = self.file();
        file.template
            .replace("@run@", &t!("snippet-run", file = file.name))
            .replace("@imports@", &t!("snippet-imports"))
            .replace("@paste@", &t!("snippet-paste"))
            .replace("@rest@", &t!("snippet-rest"))
    }
}
