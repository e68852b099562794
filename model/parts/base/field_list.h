// What the inspector shows for a part, for its kind to adjust.
#pragma once

#include "model/core/property.h"

namespace mw {

struct FieldInfo {
    PropertyInfo info;
    Id owner;
    /// Its value changes as the scene plays.
    bool moves = false;
};

/// It starts with the name, the colour and those of the kind's properties that have a label and apply.
class FieldList {
public:
    FieldList(Id part, Mode shown_in) : owner(part), mode(shown_in) {}

    Id owner;
    Mode mode;
    std::vector<FieldInfo> items;
    /// Properties of any object, to be shown after the items, by owner and key.
    std::vector<std::pair<Id, const char*>> borrowed;

    void drop(std::initializer_list<std::string_view> keys) {
        std::erase_if(items, [&](const FieldInfo& item) { return std::ranges::count(keys, item.info.key) > 0; });
    }
    /// Puts a value that no table has after the name and colour. model/edit/values.cpp says how it is read and set.
    void lead_with(PropertyInfo info, bool moves) {
        info.stored = false;
        const auto place = std::ranges::find_if(items, [](const FieldInfo& item) {
            return item.info.key != std::string_view("name") && item.info.type != ValueType::colour;
        });
        items.insert(place, {std::move(info), owner, moves});
    }
};

/// The little that an attached part shows on its target's page.
struct Summary {
    std::vector<const char*> keys;
    /// Of the button that deletes it; untranslated.
    const char* remove_label = "";
};

} // namespace mw
