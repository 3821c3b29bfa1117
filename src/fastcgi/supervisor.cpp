#include <algorithm>
#include <csignal>
#include <cstring>
#include <exception>
#include <vector>

#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "event_loop.hpp"
#include "signals.hpp"
#include "sudoku/fastcgi/log.hpp"
#include "sudoku/fastcgi/server.hpp"

namespace sudoku::fastcgi {
namespace {

using namespace std::chrono_literals;

// A request that crashes a worker is retried by the web server, so workers that die young come back ever later.
constexpr Clock::duration healthy_lifetime = 1s;
constexpr Clock::duration first_back_off = 10ms;
constexpr Clock::duration longest_back_off = 2s;

/// The place of one worker, filled again whenever it dies.
struct Slot {
    pid_t pid = 0;  ///< 0 while the slot waits for `start`.
    Clock::time_point start{};
    Clock::duration back_off{};
};

std::string describe_exit(int status) {
    if (WIFSIGNALED(status)) return std::string("was ended by a signal: ") + ::strsignal(WTERMSIG(status));
    return "exited with status " + std::to_string(WEXITSTATUS(status));
}

void raise_descriptor_limit() {
    rlimit limit{};
    if (::getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
    limit.rlim_cur = limit.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &limit);
}

/// Holds the listening socket, so that connections queue there while a worker is replaced.
class Supervisor {
public:
    Supervisor(const Listener& listener, const Application& application, const ServerOptions& options)
        : listener_(listener), application_(application), options_(options), slots_(options.workers) {}

    void run() {
        while (true) {
            start_due_workers();
            const int signal = wait_for_signal(next_start());
            if (signal != 0 && signal != SIGCHLD) break;
            for (Slot& slot : slots_) {
                if (const std::optional<int> status = reap(slot)) schedule_restart(slot, *status);
            }
        }
        stop_workers();
    }

private:
    void start_due_workers() {
        for (Slot& slot : slots_) {
            if (slot.pid != 0 || slot.start > Clock::now()) continue;
            const pid_t parent = ::getpid();
            const pid_t child = ::fork();
            if (child == 0) be_worker(parent);
            if (child < 0) log::error(std::string("cannot start a worker: ") + std::strerror(errno));
            slot.pid = std::max(child, 0);
            slot.start = Clock::now() + (child < 0 ? longest_back_off : 0s);
        }
    }

    // Leaves through _exit: the destructors up the stack are the parent's to run.
    [[noreturn]] void be_worker(pid_t parent) {
        try {
            checked(::prctl(PR_SET_PDEATHSIG, SIGKILL), "prctl");
            if (::getppid() == parent) EventLoop(listener_, application_, options_).run();
            ::_exit(0);
        } catch (const std::exception& failure) {
            log::error(failure.what());
            ::_exit(1);
        }
    }

    std::optional<Clock::time_point> next_start() const {
        std::optional<Clock::time_point> soonest;
        for (const Slot& slot : slots_) {
            if (slot.pid == 0) soonest = std::min(slot.start, soonest.value_or(slot.start));
        }
        return soonest;
    }

    /// Returns 0 at the deadline.
    int wait_for_signal(std::optional<Clock::time_point> deadline) {
        int milliseconds = -1;
        if (deadline) {
            const auto left = std::chrono::ceil<std::chrono::milliseconds>(*deadline - Clock::now());
            milliseconds = static_cast<int>(std::max(left, 0ms).count());
        }
        pollfd wanted{.fd = signals_.number(), .events = POLLIN, .revents = 0};
        ::poll(&wanted, 1, milliseconds);
        return signals_.take().value_or(0);
    }

    /// The exit status of the slot's worker, if it has just ended.
    static std::optional<int> reap(Slot& slot) {
        int status = 0;
        if (slot.pid == 0 || ::waitpid(slot.pid, &status, WNOHANG) == 0) return std::nullopt;
        slot.pid = 0;
        return status;
    }

    static void schedule_restart(Slot& slot, int status) {
        const bool died_young = Clock::now() - slot.start < healthy_lifetime;
        slot.back_off = died_young ? std::clamp(2 * slot.back_off, first_back_off, longest_back_off) : 0s;
        slot.start = Clock::now() + slot.back_off;
        log::warning("a worker " + describe_exit(status) + "; starting another");
    }

    void signal_workers(int signal) const {
        for (const Slot& slot : slots_) {
            if (slot.pid != 0) ::kill(slot.pid, signal);
        }
    }

    void stop_workers() {
        signal_workers(SIGTERM);
        const Clock::time_point deadline = Clock::now() + options_.timeout + 1s;
        while (std::ranges::any_of(slots_, &Slot::pid)) {
            const bool overdue = Clock::now() >= deadline;
            if (overdue) signal_workers(SIGKILL);
            wait_for_signal(overdue ? Clock::now() + 1s : deadline);
            for (Slot& slot : slots_) reap(slot);
        }
    }

    const Listener& listener_;
    const Application& application_;
    ServerOptions options_;
    std::vector<Slot> slots_;
    // mod_fcgid and libfcgi both ask for a graceful stop with SIGUSR1.
    Signals signals_{SIGTERM, SIGINT, SIGUSR1, SIGCHLD};
};

}  // namespace

void serve(const Listener& listener, const Application& application, const ServerOptions& options) {
    raise_descriptor_limit();
    // Inherited as ignored, SIGCHLD would never arrive.
    if (std::signal(SIGCHLD, SIG_DFL) == SIG_ERR || std::signal(SIGPIPE, SIG_IGN) == SIG_ERR) throw_errno("signal");
    Supervisor(listener, application, options).run();
}

}  // namespace sudoku::fastcgi
