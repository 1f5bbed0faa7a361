//! `torres lab matchboxes`.

use torres_lab::{
    GameName, PositionView, Rng,
    matchboxes::{Matchboxes, Teaching},
    players,
};
use torres_message::Language;

use super::{
    Run, play, progress,
    prompt::{Input, read_input},
    say,
};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// What changes the beads
    #[arg(long, value_enum, default_value_t = Method::Punish)]
    teaching: Method,
    /// Merge all mirror images, which leaves 19 boxes of the 24
    #[arg(long)]
    merged: bool,
    /// Who plays White: a player's name, or "person"
    #[arg(long, value_name = "PLAYER", default_value = "Random")]
    opponent: String,
    /// Stop after this many games, if the machine can still be beaten
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    games: u64,
    /// Teach this many machines, with one seed after another, and sum up
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Only print the labels of the boxes, as an SVG image
    #[arg(long)]
    labels: bool,
    #[command(flatten)]
    run: Run,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    /// A loss removes the last bead drawn
    Punish,
    /// A win adds a bead for each of its moves in that game
    Reward,
    /// Both
    Both,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let teaching = match args.teaching {
        Method::Punish => Teaching::Punish,
        Method::Reward => Teaching::Reward,
        Method::Both => Teaching::Both,
    };
    let fresh = Matchboxes::new(teaching, args.merged);
    if args.labels {
        say(fresh.labels(Language::English));
        return Ok(());
    }
    let setup = args.run.setup(GameName::Hexapawn)?;
    if play::is_person(&args.opponent) {
        return meet_person(fresh, args.games, &mut Rng::with_seed(setup.seed));
    }
    let mut white = players::hire(&args.opponent, &setup)?;
    let (mut losses_needed, mut loss_chances) = (Vec::new(), Vec::new());
    let bar = progress(args.runs, "machines");
    for run in bar.wrap_iter(0..args.runs) {
        let (mut machine, mut rng) = (fresh.clone(), Rng::with_seed(setup.seed.wrapping_add(run)));
        let mut lost_games = Vec::new();
        for game in 1..=args.games {
            if !machine.practise(&mut *white, &mut rng) {
                lost_games.push(game);
                if machine.is_unbeatable() {
                    losses_needed.push(lost_games.len());
                    break;
                }
            }
        }
        loss_chances.extend((!machine.is_unbeatable()).then(|| machine.loss_chance()));
        if args.runs == 1 {
            bar.suspend(|| describe(&machine, &lost_games, args.games));
        }
    }
    if args.runs > 1 {
        sum_up(&losses_needed, &loss_chances);
    }
    Ok(())
}

/// Plays until the machine is unbeatable, or the person leaves.
fn meet_person(mut machine: Matchboxes, max_games: u64, rng: &mut Rng) -> anyhow::Result<()> {
    let (mut games, mut lost_games, mut moves) = (0, Vec::new(), Vec::new());
    while games < max_games && !machine.is_unbeatable() {
        let position = PositionView::after(GameName::Hexapawn, &moves)?;
        say(play::diagram(&position));
        match read_input(GameName::Hexapawn, &moves)? {
            Input::Move(mv) => moves.push(mv),
            Input::Resign => {
                say("You resign. The machine learns only from games that are played out.");
                moves.clear();
                continue;
            }
            Input::Quit => break,
        }
        let before = machine.view();
        let turn = machine.answer(&moves, rng)?;
        if let Some(index) = turn.opened {
            let drawn = turn.reply.as_deref().unwrap_or("nothing, so it resigns");
            say(format!("The machine opens box {} and draws {drawn}.", index + 1));
        }
        moves.extend(turn.reply);
        let Some(won) = turn.won else { continue };
        say(if won { "The machine wins." } else { "You win." });
        let boxes = before.into_iter().zip(machine.view()).enumerate();
        for (index, _) in boxes.filter(|(_, (old, new))| old.beads != new.beads) {
            say(format!("Box {} {} a bead.", index + 1, if won { "gains" } else { "loses" }));
        }
        moves.clear();
        games += 1;
        lost_games.extend((!won).then_some(games));
    }
    describe(&machine, &lost_games, games);
    Ok(())
}

fn describe(machine: &Matchboxes, lost_games: &[u64], games: u64) {
    const LISTED_LOSSES: usize = 30;
    say("box  turn  ranks 3 2 1  beads");
    for (index, it) in machine.view().iter().enumerate() {
        let ranks = [6, 3, 0].map(|start| &it.cells[start..start + 3]).join(" ");
        let arrows = it.moves.iter().zip(&it.beads);
        let beads: String = arrows.map(|(mv, beads)| format!("  {} {beads}", mv.name)).collect();
        say(format!("{:>3}  {:>4}  {ranks}{beads}", index + 1, it.turn));
    }
    let listed: Vec<_> = lost_games.iter().take(LISTED_LOSSES).map(u64::to_string).collect();
    let more = if lost_games.len() > LISTED_LOSSES { " and more" } else { "" };
    if !listed.is_empty() {
        say(format!("\nGames that it lost: {}{more}.", listed.join(", ")));
    }
    say(if machine.is_unbeatable() {
        format!("After {} losses it is unbeatable.", lost_games.len())
    } else {
        format!(
            "It has lost {} of {games}, and can still be beaten. A random White would now win {:.1}%.",
            lost_games.len(),
            100.0 * machine.loss_chance()
        )
    });
}

/// `losses` is of the machines that became unbeatable, and `loss_chances` is of the others.
fn sum_up(losses: &[usize], loss_chances: &[f64]) {
    let runs = losses.len() + loss_chances.len();
    say(format!("{} of {runs} machines became unbeatable.", losses.len()));
    if let (Some(least), Some(most)) = (losses.iter().min(), losses.iter().max()) {
        let mean = losses.iter().sum::<usize>() as f64 / losses.len() as f64;
        say(format!("That took from {least} to {most} losses, and {mean:.1} on average."));
    }
    let percents = || loss_chances.iter().map(|chance| 100.0 * chance);
    if let (Some(least), Some(most)) = (percents().reduce(f64::min), percents().reduce(f64::max)) {
        let mean = percents().sum::<f64>() / loss_chances.len() as f64;
        say(format!(
            "The others would now lose from {least:.1}% to {most:.1}% of games to a random White, \
             and {mean:.1}% on average."
        ));
    }
}
