//! The checks that need no person, and move nothing.

use std::iter;
use std::time::Duration;

use torres_pi_core::rig::{Active, CoilSwitch, PULLED_UP_AT_BOOT, STALL_AFTER, Wire};

use super::Findings;
use crate::config::Config;
use crate::gpio::Inspection;

/// The time that a relay takes to close.
const RELAY_MS: u64 = 10;

const FAIL_SAFE_COIL: &str =
    "Use a switch that is on at high, on one of the pins 9 to 27, and set coil.active = \"high\".";

/// Looks for settings that are valid but unwise.
pub(crate) fn check_settings(config: &Config, findings: &mut Findings) {
    match &config.path {
        Some(path) => {
            findings.ok(format_args!("{} is valid, and uses no pin twice.", path.display()))
        }
        None => findings.note(
            "There is no configuration yet. `torres-pi init` writes one for a Raspberry Pi, and \
             `torres-pi init --board nano` for an Arduino.",
        ),
    }
    if config.wiring.has_robot {
        check_robot_settings(config, findings);
    }
}

fn check_robot_settings(config: &Config, findings: &mut Findings) {
    let wiring = &config.wiring;
    let magnet = ("the magnet is", "coil.pin", wiring.coil.pin, wiring.coil.active);
    let motors = wiring.motors.enable_pins.iter();
    let motors = motors.map(|&pin| ("the motors are", "motors.enable_pin", pin, Active::Low));
    for (subject, key, pin, active) in
        iter::once(magnet).chain(motors).filter(|_| wiring.mcu.is_none())
    {
        let (pull, remedy) = match (PULLED_UP_AT_BOOT.contains(&pin), active) {
            (true, Active::High) => ("up", "9 to 27"),
            (false, Active::Low) => ("down", "4 to 6"),
            _ => continue,
        };
        findings.fault(format_args!(
            "The Pi pulls pin {pin} {pull} while it boots, so {subject} on until torres-pi starts. \
             Move {key} to one of the pins {remedy}."
        ));
    }
    if wiring.coil.active == Active::Low && wiring.mcu.is_some() {
        findings.note(
            "The magnet is on at low, so it can come on when the microcontroller loses power. Use \
             a switch that is on at high, or feed both from one supply.",
        );
    } else if wiring.coil.active == Active::Low {
        let cause = if config.is_version_1 { ", as is the default in version 1" } else { "" };
        findings.note(format_args!(
            "The magnet is on at low{cause}, so it can come on when the Pi loses power. \
             {FAIL_SAFE_COIL}"
        ));
    }
    if wiring.coil.switch == CoilSwitch::Relay && config.build.magnet.switch_ms < RELAY_MS {
        findings.fault(format_args!(
            "A relay takes up to {RELAY_MS} ms to close, so the head would leave without its piece. \
             Raise magnet.switch_ms."
        ));
    }
    if wiring.coil.duty >= 1.0 {
        findings.note("With coil.duty at 1, the magnet never rests. It must be rated for that.");
    }
    if wiring.motors.enable_pins.is_empty() {
        findings.note("The motors have no ENABLE pin. They stop at a fault, but only their supply frees them.");
    }
    if wiring.panel.emergency_stop_pin.is_none() {
        findings.note("The board has no emergency stop. Keep the plug of its supply within reach.");
    }
}

/// Judges a microcontroller that has answered, on which these pins have no pull resistor.
pub(crate) fn check_mcu(without_pull: &[u8], config: &Config, findings: &mut Findings) {
    findings.ok("The firmware answers, and its chip can serve this configuration.");
    let mut guarded = config.wiring.wires();
    guarded.retain(|(_, pin)| without_pull.contains(pin));
    if guarded.is_empty() && config.wiring.has_robot {
        findings.ok("No pin of the magnet or the motors lacks its pull resistor.");
    }
    for (wire, pin) in guarded {
        let is_off_low = match wire {
            Wire::Coil => config.wiring.coil.active == Active::High,
            _ => wire != Wire::Enable,
        };
        let pin = config.wiring.pin_name(pin);
        let rail = if is_off_low { "ground" } else { "the chip's supply" };
        findings.fault(format_args!(
            "Nothing holds pin {pin} while the chip resets or has no power, so {wire} may come on. \
             Put 10 kΩ from that pin to {rail}."
        ));
    }
}

/// Judges the machine, whose step timing was tried at this interval.
pub(crate) fn check_machine(
    inspection: &Inspection,
    config: &Config,
    interval: Duration,
    findings: &mut Findings,
) {
    let Inspection { taken_pins, cuts_own_power, is_watchdog_off, has_priority, lateness } =
        inspection;
    findings.ok("This user may drive the pins, and no other torres-pi holds them.");
    for pin in taken_pins {
        findings.fault(format_args!(
            "Pin {pin} is in use by the kernel, as for I2C, SPI or the serial port. Switch that off \
             with `sudo raspi-config`, or choose another pin."
        ));
    }
    if !config.wiring.has_robot {
        return;
    }
    if *cuts_own_power && config.wiring.coil.active == Active::Low {
        findings.fault(format_args!(
            "This Pi cuts its own power on `poweroff`, which can switch the magnet on and leave it \
             so. {FAIL_SAFE_COIL}"
        ));
    }
    if *is_watchdog_off {
        findings.note(
            "The hardware watchdog is off, so a kernel that hangs would leave the magnet on. Set \
             RuntimeWatchdogSec=10 in /etc/systemd/system.conf, as the package does, and reboot.",
        );
    }
    if !has_priority {
        findings.note(
            "The step thread gets no real-time priority. Give the service LimitRTPRIO=40, or this \
             user a line `USER - rtprio 40` in /etc/security/limits.conf.",
        );
    }
    let [usual, worst] = [99, 100].map(|percent| lateness[(lateness.len() - 1) * percent / 100]);
    let [interval_us, usual_us, worst_us] = [interval, usual, worst].map(|time| time.as_micros());
    let figures = format!(
        "With a step every {interval_us} µs, 99% come at most {usual_us} µs late, and the worst \
         {worst_us} µs."
    );
    if worst > STALL_AFTER || usual > interval {
        findings.note(format_args!(
            "{figures} The head will stutter. Stop other programs, or lower motion.travel_mm_s or \
             the microsteps."
        ));
    } else {
        findings.ok(figures);
    }
}
