// Checks that tests share.
#pragma once

#include "model/core/error.h"
#include "tests/support/scenes.h"

#include <boost/test/unit_test.hpp>

namespace mw::test {

/// The message of the Error that `action` throws, or "no error".
inline std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

inline double gap(double a, double b) {
    return std::abs(a - b);
}
inline double gap(Vec2 a, Vec2 b) {
    return distance(a, b);
}

} // namespace mw::test

#define CHECK_NEAR(actual, expected, tolerance) BOOST_CHECK_LE(mw::test::gap(actual, expected), tolerance)

#define CHECK_CONTAINS(text, part)                                                                                     \
    do {                                                                                                               \
        const std::string& whole_ = (text);                                                                            \
        BOOST_CHECK_MESSAGE(whole_.find(part) != std::string::npos,                                                    \
                            "\"" << whole_ << "\" lacks \"" << (part) << "\"");                                        \
    } while (false)
