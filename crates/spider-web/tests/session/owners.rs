//! What a page's owner can ask for.

use super::*;

#[test]
fn a_locked_page_opens_on_its_own_rules_and_offers_no_way_to_others() {
    let locked = Options { lock: Some(String::new()), ..options("2", "") };
    let mut page = Page::open(&MemoryHost::default(), &locked);
    page.play("deal");
    let own = page.key();
    page.new_game("4", "");
    page.play("deal");
    assert_eq!(Page::open(&page.host.reloaded(), &options("2", "")).progress().suits, 4);
    assert_eq!(Page::open(&page.host.reloaded(), &locked).key(), own);

    let other = Options { game: Some("spiderette".into()), ..locked };
    let frame = Page::open(&page.host.reloaded(), &other).frame();
    assert_eq!((frame.progress.game, frame.offer), ("spiderette", None));
}

#[test]
fn defaults_lie_under_the_players_choices_and_are_not_stored() {
    let defaults = |text: &str| Options { defaults: Some(text.into()), ..Options::default() };
    let mut page = Page::open(&MemoryHost::default(), &defaults("winnable=off"));
    assert!(!page.progress().proven && !page.records.export().contains("setting"));
    page.set(Setting::Winnable, "on");
    let file = page.records.export();
    assert!(Page::open(&page.host.reloaded(), &defaults("winnable=off")).send(Command::New).progress.proven);

    let mut other = Page::open(&MemoryHost::default(), &defaults("winnable=off.speed=warp"));
    assert!(other.notices().iter().any(|notice| matches!(notice, Notice::BadOption { .. })));
    other.import(&file);
    assert!(other.send(Command::New).progress.proven);
}

#[test]
fn a_daily_deal_is_strict_spider_and_is_taken_up_again() {
    let asked = Options { game: Some("scarab".into()), daily: Some("20812".into()), ..options("4", "5") };
    let mut page = Page::open(&MemoryHost::default(), &asked);
    page.play("deal");
    let progress = page.progress();
    assert_eq!((progress.game, progress.seed, progress.daily), ("spider", Some(20_260_360), Some(20_812)));
    page.new_game("4", "");
    assert_eq!(page.send(Intent::NewGame { deal: asked }).progress.key, progress.key);
    assert!(page.send(daily(20_453)).refusal.unwrap().message.contains("2026 or later"));
}
