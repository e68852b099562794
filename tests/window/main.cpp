#include "tests/support/window_driver.h"

#include <boost/test/unit_test.hpp>

#include <iostream>

int main(int argc, char** argv) try {
    const mw::test::Desktop desktop;
    const int status = boost::unit_test::unit_test_main([] { return true; }, argc, argv);
    const std::vector<std::string> failures = mw::test::Desktop::take_failures();
    for (const std::string& failure : failures)
        std::cerr << failure << '\n';
    return failures.empty() ? status : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
