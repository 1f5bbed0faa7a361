//! What an import keeps, what it takes for a game that is here already, and what it tells.

use std::fs;

use super::*;

pub(super) const LESSON: &str = r#"[White "Inés"]
[Round "1.11"]

{Intro} 1. e4! {Good <b>move</b> [%cal Gd1h5] [%eval 0.3,20] [%clk 0:04:58]} e5
({Or} 1... c5 {[%clk 0:01:00]} 2. -- (2. Nf3) d6 $14) 2. -- Nc6 *"#;

pub(super) fn counts(report: &Value) -> [u64; 3] {
    ["added", "duplicates", "updated"].map(|name| report[name].as_u64().unwrap())
}

/// A game's export after its tags, on one line.
pub(super) fn movetext(server: &Torres, game: &str) -> String {
    let pgn = server.get(&format!("{game}/pgn")).text;
    pgn.split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_lesson_comes_back_whole_after_a_restart() {
    let data = tempfile::tempdir().unwrap();
    let report = Torres::run(&["serve"], data.path()).import(LESSON).json();
    assert_eq!((&report["errors"], &report["warnings"]), (&json!([]), &json!([])));
    let (server, game) = (Torres::run(&["serve"], data.path()), path_of(&report["games"][0]));
    assert_eq!(
        movetext(&server, &game),
        "{ Intro } 1. e4 $1 { Good <b>move</b> [%cal Gd1h5] [%eval 0.3,20] [%clk 0:04:58] } 1... e5 \
         ( { Or } 1... c5 { [%clk 0:01:00] } 2. -- ( 2. Nf3 ) 2... d6 $14 ) 2. -- Nc6 *"
    );
    let detail = server.get(&game).json();
    assert_eq!(detail["moves"], json!(["e2e4", "e7e5", "0000", "b8c6"]));
    assert_eq!(detail["positions"][1]["move"]["comment"], "Good <b>move</b>");

    let nodes = server.get(&format!("{game}/tree")).json()["nodes"].take();
    let links: Vec<_> = nodes
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["parent"], it["move"]["san"]]))
        .collect();
    assert_eq!(
        json!(links[1..]),
        json!([
            [0, "e4"],
            [1, "e5"],
            [2, "--"],
            [3, "Nc6"],
            [1, "c5"],
            [5, "--"],
            [6, "d6"],
            [5, "Nf3"]
        ])
    );
    let notes = json!({
        "nags": [1], "text": "Good <b>move</b>", "eval": {"cp": 30, "mate": null, "depth": 20},
        "shapes": [{"brush": "green", "from": "d1", "to": "h5"}], "commands": [],
    });
    assert_eq!((&nodes[1]["after"], &nodes[5]["before"]["text"]), (&notes, &json!("Or")));
    assert_eq!(server.get(&format!("{game}/explanation?ply=2")).json()["move"]["san"], "--");
}

#[test]
fn games_that_differ_in_anything_are_all_kept() {
    let server = Torres::serve();
    server.import(LESSON).json();
    let changes = [
        ("1.11", "11.1"),
        ("0:04:58", "0:04:57"),
        ("0:01:00", "0:01:01"),
        ("(2. Nf3)", "(2. Nc3)"),
        ("$14", "$15"),
        ("{Or}", "{Or?}"),
        ("Intro", "intro"),
    ];
    for (old, new) in changes {
        assert_eq!(counts(&server.import(LESSON.replace(old, new)).json()), [1, 0, 0], "{new}");
    }
    let relaid = LESSON
        .replace("e4!", "e2-e4 $1")
        .replace("Good ", "Good\r\n  ")
        .replace("--", "Z0")
        .replace('é', "e\u{301}");
    assert_eq!(counts(&server.import(format!("{relaid}\n\n{relaid}")).json()), [0, 2, 0]);
    assert_eq!(counts(&server.import(server.get("/api/games/export").text).json()), [0, 8, 0]);
}

#[test]
fn a_changed_export_is_kept_beside_its_game() {
    let server = Torres::serve();
    let (game, keys) = server.start(seats("browser", "browser"));
    server.act(&game, &keys["white"], a_move("e2e4", 0)).json();
    server.act(&game, &keys["black"], json!({"action": "resign", "color": "black"})).json();
    let export = server.get(&format!("{game}/pgn")).text;
    assert_eq!(counts(&server.import(&export).json()), [0, 1, 0]);
    for (old, new) in
        [("1. e4", "1. e4 (1. d4)"), ("1. e4", "1. e4!"), ("Player", "Ana"), ("1-0", "*")]
    {
        let report = server.import(export.replace(old, new)).json();
        assert_eq!(counts(&report), [1, 0, 0], "{new}");
        assert!(report["warnings"][0]["message"].as_str().unwrap().contains("both are kept"));
    }
    assert_eq!(server.get(&format!("{game}/pgn")).text, export);

    let after = json!({"nags": [], "text": "Not good", "eval": null, "shapes": [], "commands": []});
    let (main, other) =
        (json!({"parent": 0, "uci": "e2e4", "after": after}), json!({"parent": 0, "uci": "d2d4"}));
    let tree = json!({"revision": 0, "nodes": [{}, main, other]}).to_string();
    let headers = [("content-type", "application/json")];
    server.request("PUT", &format!("{game}/tree"), &headers, &tree).json();
    let annotated = server.get(&format!("{game}/pgn")).text;
    assert_eq!(counts(&server.import(format!("{export}{annotated}")).json()), [0, 2, 0]);
    for removed in ["Not ", "( 1. d4 )"] {
        let report = server.import(annotated.replace(removed, "")).json();
        assert_eq!(counts(&report), [1, 0, 0], "{removed}");
    }
}

#[test]
fn a_charset_overrules_the_detector_whose_guess_is_told() {
    let (server, file) = (Torres::serve(), &b"[White \"Jos\xe9 Mu\xf1oz\"]\n1. e4 *"[..]);
    let send = |query: &str, content_type: &str| {
        let headers = [("content-type", content_type)];
        server.request("POST", &format!("/api/games/import{query}"), &headers, file)
    };
    let guessed = server.import(file).json();
    assert_eq!(
        (&guessed["games"][0]["white"], &guessed["warnings"][0]["line"]),
        (&json!("José Muñoz"), &json!(1))
    );
    for told in [
        send("?charset=windows-1251", "application/octet-stream"),
        send("", "application/x-chess-pgn; Charset=\"cp1251\""),
    ] {
        assert_eq!(
            (&told.json()["games"][0]["white"], &told.json()["warnings"]),
            (&json!("Josй Muсoz"), &json!([]))
        );
    }
    send("?charset=morse", "application/octet-stream").assert_refused(400, "invalid", "charset");
}

#[test]
fn a_long_answer_is_whole_and_a_summary_is_short() {
    let server = Torres::serve();
    let file: String = (0..300).map(|n| format!("[Round \"{n}\"]\n1. Sf3 *\n1. e5 *\n")).collect();
    let lengths =
        |it: &Value| ["games", "errors", "warnings"].map(|list| it[list].as_array().unwrap().len());
    let headers = [("content-type", "application/x-chess-pgn")];
    let summary =
        server.request("POST", "/api/games/import?summary=true&name=a.pgn", &headers, &file).json();
    assert_eq!((lengths(&summary), counts(&summary)), ([100; 3], [300, 0, 0]));
    assert_eq!([&summary["error_count"], &summary["warning_count"]], [300, 300]);
    let whole = server.import(&file).json();
    assert_eq!((lengths(&whole), &whole["import"]), ([300; 3], &Value::Null));
    let imports = server.get("/api/imports").json()["imports"].take();
    assert_eq!(
        imports,
        json!([with(
            imports[0].clone(),
            json!({"id": summary["import"], "name": "a.pgn", "games": 300})
        )])
    );
}

#[test]
fn what_is_too_large_spoils_only_its_own_game() {
    let (server, long) = (Torres::serve(), "x".repeat(200_000));
    let deep = "(1. d4 ".repeat(300) + &")".repeat(300);
    let file = format!("1. e4 {{{long}}} *\n[Site \"{long}\"]\n1. e4 *\n1. e4 {deep} *\n1. d4 *");
    let report = server.import(file).json();
    let lines: Vec<_> = report["errors"].as_array().unwrap().iter().map(|it| &it["line"]).collect();
    assert_eq!((json!(lines), counts(&report)), (json!([1, 2, 4]), [1, 0, 0]));
    let picture = server.import(&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0e4"[..]).json();
    assert!(picture["errors"][0]["message"].as_str().unwrap().contains("no PGN"), "{picture}");
}

/// The database is what format 1 made of the file: it dropped three games, and parts of most others.
#[test]
fn importing_a_file_again_completes_what_an_older_format_kept() {
    let data = tempfile::tempdir().unwrap();
    fs::copy(samples::sample("library-1.db"), data.path().join("torres.db")).unwrap();
    let (server, fresh) = (Torres::run(&["serve"], data.path()), Torres::serve());
    let file = fs::read(samples::sample("library-1.pgn")).unwrap();
    assert_eq!(server.get("/api/imports").json()["imports"][0]["games"], 10);
    // An export in between must not hide the games from their file.
    assert_eq!(counts(&server.import(server.get("/api/games/export").text).json()), [0, 10, 0]);

    assert_eq!(counts(&server.import(&file).json()), [3, 10, 7]);
    assert_eq!(counts(&server.import(&file).json()), [0, 13, 0]);
    fresh.import(&file).json();
    let [upgraded, expected] = [&server, &fresh].map(|server| {
        let export = server.get("/api/games/export").text;
        export.split("[Event ").map(str::to_owned).collect::<std::collections::BTreeSet<_>>()
    });
    assert_eq!(upgraded, expected);
    assert_eq!(server.get("/api/games?q=petrova").json()["games"][0]["white"], "Петрова, Анна");
}

#[test]
fn an_older_export_with_a_wrapped_comment_does_not_hide_a_game_from_its_file() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("torres.db");
    fs::copy(samples::sample("library-1.db"), &file).unwrap();
    let lengthen = "UPDATE games SET details = replace(details, 'Solid.', 'Solid and calm.')";
    rusqlite::Connection::open(file).unwrap().execute_batch(lengthen).unwrap();
    let server = Torres::run(&["serve"], data.path());
    let import =
        |moves| counts(&server.import(format!("[Event \"Plain\"]\n\n{moves} 1/2-1/2")).json());
    assert_eq!(import("1. d4 { Solid and\ncalm. } 1... d5"), [0, 1, 0]);
    assert_eq!(import("1. d4 {Solid and calm.} d5 (1... Nf6)"), [0, 1, 1]);
}
