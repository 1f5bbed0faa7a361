//! `torres lab match`.

use std::{fs::File, io::Read, path::PathBuf};

use anyhow::Context;
use torres_lab::tournament::{self, Report, Settings, Standing, Tally};

use super::{Run, progress, say};

#[derive(clap::Args)]
#[command(after_help = r#"A settings file:
  {"board_size": 8, "matches": 50, "processes": 2, "player_names": ["Random", "Greedy"]}"#)]
pub(in crate::cli) struct Args {
    /// The settings, as JSON
    file: PathBuf,
    /// Print JSON in place of the tables
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    run: Run,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(&args.file)?.take(Settings::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        anyhow::Ok(Settings::parse(&bytes)?)
    };
    let settings = read().with_context(|| format!("Cannot use {}", args.file.display()))?;
    for warning in &settings.warnings {
        eprintln!("warning: {warning}");
    }
    let mut setup = args.run.setup(settings.game)?;
    setup.seed = args.run.seed.or(settings.seed).unwrap_or(setup.seed);
    let bar = progress(settings.games(), "games");
    let report = tournament::run(&settings, &setup, &|| bar.inc(1))?;
    drop(bar);
    say(if args.json { serde_json::to_string(&report)? } else { tables(&report) });
    Ok(())
}

fn tables(Report { game, seed, players, .. }: &Report) -> String {
    let width =
        players.iter().map(|it| it.name.len()).fold("greatest µs".chars().count(), usize::max) + 1;
    let line = |head: &str, cells: &[String]| {
        let cells: String = cells.iter().map(|cell| format!("{cell:>width$}")).collect();
        format!("\n{head:<width$}{cells}")
    };
    let percent =
        |it: &Tally| it.score().map_or("-".to_owned(), |it| format!("{:.1}%", 100.0 * it));
    let scores = |it: &Standing| {
        line(&it.name, &it.against.iter().chain([&it.total]).map(percent).collect::<Vec<_>>())
    };
    let details = |Standing { name, total, move_ms, .. }: &Standing| {
        let counts = [total.wins, total.losses, total.draws].map(|it| it.to_string());
        let times =
            [move_ms.least, move_ms.mean, move_ms.greatest].map(|it| format!("{:.2}", 1000.0 * it));
        line(name, &[counts, times].concat())
    };
    let names: Vec<_> = players.iter().map(|it| it.name.clone()).chain(["all".into()]).collect();
    let titles =
        ["wins", "losses", "draws", "least µs", "mean µs", "greatest µs"].map(String::from);
    format!(
        "Each row's share of the points at {game}, with seed {seed}:\n{}{}\n{}{}",
        line("", &names),
        players.iter().map(scores).collect::<String>(),
        line("", &titles),
        players.iter().map(details).collect::<String>(),
    )
}
