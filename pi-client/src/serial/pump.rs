//! The thread that carries bytes between an [`Mcu`] and its port, and opens the port anew.

use std::io::ErrorKind;
use std::mem;
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use serial2::SerialPort;
use torres_mcu::{Mcu, Output};
use torres_pi_core::rig::{McuWiring, Stepper};

use super::port;

/// The longest wait for bytes, and so between two ticks.
const TICK: Duration = Duration::from_millis(4);
const WRITE_TIMEOUT: Duration = Duration::from_millis(200);
const REOPEN_EVERY: Duration = Duration::from_millis(500);

/// What uses the microcontroller on the pump's thread. If it hangs, the firmware switches off.
pub(super) trait Host: Send + 'static {
    fn mcu(&mut self) -> &mut Mcu;

    /// Acts on what the firmware has just said.
    fn tick(&mut self, now: Duration);
}

impl Host for Mcu {
    fn mcu(&mut self) -> &mut Mcu {
        self
    }

    fn tick(&mut self, now: Duration) {
        self.advance(now);
    }
}

pub(super) struct Pump<H: Host> {
    shared: Arc<Shared<H>>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

struct Shared<H> {
    state: Mutex<State<H>>,
    ticked: Condvar,
    start: Instant,
}

struct State<H> {
    host: H,
    /// Why the link first broke.
    failure: Option<String>,
    /// Whether the link has worked since it last broke.
    has_worked: bool,
    is_closing: bool,
}

impl<H: Host> Pump<H> {
    /// Returns once the firmware knows the pins. The time of the host begins now.
    pub(super) fn start(wiring: &McuWiring, host: H) -> Result<Self> {
        let port = port::open(wiring)?;
        let state = Mutex::new(State { host, failure: None, has_worked: false, is_closing: false });
        let shared = Arc::new(Shared { state, ticked: Condvar::new(), start: Instant::now() });
        let (theirs, wiring) = (Arc::clone(&shared), wiring.clone());
        let thread = thread::Builder::new().name("serial".into());
        let thread = thread.spawn(move || theirs.run(port, &wiring));
        let thread = Mutex::new(Some(thread.context("Cannot start a thread")?));
        let pump = Self { shared, thread };
        pump.wait_until(|mcu| mcu.is_ready())?;
        Ok(pump)
    }

    /// Does something with the host, between two ticks.
    pub(super) fn with<T>(&self, action: impl FnOnce(&mut H, Duration) -> T) -> T {
        let mut state = self.shared.lock();
        action(&mut state.host, self.shared.start.elapsed())
    }

    /// Fails if the link has ever broken.
    pub(super) fn wait_until(&self, mut is_so: impl FnMut(&mut Mcu) -> bool) -> Result<()> {
        let is_waiting = |state: &mut State<H>| state.failure.is_none() && !is_so(state.host.mcu());
        let state = self.shared.ticked.wait_while(self.shared.lock(), is_waiting);
        let failure = state.unwrap_or_else(PoisonError::into_inner).failure.clone();
        failure.map_or(Ok(()), |failure| Err(anyhow!(failure)))
    }

    /// Switches off, and gives up the port.
    pub(super) fn close(&self) {
        self.shared.lock().is_closing = true;
        let thread = self.thread.lock().unwrap_or_else(PoisonError::into_inner).take();
        let _ = thread.map(JoinHandle::join);
    }
}

impl<H: Host> Drop for Pump<H> {
    fn drop(&mut self) {
        self.close();
    }
}

impl<H: Host> Shared<H> {
    fn lock(&self) -> MutexGuard<'_, State<H>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self, first_port: (SerialPort, PathBuf), wiring: &McuWiring) {
        let mut opened = Ok(first_port);
        loop {
            let served = opened.and_then(|(port, path)| {
                let context = || format!("Cannot use the microcontroller on {}", path.display());
                self.serve(port).with_context(context)
            });
            let Err(error) = served else { return };
            self.fail(&error);
            let reopen_at = Instant::now() + REOPEN_EVERY;
            while Instant::now() < reopen_at {
                if self.tick().is_none() {
                    return;
                }
                thread::sleep(TICK);
            }
            opened = port::open(wiring);
            self.lock().host.mcu().reset(self.start.elapsed());
        }
    }

    fn fail(&self, error: &anyhow::Error) {
        let mut state = self.lock();
        state.host.mcu().reset(self.start.elapsed());
        state.failure.get_or_insert_with(|| format!("{error:#}"));
        if mem::take(&mut state.has_worked) {
            tracing::warn!("{error:#}");
        }
    }

    /// Ends well only when the pump is closed.
    fn serve(&self, mut port: SerialPort) -> Result<()> {
        port.set_read_timeout(TICK)?;
        port.set_write_timeout(WRITE_TIMEOUT)?;
        let mut buffer = [0; 4096];
        loop {
            let count = match port.read(&mut buffer) {
                Ok(0) => return Err(anyhow!("its cable was pulled")),
                Ok(count) => count,
                Err(error)
                    if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) =>
                {
                    0
                }
                Err(error) => return Err(error.into()),
            };
            self.lock().host.mcu().receive(&buffer[..count], self.start.elapsed())?;
            let Some(bytes) = self.tick() else { return Ok(()) };
            port.write_all(&bytes)?;
        }
    }

    /// The bytes to write. None once the pump is closing and everything is off.
    fn tick(&self) -> Option<Vec<u8>> {
        let mut state = self.lock();
        let now = self.start.elapsed();
        if state.is_closing {
            let mcu = state.host.mcu();
            mcu.halt();
            for output in [Output::Magnet, Output::Motors, Output::Buzzer] {
                mcu.set(output, false);
            }
            if mcu.has_switched() || !mcu.is_ready() {
                return None;
            }
        } else {
            let is_ready = state.host.mcu().is_ready();
            if is_ready && !state.has_worked && state.failure.is_some() {
                tracing::info!("the microcontroller answers again");
            }
            state.has_worked |= is_ready;
            state.host.tick(now);
        }
        self.ticked.notify_all();
        Some(state.host.mcu().transmit(now))
    }
}
