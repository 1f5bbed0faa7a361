use std::{
    io::{Read, Write},
    net::TcpStream,
};

use super::*;

#[test]
fn nothing_is_asked_on_loopback_unless_a_setting_tells_of_a_proxy() {
    let role_with = |flags: &[&str]| {
        let data = tempfile::tempdir().unwrap();
        Torres::run(&[&["serve"], flags].concat(), data.path()).get("/api/me").json()["role"].take()
    };
    assert_eq!(role_with(&["--visitors", "stranger"]), "owner");
    assert_eq!(role_with(&["--public-url", "https://chess.example.org/"]), "watcher");
    assert_eq!(role_with(&["--allow-host", "chess.example.org"]), "watcher");
    assert_eq!(role_with(&["--proxy", "10.0.0.0/8,::1", "--visitors", "player"]), "player");

    let data = tempfile::tempdir().unwrap();
    for (flag, value, advice) in [
        ("--visitors", "owner", "player or member"),
        ("--public-url", "chess.example.org", "such as https://"),
        ("--public-url", "https://chess.example.org/#/watch", "such as https://"),
        ("--proxy", "nginx", "an IP address"),
    ] {
        let output = torres(&["serve", flag, value], data.path()).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains(advice), "{flag} {value}");
    }
}

#[test]
fn a_proxy_that_nobody_mentioned_makes_nobody_the_owner() {
    let server = Torres::serve();
    for header in [("x-forwarded-for", "127.0.0.1"), ("forwarded", "for=_a"), ("via", "1.1 Caddy")]
    {
        assert_eq!(server.request("GET", "/api/me", &[header], ()).json()["role"], "watcher");
    }
    let mut nginx = TcpStream::connect(server.url.strip_prefix("http://").unwrap()).unwrap();
    nginx.write_all(b"GET /api/me HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n").unwrap();
    let mut answer = String::new();
    nginx.read_to_string(&mut answer).unwrap();
    assert!(answer.contains(r#""role":"watcher""#), "{answer}");
}

/// How many requests are answered before the first that is one too many.
fn allowance(mut ask: impl FnMut(usize) -> Answer) -> usize {
    (0..200).position(|count| ask(count).status == 429).expect("a limit")
}

#[test]
fn guesses_are_counted_by_the_address_that_the_proxy_reports() {
    let site = Site::new("stranger");
    let (owner, link) = (site.browser("owner"), site.link("member"));
    let (game, _) = site.start(&owner, seats("browser", "browser"));
    // The first entry is the guesser's own invention.
    let at = |host: u8, count: usize| {
        Person::default().with("x-forwarded-for", &format!("10.9.9.{count}, 10.0.0.{host}"))
    };
    let allowances = [
        allowance(|count| site.open_link(&at(1, count), "wrong")),
        allowance(|count| site.get(&at(2, count).bearing("torres_wrong"), "/status")),
        allowance(|count| site.get(&at(3, count).bearing("wrong"), &game)),
    ];
    // A busy machine may take long enough to earn another turn.
    assert!(allowances.iter().all(|count| (10..15).contains(count)), "{allowances:?}");
    assert_eq!(site.role_of(&owner.with("x-forwarded-for", "10.0.0.1")), "owner");
    assert_eq!(site.open_link(&at(4, 0), "wrong").status, 403);
    allowance(|count| site.open_link(&at(1, count), "wrong"));
    assert_eq!(site.open_link(&at(1, 0), &link).status, 200);
}

#[test]
fn only_a_named_proxy_is_believed() {
    let data = tempfile::tempdir().unwrap();
    let server = Torres::run(&["serve", "--proxy", "10.0.0.1"], data.path());
    let count = allowance(|count| {
        let claim = format!("10.9.9.{count}");
        let headers = [("x-forwarded-for", &*claim), ("authorization", "Bearer torres_wrong")];
        server.request("GET", "/status", &headers, ())
    });
    assert!((10..15).contains(&count), "{count}");
}

#[test]
fn visitors_cannot_fill_the_server_with_games() {
    let site = Site::new("player");
    let start = |person| site.ask(person, "POST /api/games", seats("browser", "browser"));
    let (visitor, member) = (Person::default(), site.browser("member"));
    assert!((100..110).contains(&allowance(|_| start(&visitor))));
    assert_eq!(start(&member).status, 201);
}
