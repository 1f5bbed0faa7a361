use torres_lab::{
    Rng,
    matchboxes::{BEAD_COLORS, Matchboxes, Teaching},
    players::Random,
};

use super::{assert_refused, words};

fn beads(machine: &Matchboxes) -> Vec<Vec<u32>> {
    machine.view().into_iter().map(|it| it.beads).collect()
}

fn count(machine: &Matchboxes) -> i64 {
    beads(machine).concat().into_iter().map(i64::from).sum()
}

#[test]
fn the_boxes_are_the_classrooms() {
    let machine = Matchboxes::new(Teaching::Punish, false);
    let boxes = machine.view();
    assert_eq!(
        [1, 2, 3].map(|turn| boxes.iter().filter(|it| it.turn == turn).count()),
        [2, 11, 11]
    );
    assert!(boxes.iter().all(|it| it.moves.len() <= BEAD_COLORS.len()));
    assert_eq!(machine.labels().matches("marker-end").count() as i64, count(&machine));
    assert_eq!(Matchboxes::new(Teaching::Punish, true).view().len(), 19);
}

#[test]
fn punishment_makes_them_unbeatable_with_every_seed() {
    for merges in [false, true] {
        for seed in 0..1000 {
            let (mut machine, mut rng) =
                (Matchboxes::new(Teaching::Punish, merges), Rng::with_seed(seed));
            assert!(!machine.is_unbeatable());
            let has_learnt =
                |_| !machine.practise(&mut Random, &mut rng) && machine.is_unbeatable();
            assert!((0..1_000_000).any(has_learnt), "seed {seed}");
            assert!((0..20).all(|_| machine.practise(&mut Random, &mut rng)));
        }
    }
}

#[test]
fn each_teaching_moves_one_bead_at_most() {
    for (teaching, on_loss, on_win) in
        [(Teaching::Punish, -1, 0), (Teaching::Reward, 0, 1), (Teaching::Both, -1, 1)]
    {
        let (mut machine, mut rng) = (Matchboxes::new(teaching, false), Rng::with_seed(1));
        for _ in 0..100 {
            let before = count(&machine);
            let won = machine.practise(&mut Random, &mut rng);
            assert_eq!(count(&machine) - before, if won { on_win } else { on_loss });
        }
    }
}

#[test]
fn an_empty_box_resigns_and_loses_the_bead_that_led_there() {
    let (mut machine, mut rng) = (Matchboxes::new(Teaching::Punish, false), Rng::with_seed(1));
    let mut emptied = beads(&machine);
    emptied[2..].iter_mut().for_each(|it| it.fill(0));
    machine.fill(emptied).unwrap();

    let turn = machine.answer(&words("c1c2"), &mut rng).unwrap();
    assert_eq!((turn.opened, turn.mirrored, turn.won), (Some(0), true, None));
    let turn = machine.answer(&words("c1c2 b3c2 a1a2"), &mut rng).unwrap();
    assert_eq!((turn.reply, turn.won), (None, Some(false)));
    let first = &machine.view()[0];
    let gone = first.moves.iter().zip(&first.beads).filter(|it| *it.1 == 0);
    assert_eq!(gone.map(|it| it.0.name.as_str()).collect::<Vec<_>>(), ["b3a2"]);

    assert_refused(machine.fill(vec![vec![1]]), "another set of boxes");
    assert_refused(machine.answer(&[], &mut rng), "plays Black");
}
