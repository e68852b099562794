// Checks that tests share.
#pragma once

#include "model/core/error.h"
#include "tests/support/extremes.h"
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

inline boost::test_tools::predicate_result contains(const std::string& text, const std::string& part) {
    boost::test_tools::predicate_result result(text.find(part) != std::string::npos);
    result.message() << "the text is: " << text;
    return result;
}

inline double gap(double a, double b) {
    return std::abs(a - b);
}
inline double gap(Vec2 a, Vec2 b) {
    return distance(a, b);
}

} // namespace mw::test

#define CHECK_NEAR(actual, expected, tolerance) BOOST_CHECK_LE(mw::test::gap(actual, expected), tolerance)

#define CHECK_CONTAINS(text, part) BOOST_CHECK(mw::test::contains(text, part))
