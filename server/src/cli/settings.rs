//! The settings file.
//!
//! Each flag of `torres serve` is a key, with `_` for `-`, and the file's values become the flags'
//! defaults. So the environment and the flags override the file, all three are checked by the same
//! parser, and a new setting is a new field of [`serve::Args`] and nothing else. Only the
//! [other engines](super::engines) have no flag.

use std::{
    env,
    error::Error as _,
    ffi::{OsStr, OsString},
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{Arg, ArgMatches, Args, Command, ValueHint};
use encoding_rs_io::DecodeReaderBytes;
use etcetera::{BaseStrategy, choose_base_strategy};
use toml::de::{DeTable, DeValue};

use super::{
    engines,
    folder::CONFIG_FLAG,
    paths::{PATH_LIST, resolve},
    serve,
};
use crate::opponents::UciPrograms;

const MACHINE_PATH: &str = "/etc/torres/server.toml";
/// A file that names no version has this one.
const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1 << 20;

pub(super) struct Settings {
    /// The flags that the file sets, each with its values, which last as long as the process.
    flags: Vec<(Arg, Vec<&'static OsStr>)>,
    pub(super) engines: UciPrograms,
}

/// The file of the command that was given, if it has one.
pub(super) fn path(command: &Command, matches: &ArgMatches) -> Option<PathBuf> {
    let (name, matches) = matches.subcommand()?;
    let command = command.find_subcommand(name)?;
    if !reads_file(command) {
        return path(command, matches);
    }
    // A demo must not take over the games of a server that is installed beside it.
    matches.get_one(CONFIG_FLAG).cloned().or_else(|| usual_path().filter(|_| name != "demo"))
}

fn reads_file(command: &Command) -> bool {
    command.get_arguments().any(|arg| arg.get_id() == CONFIG_FLAG)
}

/// The user's own file, or else the machine's, if there is one.
fn usual_path() -> Option<PathBuf> {
    let own = choose_base_strategy().ok().map(|dirs| dirs.config_dir().join("torres/server.toml"));
    own.into_iter().chain([MACHINE_PATH.into()]).find(|path| path.exists())
}

impl Settings {
    pub(super) fn read(path: &Path) -> Result<Self> {
        read_text(path)
            .and_then(|text| Self::parse(&text, &path.with_file_name("")))
            .with_context(|| format!("Cannot use the settings in {}", path.display()))
    }

    /// Makes these the defaults of `command` and of the commands in it, where they read the file.
    pub(super) fn apply(&self, command: Command) -> Command {
        let reads_file = reads_file(&command);
        let with_default = |arg: Arg| match self.flags.iter().find(|(flag, _)| is_same(flag, &arg))
        {
            Some((_, values)) if reads_file => arg.default_values(values.clone()),
            _ => arg,
        };
        command.mut_args(with_default).mut_subcommands(|inner| self.apply(inner))
    }

    fn parse(text: &str, folder: &Path) -> Result<Self> {
        let serve = serve::Args::augment_args(Command::new("serve"));
        let flags: Vec<_> =
            serve.get_arguments().filter(|arg| arg.get_id() != CONFIG_FLAG).collect();
        let setting = |key: &str, value| {
            let Some(&flag) = flags.iter().find(|flag| key_of(flag) == key) else {
                let keys = flags.iter().map(|flag| key_of(flag));
                let keys: Vec<_> = keys.chain([engines::KEY.into()]).collect();
                bail!("unknown key `{}`. The keys are {}.", key.escape_debug(), keys.join(", "));
            };
            let values = values_of(flag, value, folder).with_context(|| format!("`{key}`"))?;
            Ok((flag.clone(), values.into_iter().map(|value| &*value.leak()).collect()))
        };
        let mut table = DeTable::parse(text)?.into_inner();
        // First, since a newer file may have keys that are unknown here.
        if let Some(version) = table.remove("version") {
            check_version(version.get_ref())?;
        }
        table.remove(engines::KEY);
        let settings = table.iter().map(|(key, value)| {
            let line = || format!("line {}", text[..key.span().start].split('\n').count());
            setting(key.get_ref(), value.get_ref()).with_context(line)
        });
        Ok(Self { flags: settings.collect::<Result<_>>()?, engines: engines::parse(text, folder)? })
    }
}

fn check_version(value: &DeValue) -> Result<()> {
    let text = text_of(value).unwrap_or_default();
    match text.trim().parse() {
        Ok(1..=VERSION) => Ok(()),
        Ok(newer @ 1..) => {
            bail!("it has format {newer}, and this Torres reads format {VERSION}: upgrade Torres")
        }
        _ => bail!("`version` is that of the file's format: give {VERSION}, or leave the key out"),
    }
}

/// Another command's flag is the same setting if it has the same name and the same variable.
fn is_same(setting: &Arg, flag: &Arg) -> bool {
    (setting.get_long(), setting.get_env()) == (flag.get_long(), flag.get_env())
}

fn key_of(flag: &Arg) -> String {
    flag.get_long().unwrap_or_default().replace('-', "_")
}

/// A value of the file, as it would be typed after the flag.
fn values_of(flag: &Arg, value: &DeValue, folder: &Path) -> Result<Vec<OsString>> {
    let items = match value {
        DeValue::Array(items) if flag.get_value_delimiter().is_some() => {
            items.iter().map(|item| item.get_ref()).collect()
        }
        single => vec![single],
    };
    let as_typed = |item: &DeValue| {
        let text = text_of(item).context("give one text, number, true or false")?;
        check(flag, &text).map_err(|reason| anyhow!("cannot be {text:?}: {reason}"))?;
        if flag.get_value_names().is_some_and(|names| names == [PATH_LIST]) {
            return Ok(env::join_paths(env::split_paths(&text).map(|it| resolve(&it, folder)))?);
        }
        let is_path = flag.get_value_hint() == ValueHint::AnyPath;
        Ok(if is_path { resolve(Path::new(&text), folder).into() } else { text.into() })
    };
    items.into_iter().map(as_typed).collect()
}

fn text_of(value: &DeValue) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => Some(number.to_string()),
        DeValue::Float(number) => Some(number.to_string()),
        DeValue::Boolean(truth) => Some(truth.to_string()),
        _ => None,
    }
}

/// Asks the flag's own parser, and returns its reason without the words about flags.
fn check(flag: &Arg, text: &str) -> Result<(), String> {
    let alone = Arg::new("value").value_parser(flag.get_value_parser().clone());
    let command = Command::new("check").no_binary_name(true).arg(alone);
    let Err(error) = command.try_get_matches_from(["--", text]) else { return Ok(()) };
    let choices: Vec<_> = flag.get_value_parser().possible_values().into_iter().flatten().collect();
    let choices: Vec<_> = choices.iter().map(|choice| choice.get_name()).collect();
    Err(match error.source() {
        Some(reason) => reason.to_string(),
        None if choices.is_empty() => "give a value, or leave the key out".into(),
        None => format!("give {}", choices.join(" or ")),
    })
}

/// UTF-8, unless a byte order mark says otherwise.
fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(File::open(path)?).take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "it is larger than 1 MiB");
    String::from_utf8(bytes).map_err(|_| anyhow!("it is not UTF-8 text: save it as UTF-8"))
}
