//! `torres-manuals DIR` writes what belongs in `/usr/share` to `DIR/torres` and `DIR/torres-pi`.

use std::{
    env,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

const SOURCE: &str = concat!("Torres ", env!("CARGO_PKG_VERSION"));

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("usage: torres-manuals DIR")?);
    for program in [torres::cli::definition(), torres_pi::cli::definition()] {
        let name = program.get_name().to_owned();
        let (mut program, share) = (program.disable_help_subcommand(true), folder.join(&name));
        program.build();
        write_man_pages(&program, &share.join("man/man1"))?;
        for (shell, path) in [
            (Shell::Bash, format!("bash-completion/completions/{name}")),
            (Shell::Fish, format!("fish/vendor_completions.d/{name}.fish")),
            (Shell::Zsh, format!("zsh/vendor-completions/_{name}")),
        ] {
            clap_complete::generate(shell, &mut program, &name, &mut create(&share.join(path))?);
        }
    }
    Ok(())
}

/// One for the command, and one for each command in it.
fn write_man_pages(command: &Command, folder: &Path) -> io::Result<()> {
    let page = Man::new(command.clone()).source(SOURCE);
    page.render(&mut create(&folder.join(page.get_filename()))?)?;
    let mut shown = command.get_subcommands().filter(|inner| !inner.is_hide_set());
    shown.try_for_each(|inner| write_man_pages(inner, folder))
}

fn create(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.with_file_name(""))?;
    File::create(path)
}
