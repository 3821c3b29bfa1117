#include "sudoku/core/meter.hpp"

#include <gmock/gmock.h>

namespace sudoku {
namespace {

TEST(Meter, BoundsItsThreadOnlyWhileItLives) {
    {
        const Meter meter(100);
        Meter::pay(100);
        EXPECT_FALSE(Meter::spent());
        Meter::pay(1);
        EXPECT_TRUE(Meter::spent());
        EXPECT_EQ(Meter::left(), 0);
    }
    EXPECT_FALSE(Meter::spent());
    EXPECT_EQ(Meter::left(), Meter::unlimited);
}

TEST(Meter, AShareIsPaidForAndIsNoLargerThanWhatIsLeft) {
    const Meter whole(100);
    {
        const Meter share(30);
        Meter::pay(40);
        EXPECT_TRUE(Meter::spent());
    }
    EXPECT_EQ(whole.used(), 40);
    const Meter share(1000);
    EXPECT_EQ(Meter::left(), 60);
}

TEST(Meter, OnlyAnInterruptionEndsAnExemption) {
    bool stop = false;
    const std::function<bool()> should_stop = [&] { return stop; };
    const Meter whole(0, Interruption(should_stop));
    Meter::pay(1);
    {
        const Meter exemption = Meter::exemption();
        Meter::pay(1'000'000);
        EXPECT_FALSE(Meter::spent());
        stop = true;
        Meter::pay(1'000'000);
        EXPECT_TRUE(Meter::spent());
    }
    EXPECT_EQ(whole.used(), 1);
}

}  // namespace
}  // namespace sudoku
