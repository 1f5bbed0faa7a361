//! `torres login`, `token`, `logins` and `logout`.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use anyhow::{Result, ensure};
use qrcode::{QrCode, render::unicode::Dense1x2};

use super::{
    address::Address,
    folder::data_flag,
    output::{say, table},
    owner::OwnerArgs,
};
use crate::{
    access::logins,
    model::{LoginKind, Role},
    store::Database,
    system::date::{self, now_ms},
};

#[derive(clap::Args)]
pub(super) struct LinkArgs {
    /// What the browser that opens the link may do
    #[arg(long, default_value = "owner")]
    role: Role,
    /// Whose it is, for the list of logins
    #[arg(long, default_value = "", hide_default_value = true)]
    name: String,
    #[command(flatten)]
    owner: OwnerArgs,
}

#[derive(clap::Args)]
pub(super) struct TokenArgs {
    /// The program's name, for the list of logins
    name: String,
    /// What the program may do
    #[arg(long, default_value = "watcher")]
    role: Role,
    #[command(flatten)]
    owner: OwnerArgs,
}

#[derive(clap::Args)]
pub(super) struct EndArgs {
    /// The login, as `torres logins` lists it
    #[arg(required_unless_present = "all")]
    id: Option<String>,
    /// End every link, browser's login and token
    #[arg(long, conflicts_with = "id")]
    all: bool,
    #[command(flatten)]
    owner: OwnerArgs,
}

pub(super) fn link(args: &LinkArgs) -> Result<()> {
    let (folder, database) = args.owner.open()?;
    let address = Address::load(&folder)?;
    let link = new_link(&database, address.page_for(args.role), args.role, &args.name)?;
    if let Some(code) = QrCode::new(&link).ok().filter(|_| io::stdout().is_terminal()) {
        // Black on white, whatever the terminal's own colours are.
        for line in code.render::<Dense1x2>().build().lines() {
            writeln!(io::stdout(), "\x1b[30;107m{line}\x1b[0m")?;
        }
    }
    eprintln!("Open this link within an hour. It logs one browser in, as {}.", args.role);
    writeln!(io::stdout(), "{link}")?;
    if args.role == Role::Owner {
        let advice = advice_for_owner(&address, &database, &folder, Some(&link));
        advice.iter().for_each(|line| eprintln!("{line}"));
    }
    Ok(())
}

/// What the owner should know before opening their `link`. Without one, none of it is secret.
pub(super) fn advice_for_owner(
    address: &Address,
    database: &Database,
    folder: &Path,
    link: Option<&str>,
) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(spare) = link.and_then(|link| address.spare_link(link)) {
        lines.push(format!("If that address does not answer, open this instead: {spare}"));
        lines.push("If a proxy stands in front of the server, name it with --proxy.".into());
    }
    match address.fingerprint(database) {
        Ok(Some(fingerprint)) => lines.extend([
            "If the browser warns about the certificate, go on only if its SHA-256 fingerprint is:"
                .into(),
            fingerprint,
        ]),
        Ok(None) => {}
        Err(error) => lines.push(format!("warning: {error}")),
    }
    if address.page_for(Role::Owner) != address.page_for(Role::Member) {
        let command = format!("torres login --role member{}", data_flag(folder));
        lines.push(format!("For every day, without a warning, run `{command}`."));
    }
    lines
}

pub(super) fn token(args: &TokenArgs) -> Result<()> {
    let (_, database) = args.owner.open()?;
    let token = logins::issue(&database, &logins::new(LoginKind::Program, args.role, &args.name)?)?;
    eprintln!("Send this as `Authorization: Bearer TOKEN`. It cannot be shown again.");
    if args.role == Role::Owner {
        eprintln!("Beyond localhost, send it only by https, or the server will end it.");
    }
    Ok(writeln!(io::stdout(), "{token}")?)
}

pub(super) fn list(owner: &OwnerArgs) -> Result<()> {
    let date = |ms: Option<u64>| ms.map_or("never".into(), |ms| date::format(ms, "%Y-%m-%d"));
    let rows = owner.open()?.1.logins(now_ms())?.into_iter().map(|it| {
        let (kind, role) = (it.kind.name().into(), it.role.to_string());
        [it.id.to_string(), kind, role, date(Some(it.created_at_ms)), date(it.used_at_ms), it.name]
    });
    let titles = ["LOGIN", "KIND", "ROLE", "MADE", "USED", "NAME"];
    say(table(titles, rows, "Nobody has a login."));
    Ok(())
}

pub(super) fn end(args: &EndArgs) -> Result<()> {
    let (_, database) = args.owner.open()?;
    let ids = match &args.id {
        Some(id) => vec![id.as_str().into()],
        None => database.logins(now_ms())?.into_iter().map(|login| login.id).collect(),
    };
    for id in ids {
        ensure!(database.end_login(&id)?, "There is no login {id:?}. See `torres logins`.");
        say(format!("Ended {id}."));
    }
    Ok(())
}

pub(super) fn new_link(database: &Database, page: &str, role: Role, name: &str) -> Result<String> {
    let secret = logins::issue(database, &logins::new(LoginKind::Link, role, name)?)?;
    // A browser sends no fragment, so the secret reaches no proxy's log.
    Ok(format!("{page}/#/login?secret={secret}"))
}
