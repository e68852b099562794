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

/// Its notes and the labels of its fields, a line each.
inline std::string words_on(Desk& desk) {
    std::string words;
    for (const Page::Item& item : properties_of(desk).items) {
        if (const auto* text = std::get_if<Page::Words>(&item))
            words += text->text + "\n";
        if (const auto* field = std::get_if<FormField>(&item))
            words += field->info.label + std::string("\n");
    }
    return words;
}

inline void command_on(Desk& desk, std::string_view label) {
    for (const Page::Item& item : properties_of(desk).items)
        if (const auto* command = std::get_if<Page::Command>(&item); command != nullptr && command->label == label)
            return command->run();
    throw std::logic_error("the page has no " + std::string(label));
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
