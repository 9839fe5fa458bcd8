//! The looks, and the settings that they are made of.

use super::*;

fn chosen<const N: usize>(page: &Page, settings: [Setting; N]) -> [&'static str; N] {
    settings.map(|setting| page.session.frame().settings.unwrap().get(setting))
}

const PARTS: [Setting; 4] = [Setting::Theme, Setting::Back, Setting::Face, Setting::DarkCards];

#[test]
fn each_look_is_whole_whatever_came_before_and_has_a_back_of_its_own() {
    let mut page = first_deal();
    let mut backs = Vec::new();
    for &look in Setting::Look.choices() {
        let owners = Options { defaults: Some(format!("look={look}")), ..Options::default() };
        let fresh = chosen(&Page::open(&MemoryHost::default(), &owners), PARTS);
        page.set(Setting::DarkCards, "on");
        page.set(Setting::Theme, "wine");
        page.set(Setting::Look, look);
        assert_eq!((chosen(&page, PARTS), chosen(&page.reloaded(), PARTS)), (fresh, fresh), "{look}");
        assert!(!backs.contains(&fresh[1]));
        backs.push(fresh[1]);
    }
}

#[test]
fn a_part_that_is_named_or_chosen_afterwards_overrules_the_look() {
    for defaults in ["theme=wine look=large", "look=large theme=wine"] {
        let options = Options { defaults: Some(defaults.into()), ..Options::default() };
        assert_eq!(chosen(&Page::open(&MemoryHost::default(), &options), PARTS), ["wine", "navy", "large", "off"]);
    }
    let mut page = first_deal();
    page.set(Setting::Look, "midnight");
    page.set(Setting::Back, "red");
    assert_eq!(chosen(&page.reloaded(), PARTS), ["dark", "red", "auto", "on"]);
}

#[test]
fn large_print_is_larger_on_a_phone_and_on_a_laptop() {
    for (width, least) in [(354.0, 1.15), (1200.0, 1.5)] {
        let mut page = first_deal();
        page.resize(width, 600.0);
        let usual = page.session.scene().table.rank_size;
        page.set(Setting::Look, "large");
        assert!(page.session.scene().table.rank_size > usual * least);
    }
}

#[test]
fn reading_aids_come_with_four_suits_unless_the_player_has_chosen() {
    for (setting, expected) in [("auto", [false, false, true]), ("on", [true; 3]), ("off", [false; 3])] {
        let has_aids = |suits| {
            let mut page = Page::dealt(suits, "1");
            page.set(Setting::Dim, setting);
            page.progress().has_reading_aids
        };
        assert_eq!(["1", "2", "4"].map(has_aids), expected);
    }
}
