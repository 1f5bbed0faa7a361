//! A rig whose robot runs on a real-time thread of its own.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{io, process};

use torres_common::Bitboard;
use torres_pi_core::rig::{Fault, Order, Panel, Parts, Pose, Report, Rig, Robot, Sensors, Signal};

use super::header::Header;
use super::{failsafe, realtime};
use crate::config::Config;

/// The longest time between two looks at the orders and the emergency stop.
const WATCH: Duration = Duration::from_millis(4);

/// Giving a pulse takes no longer than this, unless the thread is interrupted.
const PULSE: Duration = Duration::from_micros(12);

/// The thread hangs if it has not come round once in this many scans, which take 3 s. Scans are
/// counted, and not time, since a pause of the whole process says nothing about the thread.
const MOST_SILENT_SCANS: u32 = 300;

pub(super) struct ThreadedRig {
    orders: Option<Sender<Order>>,
    reports: Receiver<Report>,
    pose: Arc<Mutex<Pose>>,
    thread: Option<JoinHandle<()>>,
    has_come_round: Arc<AtomicBool>,
    silent_scans: u32,
    sensors: Sensors<Header>,
    panel: Panel<Header>,
}

impl ThreadedRig {
    pub(super) fn start(parts: Parts<Header>, config: &Config) -> io::Result<Self> {
        let Parts { gantry, sensors, panel } = parts;
        let mut wiring = config.wiring.clone();
        wiring.coil.max_on_s = Some(wiring.coil.real_budget().max_on_s);
        let robot = Robot::new(gantry, &config.build, &wiring);
        let (orders, incoming) = mpsc::channel();
        let (outgoing, reports) = mpsc::channel();
        let pose = Arc::new(Mutex::new(robot.pose()));
        let has_come_round = Arc::default();
        let stepper = Stepper {
            robot,
            orders: incoming,
            reports: outgoing,
            pose: Arc::clone(&pose),
            has_come_round: Arc::clone(&has_come_round),
        };
        let thread = thread::Builder::new().name("steps".into()).spawn(|| stepper.run())?;
        Ok(Self {
            orders: Some(orders),
            reports,
            pose,
            thread: Some(thread),
            has_come_round,
            silent_scans: 0,
            sensors,
            panel,
        })
    }

    /// Only that thread watches the heat budget and the emergency stop, and systemd sees only this.
    fn abort_if_thread_hangs(&mut self) {
        let has_come_round = self.has_come_round.swap(false, Relaxed);
        self.silent_scans = if has_come_round { 0 } else { self.silent_scans + 1 };
        if self.silent_scans > MOST_SILENT_SCANS {
            tracing::error!("the thread that steps the motors hangs, so torres-pi ends");
            // On an abort the failsafe switches off, and does not wait for the thread.
            process::abort();
        }
    }
}

impl Rig for ThreadedRig {
    fn advance(&mut self, now: Duration) {
        self.panel.advance(now);
    }

    fn order(&mut self, order: Order) {
        // If the thread is gone, the next scan says so.
        let _ = self.orders.as_ref().map(|orders| orders.send(order));
    }

    fn poll_report(&mut self) -> Option<Report> {
        self.reports.try_recv().ok()
    }

    fn pose(&self) -> Pose {
        *self.pose.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn scan(&mut self) -> Result<Bitboard, Fault> {
        let occupied = self.sensors.scan();
        // Asked afterwards: with the select lines frozen half-way, the scan is nonsense.
        if failsafe::is_cut() {
            Err(Fault::ShutDown)
        } else if self.thread.as_ref().is_none_or(JoinHandle::is_finished) {
            Err(Fault::StepThreadLost)
        } else {
            self.abort_if_thread_hangs();
            Ok(occupied)
        }
    }

    fn poll_button(&mut self) -> bool {
        self.panel.poll_button()
    }

    fn signal(&mut self, signal: Signal) {
        self.panel.signal(signal);
    }
}

impl Drop for ThreadedRig {
    /// Returns once the thread has dropped the robot, which switches the gantry off.
    fn drop(&mut self) {
        self.orders = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// The thread's side.
struct Stepper {
    robot: Robot<Header>,
    orders: Receiver<Order>,
    reports: Sender<Report>,
    pose: Arc<Mutex<Pose>>,
    has_come_round: Arc<AtomicBool>,
}

impl Stepper {
    fn run(mut self) {
        if let Err(error) = realtime::hasten_this_thread() {
            tracing::warn!(%error, "no real-time priority for the motors; see `torres-pi doctor`");
        }
        let start = Instant::now();
        let mut held_up = Duration::ZERO;
        while self.take_orders(start) {
            let due = self.robot.next_due().map(|due| start + due + held_up);
            match due.filter(|&due| due <= Instant::now() + WATCH) {
                Some(due) => realtime::wait_until(due),
                // Half, so that this sleep cannot run into a pulse that is due just after it.
                None => thread::sleep(if due.is_some() { WATCH / 2 } else { WATCH }),
            }
            let now = start.elapsed();
            self.robot.advance(now);
            // If that pulse came later than the robot thinks, the next must not follow too soon.
            held_up = (start.elapsed() - now).saturating_sub(PULSE);
            if failsafe::is_cut() {
                return;
            }
            self.publish();
        }
    }

    /// Returns whether more orders can come.
    fn take_orders(&mut self, start: Instant) -> bool {
        loop {
            match self.orders.try_recv() {
                Ok(order) => self.robot.order(order, start.elapsed()),
                Err(error) => return error == TryRecvError::Empty,
            }
        }
    }

    fn publish(&mut self) {
        self.has_come_round.store(true, Relaxed);
        // Never waits for the reader, which runs at a lower priority.
        if let Ok(mut pose) = self.pose.try_lock() {
            *pose = self.robot.pose();
            while let Some(report) = self.robot.poll_report() {
                let _ = self.reports.send(report);
            }
        }
    }
}
