//! The crate's own structure.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

/// The groups of modules in `lib.rs`, the lowest first.
fn layers() -> Vec<Vec<String>> {
    let name = |line: &str| Some(line.trim_start_matches("pub ").strip_prefix("mod ")?.trim_end_matches(';').into());
    include_str!("../../src/lib.rs").split("\n\n").map(|group| group.lines().filter_map(name).collect()).collect()
}

#[test]
fn each_module_uses_only_those_of_the_layers_beneath_it() {
    let (layers, mut uses) = (layers(), 0);
    for (height, layer) in layers.iter().enumerate() {
        for file in layer.iter().flat_map(|module| sources(&Path::new("src").join(module))) {
            for rest in fs::read_to_string(&file).unwrap().split("crate::").skip(1) {
                let used: String =
                    rest.chars().take_while(|&letter| letter.is_alphanumeric() || letter == '_').collect();
                assert!(layers[..height].concat().contains(&used), "{} uses {used}", file.display());
                uses += 1;
            }
        }
    }
    assert!(uses > 100, "only {uses} were found");
}

#[test]
fn building_a_frame_changes_nothing() {
    let mut page = super::first_deal();
    page.host.quota.set(Some(0));
    page.session.dispatch(spider_web::Command::Deal.into());
    page.host.quota.set(None);
    let stored = page.host.items.borrow().clone();
    let [first, second] = [(); 2].map(|()| format!("{:?}", page.session.frame()));
    assert!(first == second && *page.host.items.borrow() == stored);
    assert!(page.frame().notices.iter().any(|notice| matches!(notice, spider_web::Notice::Dealt { .. })));
}
