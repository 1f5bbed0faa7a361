//! How a file names an Arduino's pins: every one, and by number or as printed, such as "A3".

use toml::{Table, Value};
use torres_pi_core::build::SettingError;
use torres_pi_core::rig::{McuBoard, PinLimits, Wire, Wiring};

/// Replaces each such name by its number. On a Pi, pins have only numbers.
pub(super) fn resolve(file: &mut Table) -> Result<(), SettingError> {
    let board = file.get("mcu").and_then(|mcu| mcu.get("board")).cloned();
    match board.and_then(|board| board.try_into::<McuBoard>().ok()) {
        None | Some(McuBoard::Other) => Ok(()),
        Some(board) => resolve_in(file, "", &board.limits()),
    }
}

/// Refuses to leave a pin of a microcontroller to its default, which is one of a Pi's.
pub(super) fn require_all(file: &Table, wiring: &Wiring) -> Result<(), SettingError> {
    let is_set = |wire: Wire| {
        let mut names = wire.key().split('.');
        let table = names.next().and_then(|name| file.get(name));
        table.and_then(|table| names.try_fold(table, Value::get)).is_some()
    };
    let wires = wiring.wires().into_iter().filter(|_| wiring.mcu.is_some());
    let Some(wire) = wires.map(|(wire, _)| wire).find(|&wire| !is_set(wire)) else { return Ok(()) };
    let if_absent = match wire {
        Wire::Button | Wire::Buzzer | Wire::EmergencyStop | Wire::Enable => {
            ", or to \"none\" if nothing is wired"
        }
        _ => "",
    };
    Err(SettingError::new(
        wire.key(),
        format!("is missing: with [mcu], set it to your pin{if_absent}"),
    ))
}

fn resolve_in(table: &mut Table, path: &str, limits: &PinLimits) -> Result<(), SettingError> {
    for (name, value) in table {
        let key = format!("{path}{name}");
        match value {
            Value::Table(table) => resolve_in(table, &format!("{key}."), limits)?,
            Value::Array(pins) if name.ends_with("pins") || name.ends_with("pin") => {
                pins.iter_mut().try_for_each(|pin| resolve_pin(pin, &key, limits))?;
            }
            pin if name.ends_with("pin") => resolve_pin(pin, &key, limits)?,
            _ => {}
        }
    }
    Ok(())
}

fn resolve_pin(pin: &mut Value, key: &str, limits: &PinLimits) -> Result<(), SettingError> {
    let name = pin.as_str().unwrap_or_default().to_ascii_uppercase();
    let numbered = |letter| name.strip_prefix(letter)?.parse::<u8>().ok();
    if let Some(index) = numbered('A') {
        let lacks = || SettingError::new(key, format!("has {name}, which {} lacks", limits.name));
        *pin = limits.analog.clone().nth(index.into()).ok_or_else(lacks)?.into();
    } else if let Some(number) = numbered('D') {
        *pin = number.into();
    }
    Ok(())
}
