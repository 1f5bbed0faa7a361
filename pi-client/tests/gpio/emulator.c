// Preloaded into torres-pi on x86-64 Linux, this makes rppal find a Raspberry Pi 3 with the default
// board on its pins. It shares no code with the simulator.
//
// The folder in EMULATED_PI holds `cpuinfo`, `gpiochip` and `state`. The first page of `state` is
// the GPIO registers, which outlive a process as real ones do. rppal gets that page read-only, so
// each write faults, and the handler carries it out. The second page is `struct board`.

#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <linux/gpio.h>
#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

enum { PAGE = 4096, PIECES = 32 };
enum { GPSET = 0x1c / 4, GPCLR = 0x28 / 4, GPLEV = 0x34 / 4 };
enum { EMERGENCY_STOP = 4, ENABLE = 5, RELAY = 6, BUTTON = 10, X_STOP = 24, Y_STOP = 25 };
static const int STEP[] = {17, 22}, DIR[] = {27, 23};
static const int SELECT[] = {12, 16, 20, 21}, SIG[] = {11, 13, 19, 26};
static const double STEPS_PER_MM = 20, SQUARE_MM = 50, GRAB_MM = 12, LAG_MM = 4, SENSOR_MM = 15;
static const double X_STOP_MM = -130, Y_STOP_MM = -30;

enum accident { NONE, PANIC_IN_STEP_THREAD, PANIC_ELSEWHERE, ABORT, EXIT, HANG_IN_STEP_THREAD };

// board.py declares the same.
struct board {
    double pieces[PIECES][2];
    int32_t motors[2];
    int32_t pulses[2];
    int32_t carrying_pulses[2];
    int32_t unpowered_pulses;
    int32_t magnet_on, magnet_switchings, motors_on;
    int32_t emergency_stop, gpiomem_errno, accident;
    uint32_t latch, outputs;
};

static uint32_t *registers;
static volatile struct board *board;
static char *read_only_registers;
static int gpiomem = -1;
static pthread_mutex_t writing = PTHREAD_MUTEX_INITIALIZER;

static bool bit(uint32_t word, int pin) { return word >> pin & 1; }

static void drag(double x, double y) {
    for (int i = 0; i < PIECES; i++) {
        double dx = board->pieces[i][0] - x, dy = board->pieces[i][1] - y, gap = hypot(dx, dy);
        if (gap > LAG_MM && gap <= GRAB_MM) {
            board->pieces[i][0] = x + dx * LAG_MM / gap;
            board->pieces[i][1] = y + dy * LAG_MM / gap;
        }
    }
}

static bool is_occupied(int square) {
    for (int i = 0; i < PIECES; i++) {
        double dx = board->pieces[i][0] - square % 8 * SQUARE_MM;
        double dy = board->pieces[i][1] - square / 8 * SQUARE_MM;
        if (dx * dx + dy * dy < SENSOR_MM * SENSOR_MM) return true;
    }
    return false;
}

// Lets the board act on the outputs, and sets the inputs.
static void settle(void) {
    uint32_t is_output = 0;
    for (int pin = 0; pin < 28; pin++) is_output |= ((registers[pin / 10] >> pin % 10 * 3 & 7) == 1) << pin;
    // A pin that is not driven shows its pull from power-on: up for 0 to 8.
    uint32_t levels = (board->latch & is_output) | (0x1ff & ~is_output);
    uint32_t risen = levels & ~board->outputs;
    board->outputs = levels;

    board->magnet_switchings += !bit(levels, RELAY) && !board->magnet_on;
    board->magnet_on = !bit(levels, RELAY);
    board->motors_on = !bit(levels, ENABLE);
    for (int motor = 0; motor < 2; motor++) {
        if (!bit(risen, STEP[motor])) continue;
        board->unpowered_pulses += !board->motors_on;
        board->pulses[motor]++;
        board->carrying_pulses[motor] += board->magnet_on;
        board->motors[motor] += bit(levels, DIR[motor]) ? 1 : -1;
    }
    double x = (board->motors[0] + board->motors[1]) / STEPS_PER_MM / 2;
    double y = (board->motors[0] - board->motors[1]) / STEPS_PER_MM / 2;
    if (board->magnet_on) drag(x, y);

    int address = 0;
    for (int line = 0; line < 4; line++) address |= bit(levels, SELECT[line]) << line;
    uint32_t inputs = 1 << BUTTON | board->emergency_stop << EMERGENCY_STOP;
    inputs |= (x <= X_STOP_MM) << X_STOP | (y <= Y_STOP_MM) << Y_STOP;
    for (int bank = 0; bank < 4; bank++) inputs |= !is_occupied(16 * bank + address) << SIG[bank];
    registers[GPLEV] = (levels & is_output) | (inputs & ~is_output);
}

// Decodes `mov r32` or `mov imm32` to memory, steps over it, and returns the value. Single-stepping
// instead would open the page to the other thread's writes as well.
static uint32_t skip_store(greg_t *cpu) {
    static const int NAMES[] = {REG_RAX, REG_RCX, REG_RDX, REG_RBX, REG_RSP, REG_RBP, REG_RSI, REG_RDI,
                                REG_R8,  REG_R9,  REG_R10, REG_R11, REG_R12, REG_R13, REG_R14, REG_R15};
    const uint8_t *code = (const uint8_t *)cpu[REG_RIP];
    int rex = (*code & 0xf8) == 0x40 ? *code++ : 0;
    int opcode = *code++, mod = *code >> 6, reg = *code >> 3 & 7, base = *code++ & 7;
    if (base == 4) base = *code++ & 7;
    code += mod == 1 ? 1 : mod == 2 || base == 5 ? 4 : 0;
    uint32_t value = cpu[NAMES[reg | (rex & 4) << 1]];
    if (opcode == 0xc7) {
        memcpy(&value, code, 4);
        code += 4;
    } else if (opcode != 0x89) {
        dprintf(STDERR_FILENO, "emulator: unknown store %#x\n", opcode);
        _exit(99);
    }
    cpu[REG_RIP] = (greg_t)code;
    return value;
}

static void on_fault(int number, siginfo_t *fault, void *context) {
    size_t offset = (char *)fault->si_addr - read_only_registers;
    if (offset >= PAGE) {
        signal(number, SIG_DFL);
        return;
    }
    uint32_t value = skip_store(((ucontext_t *)context)->uc_mcontext.gregs);
    pthread_mutex_lock(&writing);
    if (offset / 4 == GPSET) board->latch |= value;
    else if (offset / 4 == GPCLR) board->latch &= ~value;
    else registers[offset / 4] = value;
    settle();
    pthread_mutex_unlock(&writing);
}

static int open_emulated(const char *name, int flags) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("EMULATED_PI"), name);
    return syscall(SYS_openat, AT_FDCWD, path, flags, 0);
}

__attribute__((constructor)) static void power_on(void) {
    int state = open_emulated("state", O_RDWR);
    registers = (void *)syscall(SYS_mmap, NULL, 2 * PAGE, PROT_READ | PROT_WRITE, MAP_SHARED, state, 0);
    if (registers == MAP_FAILED) _exit(98);
    board = (void *)((char *)registers + PAGE);
    close(state);
}

int open64(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    mode_t mode = va_arg(rest, mode_t);
    va_end(rest);
    bool is_gpiomem = !strcmp(path, "/dev/gpiomem");
    // rppal falls back to /dev/mem, which on this machine is no GPIO.
    if (!strcmp(path, "/dev/mem")) return errno = EACCES, -1;
    if (is_gpiomem && board->gpiomem_errno) return errno = board->gpiomem_errno, -1;
    if (is_gpiomem) return gpiomem = open_emulated("state", O_RDONLY);
    if (!strcmp(path, "/dev/gpiochip0")) return open_emulated("gpiochip", flags);
    if (!strcmp(path, "/proc/cpuinfo")) return open_emulated("cpuinfo", flags);
    return syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}

void *mmap(void *address, size_t length, int protection, int flags, int file, off_t offset) {
    if (file < 0 || file != gpiomem) return (void *)syscall(SYS_mmap, address, length, protection, flags, file, offset);
    gpiomem = -1;
    struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO};
    sigfillset(&action.sa_mask);
    sigaction(SIGSEGV, &action, NULL);
    return read_only_registers = (void *)syscall(SYS_mmap, NULL, PAGE, PROT_READ, MAP_SHARED, file, 0);
}

int ioctl(int file, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    if ((uint32_t)request != GPIO_GET_CHIPINFO_IOCTL) return syscall(SYS_ioctl, file, request, argument);
    *(struct gpiochip_info *)argument = (struct gpiochip_info){"gpiochip0", "pinctrl-bcm2835", 54};
    return 0;
}

// Accidents strike here, so that the program needs no switch for them. Rust panics if its clock fails.
int clock_gettime(clockid_t clock, struct timespec *time) {
    int accident = board ? board->accident : NONE;
    if (accident != NONE) {
        char thread[16];
        prctl(PR_GET_NAME, thread);
        bool is_victim = !strcmp(thread, "steps") == (accident == PANIC_IN_STEP_THREAD || accident == HANG_IN_STEP_THREAD);
        if (is_victim && __sync_bool_compare_and_swap(&board->accident, accident, NONE)) {
            if (accident == ABORT) abort();
            if (accident == EXIT) exit(3);
            while (accident == HANG_IN_STEP_THREAD) pause();
            return errno = EINVAL, -1;
        }
    }
    return syscall(SYS_clock_gettime, clock, time);
}
