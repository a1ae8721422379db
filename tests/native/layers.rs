//! Imports between the top-level modules go one way.

use crate::harness::{assert_none, in_tests};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// From the bottom up. A module may import those of lower layers.
const LAYERS: [&[&str]; 10] = [
    &["limits", "number", "escape", "unicode", "raw", "cell", "settings", "problem"],
    &["read", "metrics"],
    &["dataset"],
    &["infer", "analysis"],
    &["locale"],
    &["figure", "export"],
    &["session"],
    &["worker"],
    &["page"],
    &["ui"],
];

/// The imports that are allowed within a layer, or against the order.
const ALSO_ALLOWED: [(&str, &str); 1] = [
    // Links and preferences hold a figure's style.
    ("export", "figure"),
];

/// Lower layers that a module must know nothing of all the same.
const KEPT_APART: [(&str, &str); 5] =
    [("analysis", "read"), ("figure", "read"), ("figure", "infer"), ("export", "infer"), ("metrics", "problem")];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|modules| modules.contains(&module))
}

fn may_import(from: &str, to: &str) -> bool {
    let (own, other) = (layer(from).unwrap(), layer(to).unwrap());
    let is_below = other < own || (own, other) == (0, 0);
    from == to || ALSO_ALLOWED.contains(&(from, to)) || (is_below && !KEPT_APART.contains(&(from, to)))
}

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// The top-level modules that `source` names. `depth` is how many `super`s lead from it to the crate's root.
fn imports(source: &str, depth: usize) -> BTreeSet<String> {
    let code: Vec<&str> = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.join("\n").replace(&"super::".repeat(depth), "crate::");
    let first_word = |path: &str| path.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    let mut found = BTreeSet::<String>::new();
    for path in code.split("crate::").skip(1) {
        found.insert(first_word(path));
        let mut braces = 0;
        for (at, c) in path.char_indices() {
            braces += i32::from(c == '{') - i32::from(c == '}');
            match (braces, c) {
                (0, _) => break,
                (1, '{' | ',') => found.extend([first_word(&path[at + 1..])]),
                _ => {}
            }
        }
    }
    found.retain(|name| layer(name).is_some());
    found
}

#[test]
fn every_way_of_writing_an_import_is_seen() {
    let source = "// crate::ui\nuse crate::{limits, read::{ui, Row}};\nuse super::super::figure;\nlet a = crate::number::exact(b);";
    assert_eq!(Vec::from_iter(imports(source, 2)), ["figure", "limits", "number", "read"]);
}

#[test]
fn no_module_imports_one_above_it() {
    let (root, mut faults, mut edges) = (in_tests("../src"), Vec::new(), BTreeSet::new());
    for file in rust_files(&root) {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let module = path.iter().next().unwrap().to_str().unwrap();
        if ["lib", "bin"].contains(&module) {
            continue;
        }
        assert!(layer(module).is_some(), "{module} is in no layer");
        let depth = path.iter().filter(|part| *part != "mod").count();
        for import in imports(&std::fs::read_to_string(&file).unwrap(), depth) {
            if !may_import(module, &import) {
                faults.push(format!("{} imports {import}", path.display()));
            }
            edges.insert((module.to_owned(), import));
        }
    }
    // The small modules at the bottom may use each other, but not both ways.
    let is_mutual = |(from, to): &&(String, String)| {
        from < to && layer(from) == Some(0) && edges.contains(&(to.clone(), from.clone()))
    };
    faults.extend(edges.iter().filter(is_mutual).map(|(from, to)| format!("{from} and {to} import each other")));
    assert!(edges.contains(&("analysis".into(), "metrics".into())));
    assert_none(&faults);
}
