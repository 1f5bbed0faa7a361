//! The registers behind the pins. This is the one file that names rppal.

use std::io::ErrorKind;

use anyhow::{Context, Error, Result, anyhow};
use embedded_hal::digital::PinState;
use rppal::gpio::{self, Level, Mode};
use rppal::i2c::{self, I2c};
use rppal::spi::{self, Bus, SlaveSelect, Spi};
use rppal::system::{DeviceInfo, Model, SoC};
use torres_pi_core::rig::{SpiBus, WS2812_SPI_HZ};

use super::rp1::{self, Rp1};

/// Sets the level of an output, and returns once the level is on the pin.
pub(super) type Writer = Box<dyn FnMut(PinState) + Send>;

/// Says whether an input is high.
pub(super) type Reader = Box<dyn Fn() -> bool + Send>;

/// Puts bytes on an SPI bus, in one transfer.
pub(super) type SpiWriter = Box<dyn FnMut(&[u8]) -> Result<()> + Send>;

/// What a pin is switched to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Function {
    /// An input, or nothing at all.
    Undriven,
    Output,
    /// One of its other functions, such as SPI.
    Peripheral,
}

pub(super) enum Driver {
    Rppal(gpio::Gpio),
    /// rppal gives up where there is no `/dev/gpiochip0`, as on a Pi 5 with a recent kernel.
    Rp1(Rp1),
}

impl Driver {
    pub(super) fn open() -> Result<Self> {
        let is_pi_5 = || DeviceInfo::new().is_ok_and(|device| device.soc() == SoC::Bcm2712);
        match gpio::Gpio::new() {
            Ok(gpio) => Ok(Self::Rppal(gpio)),
            Err(gpio::Error::Io(error)) if error.kind() == ErrorKind::NotFound && is_pi_5() => {
                Rp1::open().map(Self::Rp1).map_err(|error| explain(error.into()))
            }
            Err(error) => Err(explain(error)),
        }
    }

    /// A device that whoever has this driver may open.
    pub(super) fn device(&self) -> &'static str {
        match self {
            Self::Rppal(_) => "/dev/gpiochip0",
            Self::Rp1(_) => rp1::DEVICE,
        }
    }

    pub(super) fn function(&self, pin: u8) -> Result<Function> {
        Ok(match self {
            Self::Rppal(gpio) => match claim(gpio, pin)?.mode() {
                Mode::Input | Mode::Null => Function::Undriven,
                Mode::Output => Function::Output,
                _ => Function::Peripheral,
            },
            Self::Rp1(rp1) => match rp1.pin(pin)? {
                pin if pin.is_output() => Function::Output,
                pin if pin.serves_peripheral() => Function::Peripheral,
                _ => Function::Undriven,
            },
        })
    }

    /// Makes a pin an output. The level is set before the mode, so it never shows the other one.
    ///
    /// It stays an output for good: as an input it would float, and a floating ENABLE means on.
    pub(super) fn output(&self, pin: u8, level: PinState) -> Result<Writer> {
        // A Pi 5 queues writes while its PCIe link sleeps, and then makes them 50 ns apart, which
        // is no pulse to a stepper driver. A read waits until the write has arrived.
        Ok(match self {
            Self::Rppal(gpio) => {
                let mut output = match level {
                    PinState::Low => claim(gpio, pin)?.into_output_low(),
                    PinState::High => claim(gpio, pin)?.into_output_high(),
                };
                output.set_reset_on_drop(false);
                Box::new(move |level| {
                    output.write(Level::from(bool::from(level)));
                    output.is_set_high();
                })
            }
            Self::Rp1(rp1) => {
                let pin = rp1.pin(pin)?;
                pin.make_output(level);
                Box::new(move |level| {
                    pin.set(level);
                    pin.is_high();
                })
            }
        })
    }

    /// Makes a pin an input for good: as the output that it may have been, it would fight its switch.
    pub(super) fn input(&self, pin: u8, pull: PinState) -> Result<Reader> {
        Ok(match self {
            Self::Rppal(gpio) => {
                let mut input = match pull {
                    PinState::Low => claim(gpio, pin)?.into_input_pulldown(),
                    PinState::High => claim(gpio, pin)?.into_input_pullup(),
                };
                input.set_reset_on_drop(false);
                Box::new(move || input.is_high())
            }
            Self::Rp1(rp1) => {
                let pin = rp1.pin(pin)?;
                pin.make_input(pull);
                Box::new(move || pin.is_high())
            }
        })
    }
}

/// Opens a bus at the speed for WS2812.
pub(super) fn open_spi(&SpiBus { number, boot_setting, .. }: &SpiBus) -> Result<SpiWriter> {
    let bus = match number {
        0 => Bus::Spi0,
        1 => Bus::Spi1,
        _ => Bus::Spi3,
    };
    let device = format!("/dev/spidev{number}.0");
    let opened = Spi::new(bus, SlaveSelect::Ss0, WS2812_SPI_HZ, spi::Mode::Mode0);
    let mut spi = opened.map_err(|error| match error {
        spi::Error::Io(error) if error.kind() == ErrorKind::NotFound => anyhow!(
            "There is no {device} for the LEDs. Add `{boot_setting}` to \
             /boot/firmware/config.txt, and reboot."
        ),
        spi::Error::Io(error) if error.kind() == ErrorKind::PermissionDenied => anyhow!(
            "This user may not open {device} for the LEDs. Run `sudo usermod -aG spi $USER`, and \
             log in again."
        ),
        other => anyhow!("Cannot open {device} for the LEDs: {other}"),
    })?;
    Ok(Box::new(move |bytes| {
        spi.write(bytes).map(drop).with_context(|| format!("Cannot write to the LEDs on {device}"))
    }))
}

/// Opens the bus on pins 2 and 3.
pub(super) fn open_i2c() -> Result<I2c> {
    I2c::with_bus(1).map_err(|error| match error {
        i2c::Error::Io(error) if error.kind() == ErrorKind::NotFound => anyhow!(
            "There is no /dev/i2c-1 for the ADS1015. Switch I2C on with `sudo raspi-config`."
        ),
        i2c::Error::Io(error) if error.kind() == ErrorKind::PermissionDenied => anyhow!(
            "This user may not open /dev/i2c-1 for the ADS1015. Run `sudo usermod -aG i2c $USER`, \
             and log in again."
        ),
        other => anyhow!("Cannot open /dev/i2c-1 for the ADS1015: {other}"),
    })
}

/// Whether `poweroff` takes the 3.3 V off the header of this model.
pub(super) fn cuts_own_power() -> bool {
    use Model::{RaspberryPi500, RaspberryPiComputeModule5, RaspberryPiComputeModule5Lite};
    DeviceInfo::new().is_ok_and(|device| {
        [RaspberryPi500, RaspberryPiComputeModule5, RaspberryPiComputeModule5Lite]
            .contains(&device.model())
    })
}

fn claim(gpio: &gpio::Gpio, pin: u8) -> Result<gpio::Pin> {
    gpio.get(pin).with_context(|| format!("Cannot claim pin {pin}"))
}

fn explain(error: gpio::Error) -> Error {
    let forbidden = |device: &str| {
        anyhow!(
            "This user may not open {device}. Run `sudo usermod -aG gpio $USER`, and log in again."
        )
    };
    match error {
        gpio::Error::UnknownModel => anyhow!(
            "This machine is not a Raspberry Pi that Torres knows, so it has no pins to drive. For \
             an Arduino, start with `torres-pi init --board nano`. `run`, `doctor` and `calibrate` \
             take --sim for a simulated board."
        ),
        // rppal turns to /dev/mem only where /dev/gpiomem is missing, which no group mends.
        gpio::Error::PermissionDenied(path) if path == "/dev/mem" => anyhow!(
            "There is no /dev/gpiomem. It takes the kernel of Raspberry Pi OS, since Debian's own \
             has no driver for it."
        ),
        gpio::Error::PermissionDenied(path) => forbidden(&path),
        // rppal names no device on a Pi 5, or where there is no /dev/mem.
        gpio::Error::Io(error) if error.kind() == ErrorKind::PermissionDenied => {
            forbidden("/dev/gpiomem (/dev/gpiomem0 on a Pi 5)")
        }
        other => anyhow!(
            "Cannot open the GPIO pins: {other}. They need /dev/gpiomem and /dev/gpiochip0, or on a \
             Pi 5 /dev/gpiomem0, also in a container."
        ),
    }
}
