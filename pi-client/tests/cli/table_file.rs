//! The simulated table outlives its client.

use std::time::Duration;

use torres_pi::config::Config;
use torres_pi::open_simulated;
use torres_pi_core::planner::Stroke;
use torres_pi_core::rig::{Order, Report};
use torres_pi_core::table::Point;

use crate::home::Home;

#[test]
fn what_hands_and_robot_did_is_there_after_a_kill() {
    let (home, config) = (Home::new(), Config::default());
    let open = || open_simulated(&config, &home.path("data"), true).unwrap();
    let (mut rig, table) = open();
    table.place(8, Point::new(1.0, 101.0)).unwrap();
    table.lift(0).unwrap();
    assert_eq!(open().1.pieces(), table.pieces());

    let e7_to_e5 = Stroke { path: vec![Point::new(200.0, 300.0), Point::new(200.0, 196.0)] };
    for order in [Order::Home, Order::Carry(e7_to_e5)] {
        rig.order(order);
        rig.advance(Duration::ZERO);
        assert_eq!(rig.poll_report(), Some(Report::Done));
    }
    assert_eq!(open().0.scan().unwrap().0, 0xffef_0010_0001_fefe);
}

#[test]
fn a_table_that_cannot_be_used_is_refused_and_kept() {
    let (home, mut config) = (Home::new(), Config::default());
    open_simulated(&config, &home.path(""), true).unwrap();
    let saved = home.read("table.json");
    config.build.geometry.square_mm = 45.0;
    for (content, cause) in [
        (saved.as_str(), "another [geometry]"),
        (&saved.replace("\"version\":1", "\"version\":2"), "it has format 2"),
        (&saved[..100], "EOF"),
    ] {
        let home = Home::new().with("table.json", content);
        let refusal = format!("{:#}", open_simulated(&config, &home.path(""), true).err().unwrap());
        assert!(refusal.contains("table.json; delete it") && refusal.contains(cause), "{refusal}");
        assert_eq!(home.read("table.json"), content);
    }
}
