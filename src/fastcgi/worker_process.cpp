#include "worker_process.hpp"

#include <cerrno>
#include <csignal>
#include <cstring>
#include <utility>

#include <malloc.h>
#include <sys/wait.h>

#include "child_process.hpp"
#include "event_loop.hpp"
#include "sudoku/fastcgi/log.hpp"

namespace sudoku::fastcgi {
namespace {

// By default glibc raises both thresholds to the largest block ever freed, and so never gives that memory back.
void return_large_blocks_at_once() {
    constexpr int large_block_bytes = 1 << 20;
    ::mallopt(M_MMAP_THRESHOLD, large_block_bytes);
    ::mallopt(M_TRIM_THRESHOLD, large_block_bytes);
}

std::string describe_exit(int status) {
    if (WIFSIGNALED(status)) return std::string(" was ended by a signal: ") + ::strsignal(WTERMSIG(status));
    return " exited with status " + std::to_string(WEXITSTATUS(status));
}

}  // namespace

std::optional<WorkerProcess> WorkerProcess::start(const Listener& listener, const Deployment& deployment,
                                                  Metrics& metrics) {
    WorkerGauges* const gauges = metrics.claim_gauges();
    if (gauges == nullptr) {
        log::error("cannot start a worker until some of those from before the reloads have finished");
        return std::nullopt;
    }
    const pid_t child = fork_child([&] {
        return_large_blocks_at_once();
        EventLoop(listener, deployment, metrics, *gauges).run();
    });
    if (child > 0) return WorkerProcess(child, *gauges, deployment.options);
    log::error(std::string("cannot start a worker: ") + std::strerror(errno));
    Metrics::release(*gauges);
    return std::nullopt;
}

void WorkerProcess::retire() {
    ::kill(pid_, SIGTERM);
    retiring_for_.emplace();
}

void WorkerProcess::check_heartbeat() {
    const std::uint64_t heartbeats = gauges_->heartbeats;
    const bool silent = std::exchange(heartbeats_seen_, heartbeats) == heartbeats;
    silent_for_ = silent ? silent_for_ + check_period : Clock::duration();
    if (retiring_for_) *retiring_for_ += check_period;
    // The last request may have to arrive, wait for the slow lanes, be worked on for as long, and leave.
    const bool overdue = retiring_for_ > 2 * (options_.timeout + SlowLanes::longest_wait);
    if (hung_ || (silent_for_ < options_.watchdog && !overdue)) return;
    log::warning(name() + (overdue ? " did not finish in time" : " hangs") + "; killing it");
    ::kill(pid_, SIGKILL);
    hung_ = true;
}

bool WorkerProcess::reap() {
    int status = 0;
    if (::waitpid(pid_, &status, WNOHANG) == 0) return false;
    Metrics::release(*gauges_);
    const bool retired_cleanly = retiring_for_ && status == 0;
    if (!hung_ && !retired_cleanly) log::warning(name() + describe_exit(status));
    return true;
}

}  // namespace sudoku::fastcgi
