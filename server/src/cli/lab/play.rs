//! `torres lab play`.

use torres_lab::{GameName, PositionView, Style, ask, players::Setup};

use super::{
    Run,
    prompt::{Input, read_input},
    say,
};

const PERSON: &str = "person";

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// The game
    game: GameName,
    /// Who opens: a player's name, or "person"
    #[arg(default_value = PERSON)]
    first: String,
    /// Who has the other side
    #[arg(default_value = "AlphaBeta")]
    second: String,
    #[command(flatten)]
    run: Run,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let setup = args.run.setup(args.game)?;
    let seats = [&args.first, &args.second].map(|name| (!is_person(name)).then_some(name));
    for player in seats.into_iter().flatten() {
        // A name or a file that is wrong should not wait for the person's first move.
        ask(&setup, player, &[])?;
    }
    let mut moves = Vec::new();
    loop {
        let position = PositionView::after(args.game, &moves)?;
        say(diagram(&position));
        if let Some(result) = position.result {
            let winner = position.sides[usize::from(result < 0)];
            say(if result == 0 { "It is a draw.".to_owned() } else { format!("{winner} wins.") });
            return Ok(());
        }
        let side = position.sides[position.turn.index()];
        let seed = setup.seed.rotate_left(32) ^ moves.len() as u64;
        let mv = match seats[position.turn.index()] {
            Some(player) => ask(&Setup { seed, ..setup.clone() }, player, &moves)?,
            None => match read_input(args.game, &moves)? {
                Input::Move(mv) => Some(mv),
                Input::Resign => None,
                Input::Quit => return Ok(()),
            },
        };
        let Some(mv) = mv else {
            say(format!("{side} resigns."));
            return Ok(());
        };
        say(format!("{side} plays {mv}."));
        moves.push(mv);
    }
}

/// `torres demo` says "human".
pub(super) fn is_person(name: &str) -> bool {
    [PERSON, "human"].iter().any(|word| word.eq_ignore_ascii_case(name))
}

pub(super) fn diagram(position: &PositionView) -> String {
    let letter = |cell: char| match position.style {
        Style::Placing if cell.is_uppercase() => " X".to_owned(),
        Style::Placing if cell.is_lowercase() => " O".to_owned(),
        _ => format!(" {cell}"),
    };
    let row = |(rank, cells): (usize, &[char])| {
        format!("{:>2}{}\n", rank + 1, cells.iter().copied().map(letter).collect::<String>())
    };
    let cells: Vec<_> = position.cells.chars().collect();
    let mut rows: Vec<_> = cells.chunks(position.size.into()).enumerate().map(row).collect();
    if position.style == Style::Marching {
        rows.reverse();
    }
    let files: String = ('a'..='z').take(position.size.into()).flat_map(|it| [' ', it]).collect();
    let [first, second] = ['O', 'o'].map(|disc| position.cells.matches(disc).count());
    let discs = format!("\nDiscs: Black (X) {first}, White (O) {second}.");
    format!("\n{}  {files}{}", rows.concat(), if first + second > 0 { &discs } else { "" })
}
