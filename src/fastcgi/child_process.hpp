#pragma once

#include <csignal>
#include <exception>

#include <sys/prctl.h>
#include <unistd.h>

#include "sudoku/fastcgi/descriptor.hpp"
#include "sudoku/fastcgi/log.hpp"

namespace sudoku::fastcgi {

/// Does the work in a child that dies with this process. Returns its id, or -1 with the cause in errno.
pid_t fork_child(const auto& work) {
    const pid_t parent = ::getpid();
    if (const pid_t child = ::fork(); child != 0) return child;
    // The child leaves through _exit: the destructors up the stack are the parent's to run.
    try {
        checked(::prctl(PR_SET_PDEATHSIG, SIGKILL), "prctl");
        // The parent may have died before prctl took effect.
        if (::getppid() == parent) work();
        ::_exit(0);
    } catch (const std::exception& failure) {
        log::error(failure.what());
        ::_exit(1);
    }
}

}  // namespace sudoku::fastcgi
