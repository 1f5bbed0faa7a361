//! Finds and opens the microcontroller's serial port.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use serial2::SerialPort;
use torres_pi_core::rig::McuWiring;

/// How Linux, macOS and Windows begin the name of a port that may be on USB.
const USB_NAMES: [&str; 5] = ["ttyUSB", "ttyACM", "cu.usb", "cu.wchusb", "COM"];

/// Opens the port for this process alone, and says which it is.
pub(super) fn open(wiring: &McuWiring) -> Result<(SerialPort, PathBuf)> {
    let path = match &wiring.port {
        Some(path) => path.clone(),
        None => choose(SerialPort::available_ports().context("Cannot list the serial ports")?)?,
    };
    let name = path.display();
    let port = SerialPort::open(&path, torres_mcu::BAUD).map_err(|error| match error.kind() {
        ErrorKind::NotFound => {
            let others = match &on_usb(SerialPort::available_ports().unwrap_or_default())[..] {
                [] => String::new(),
                ports => format!(" If so, correct mcu.port. There is only {}.", list(ports)),
            };
            anyhow!("There is no {name}. Is the microcontroller plugged in?{others}")
        }
        ErrorKind::ResourceBusy => anyhow!(
            "Another program, such as the Arduino IDE's serial monitor, holds {name}. Stop it first."
        ),
        ErrorKind::PermissionDenied => anyhow!(
            "This user may not open {name}. On Debian, run `sudo adduser $USER dialout`, and log \
             in again."
        ),
        _ => anyhow!("Cannot open {name}: {error}"),
    })?;
    lock(&port, &path)?;
    port.discard_buffers().with_context(|| format!("Cannot use {name}"))?;
    Ok((port, path))
}

/// Opening a port resets what is on it, which may be a printer at work. So none is merely tried.
fn choose(ports: Vec<PathBuf>) -> Result<PathBuf> {
    match &on_usb(ports)[..] {
        [port] => Ok(port.clone()),
        [] => bail!("There is no USB serial port. Is the microcontroller plugged in?"),
        ports => bail!("There are several USB serial ports: {}. Set mcu.port.", list(ports)),
    }
}

fn on_usb(mut ports: Vec<PathBuf>) -> Vec<PathBuf> {
    ports.retain(|port| {
        let name = port.file_name().unwrap_or_default().to_string_lossy();
        USB_NAMES.iter().any(|usb| name.starts_with(usb))
    });
    ports.sort();
    ports
}

fn list(ports: &[PathBuf]) -> String {
    ports.iter().map(|port| port.to_string_lossy()).collect::<Vec<_>>().join(", ")
}

#[cfg(unix)]
fn lock(port: &SerialPort, path: &Path) -> Result<()> {
    use std::fs::{File, TryLockError};
    use std::os::fd::AsFd;

    // The lock is that of the open port, and outlives this copy of it.
    match File::from(port.as_fd().try_clone_to_owned()?).try_lock() {
        Ok(()) => Ok(()),
        Err(TryLockError::WouldBlock) => {
            bail!("Another program, such as torres-pi, holds {}. Stop it first.", path.display())
        }
        Err(TryLockError::Error(error)) => bail!("Cannot lock {}: {error}", path.display()),
    }
}

/// Windows lets only one process open a port.
#[cfg(not(unix))]
fn lock(_: &SerialPort, _: &Path) -> Result<()> {
    Ok(())
}

#[test]
fn only_a_lone_usb_port_is_chosen() {
    let choose = |ports: &[&str]| choose(ports.iter().map(PathBuf::from).collect());
    let lone = choose(&["/dev/ttyS0", "/dev/ttyUSB1", "/dev/ttyAMA0"]).unwrap();
    assert_eq!(lone, Path::new("/dev/ttyUSB1"));
    assert!(choose(&["/dev/ttyS0"]).unwrap_err().to_string().contains("plugged in"));
    let several = choose(&["/dev/ttyUSB0", "/dev/ttyACM0"]).unwrap_err().to_string();
    assert!(several.contains("/dev/ttyACM0, /dev/ttyUSB0. Set mcu.port"), "{several}");
}
