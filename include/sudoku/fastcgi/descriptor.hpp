#pragma once

#include <string_view>
#include <utility>

namespace sudoku::fastcgi {

/// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
    Descriptor& operator=(Descriptor&& other) noexcept;
    ~Descriptor();

    explicit operator bool() const { return number_ >= 0; }
    int number() const { return number_; }
    int release() { return std::exchange(number_, -1); }

private:
    int number_;
};

/// Throws std::system_error for errno.
[[noreturn]] void throw_errno(std::string_view action);

/// Returns the result of a system call, or throws if that is negative.
template <class Value>
Value checked(Value result, std::string_view action) {
    if (result < 0) throw_errno(action);
    return result;
}

}  // namespace sudoku::fastcgi
