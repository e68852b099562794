// The sidebar's first page, as a test reads and fills it in.
#pragma once

#include "tests/support/desk.h"

namespace mw::test {

inline Page properties_of(Desk& desk) {
    return desk.front().pages()[0].make(desk);
}

inline std::vector<std::string> keys_on(const Page& page) {
    std::vector<std::string> keys;
    for (const Page::Item& item : page.items)
        if (const auto* field = std::get_if<FormField>(&item))
            keys.emplace_back(field->info.key);
    return keys;
}

inline FormField field_on(const Page& page, std::string_view key) {
    for (const Page::Item& item : page.items)
        if (const auto* field = std::get_if<FormField>(&item); field != nullptr && field->info.key == key)
            return *field;
    throw std::logic_error("the page has no " + std::string(key));
}

inline double number_on(Desk& desk, std::string_view key) {
    return std::get<double>(field_on(properties_of(desk), key).get().value_or(Value()));
}

inline void type_in(Desk& desk, std::string_view key, const Value& value) {
    const FormField field = field_on(properties_of(desk), key);
    field.attempt(value);
    field.finish();
}

} // namespace mw::test
