//! The files that print a solution's answers for Check.

use strum::VariantArray;

use super::{name, t};
use crate::game::limits;

/// The games that every file announces. The last usual game comes after the large ones, so that a
/// run that dies lacks a usual game, and cannot pass even if its plan is lost. The files add the
/// prefix on another line, or their own source would read as a run that crashed.
const PLAN: &str = "max 1 to 12, total 0 to 80, then 18/79 18/152 18/156 20/21 20/45 20/210 12/80";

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

pub struct SnippetFile {
    pub name: &'static str,
    /// The command that builds and runs it.
    pub run: &'static str,
    /// The same in Windows' cmd or PowerShell, which has no `&&` or `<`. MinGW has no sanitizer.
    pub run_on_windows: &'static [&'static str],
    template: &'static str,
}

impl Snippet {
    pub fn file(self) -> SnippetFile {
        match self {
            Self::Python => SnippetFile {
                name: "solution.py",
                run: "python3 solution.py",
                run_on_windows: &["py solution.py"],
                template: include_str!("../../assets/snippets/solution.py"),
            },
            // Xcode 15 knows C++23 only as `c++2b`.
            Self::Cpp => SnippetFile {
                name: "solution.cpp",
                run: "g++ -std=c++2b -O2 -fsanitize=address -pthread solution.cpp -o solution && ./solution",
                run_on_windows: &[
                    "g++ -std=c++2b -O2 -pthread solution.cpp -o solution",
                    r".\solution.exe",
                ],
                template: include_str!("../../assets/snippets/solution.cpp"),
            },
            Self::Java => SnippetFile {
                name: "Solution.java",
                run: "javac -encoding UTF-8 -d . Solution.java && java -Xmx768m check.PrintAnswers",
                run_on_windows: &[
                    "javac -encoding UTF-8 -d . Solution.java",
                    "java -Xmx768m check.PrintAnswers",
                ],
                template: include_str!("../../assets/snippets/Solution.java"),
            },
            Self::JavaScript => SnippetFile {
                name: "solution.js",
                run: "node --max-old-space-size=768 < solution.js",
                run_on_windows: &[r#"cmd /c "node --max-old-space-size=768 < solution.js""#],
                template: include_str!("../../assets/snippets/solution.js"),
            },
            Self::Go => SnippetFile {
                name: "solution.go",
                run: "go run solution.go",
                run_on_windows: &["go run solution.go"],
                template: include_str!("../../assets/snippets/solution.go"),
            },
            Self::Rust => SnippetFile {
                name: "solution.rs",
                run: "rustc --edition 2024 -O solution.rs && ./solution",
                run_on_windows: &["rustc --edition 2024 -O solution.rs", r".\solution.exe"],
                template: include_str!("../../assets/snippets/solution.rs"),
            },
            Self::C => SnippetFile {
                name: "solution.c",
                run: "gcc -O2 -fsanitize=address -pthread solution.c -o solution -lm && ./solution",
                run_on_windows: &["gcc -O2 -pthread solution.c -o solution", r".\solution.exe"],
                template: include_str!("../../assets/snippets/solution.c"),
            },
        }
    }

    pub fn language(self) -> &'static str {
        self.into()
    }

    /// The whole file, with a marked place for the solution.
    pub fn code(self) -> String {
        let file = self.file();
        let comment = if self == Self::Python { "#" } else { "//" };
        let mut windows = t!("snippet-windows");
        for command in file.run_on_windows {
            windows = format!("{windows}\n{comment}   {command}");
        }
        // Every other piece is a placeholder, such as `@plan@`.
        let mut code = String::new();
        for (index, piece) in file.template.split('@').enumerate() {
            if index % 2 == 0 {
                code.push_str(piece);
                continue;
            }
            let filled = match piece {
                "run" => format!("{} {}", t!("snippet-run", file = file.name), file.run),
                "windows" => windows.clone(),
                "plan" => PLAN.to_owned(),
                "seconds" => limits::ANSWER_SECONDS.to_string(),
                _ => name("snippet", piece),
            };
            code.push_str(&filled);
        }
        code
    }
}
