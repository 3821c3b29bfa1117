#include "signals.hpp"

#include <algorithm>
#include <array>
#include <csignal>

#include <poll.h>
#include <sys/signalfd.h>
#include <unistd.h>

namespace sudoku::fastcgi {

Signals::Signals(std::initializer_list<int> numbers) {
    sigset_t set;
    sigemptyset(&set);
    for (const int signal : numbers) sigaddset(&set, signal);
    checked(::sigprocmask(SIG_BLOCK, &set, nullptr), "sigprocmask");
    descriptor_ = Descriptor(checked(::signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC), "signalfd"));
}

std::optional<int> Signals::take() {
    signalfd_siginfo signal{};
    if (::read(descriptor_.number(), &signal, sizeof signal) != sizeof signal) return std::nullopt;
    return static_cast<int>(signal.ssi_signo);
}

std::optional<int> Signals::wait_until(std::chrono::steady_clock::time_point deadline, int other_descriptor) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    std::array wanted = {pollfd{.fd = number(), .events = POLLIN, .revents = 0},
                         pollfd{.fd = other_descriptor, .events = POLLIN, .revents = 0}};
    ::poll(wanted.data(), wanted.size(), std::max(0, static_cast<int>(left.count())));
    return take();
}

}  // namespace sudoku::fastcgi
