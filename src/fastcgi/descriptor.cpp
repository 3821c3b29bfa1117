#include "sudoku/fastcgi/descriptor.hpp"

#include <cerrno>
#include <string>
#include <system_error>

#include <unistd.h>

namespace sudoku::fastcgi {

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
    const Descriptor previous(std::exchange(number_, other.release()));
    return *this;
}

Descriptor::~Descriptor() {
    if (number_ >= 0) ::close(number_);
}

void throw_errno(std::string_view action) {
    const int error = errno;
    throw std::system_error(error, std::generic_category(), std::string(action));
}

}  // namespace sudoku::fastcgi
