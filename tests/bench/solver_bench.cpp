// The solver's time for a frame, on Jansen legs.
#include "tests/bench/measure.h"
#include "tests/support/scenes.h"

#include <cstdio>

int main() {
    for (const int legs : {1, 12, 100, 1000}) {
        mw::Machine machine(mw::test::jansen_legs(legs, 2));
        const double seconds = mw::bench::seconds_for([&] {
            for (int frame = 0; frame < 600; ++frame)
                machine.advance(frame / 60.0, 1 / 60.0);
        });
        std::printf("%5d legs: %9.2f us a frame\n", legs, seconds / 600 * 1e6);
    }
}
