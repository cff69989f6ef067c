//! Imports run one way, as the crate's documentation says.

use crate::sources;

/// No file of a layer may name a later one.
fn assert_in_order(folder: &str, layers: &[&str]) {
    for (path, text) in sources(folder) {
        let layer = path.strip_prefix(folder).unwrap().iter().next().unwrap().to_str().unwrap();
        let later =
            layers.iter().skip_while(|name| **name != layer.trim_end_matches(".rs")).skip(1);
        let imports = text.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap());
        for import in
            imports.filter(|import| import.starts_with("crate") || import.starts_with("super"))
        {
            let named = import
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .find(|word| later.clone().any(|name| name == word));
            assert_eq!(named, None, "in {}", path.display());
        }
    }
}

#[test]
fn each_module_imports_only_from_those_before_it() {
    assert_in_order(
        "src",
        &["game", "solver", "analysis", "text", "formats", "work", "state", "gui", "cli"],
    );
    assert_in_order(
        "src/gui",
        &[
            "theme", "widgets", "keys", "context", "views", "export", "sidebar", "top_bar", "app",
            "window",
        ],
    );
    for (path, text) in sources("src/gui/widgets") {
        assert!(!text.contains("state::") && !text.contains("work::"), "{}", path.display());
    }
}
