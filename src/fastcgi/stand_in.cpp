#include "stand_in.hpp"

#include <csignal>
#include <cstdlib>

#include <sys/wait.h>

#include "child_process.hpp"
#include "signals.hpp"
#include "sudoku/fastcgi/log.hpp"

namespace sudoku::fastcgi {

StandIn::StandIn(const std::function<void()>& supervise) {
    pid_ = fork_child([&] {
        Signals dismissal{SIGTERM};
        do {
            if (dismissal.wait_until(begins_)) return;
        } while (Clock::now() < begins_);
        log::info("the reload is slow; standing in with the old settings until it ends");
        // systemd listens to the parent alone.
        ::unsetenv("NOTIFY_SOCKET");
        supervise();
    });
}

void StandIn::dismiss() {
    if (pid_ < 0) return;
    ::kill(pid_, SIGTERM);
    if (Clock::now() < begins_ && ::waitpid(pid_, nullptr, 0) == pid_) pid_ = -1;
}

bool StandIn::reap() {
    if (pid_ > 0 && ::waitpid(pid_, nullptr, WNOHANG) != 0) pid_ = -1;
    return pid_ < 0;
}

}  // namespace sudoku::fastcgi
