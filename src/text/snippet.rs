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
    C,
}

struct SnippetFile {
    name: &'static str,
    template: &'static str,
}

impl Snippet {
    fn file(self) -> SnippetFile {
        macro_rules! file {
            ($name:literal) => {
                SnippetFile {
                    name: $name,
                    template: include_str!(concat!("../../assets/snippets/", $name)),
                }
            };
        }
        match self {
            Self::Python => file!("solution.py"),
            Self::Cpp => file!("solution.cpp"),
            Self::Java => file!("Solution.java"),
            Self::JavaScript => file!("solution.js"),
            Self::Go => file!("solution.go"),
            Self::Rust => file!("solution.rs"),
            Self::C => file!("solution.c"),
        }
    }

    /// Which of these files a text is, going by the name in its first line.
    pub fn of_file(text: &str) -> Option<Self> {
        let first_line = text.lines().next()?;
        let is_name = |name| first_line.split([' ', ',', '，']).any(|word| word == name);
        let is_one = text.contains("===== ");
        Self::VARIANTS.iter().copied().find(|snippet| is_one && is_name(snippet.file().name))
    }

    pub fn language(self) -> &'static str {
        self.into()
    }

    /// The whole file, with a marked place for the solution.
    pub fn code(self) -> String {
        let file = self.file();
        file.template
            .replace("@run@", &t!("snippet-run", file = file.name))
            .replace("@windows@", &t!("snippet-windows"))
            .replace("@python-2@", &t!("snippet-python-2"))
            .replace("@looks-like-python-2@", &t!("snippet-looks-like-python-2"))
            .replace("@no-solution@", &t!("snippet-no-solution"))
            .replace("@no-lodash@", &t!("snippet-no-lodash"))
            .replace("@whole-class@", &t!("snippet-whole-class"))
            .replace("@imports@", &t!("snippet-imports"))
            .replace("@paste@", &t!("snippet-paste"))
            .replace("@rest@", &t!("snippet-rest"))
    }
}
