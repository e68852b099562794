// Hands out names that are unique within a scene.
#pragma once

#include "model/scene/scene.h"

#include <unordered_map>
#include <unordered_set>

namespace mw {

class Names {
public:
    Names() = default;
    explicit Names(const Scene& scene);

    /// `wanted` if it is free, else the same with a number: "Crank 2".
    std::string claim(const std::string& wanted, char separator = ' ');
    /// Joints are A, B, C…; other parts are "Link 1", "Link 2"…
    std::string next_for(const Part& part);

private:
    std::string numbered(const std::string& stem, int first, char separator = ' ');

    std::unordered_set<std::string> taken_;
    /// The last number tried for each stem, which keeps many equal labels linear.
    std::unordered_map<std::string, int> counters_;
};

/// The names of these objects as a list for a message.
std::string names_of(const Scene& scene, std::span<const Id> ids);

/// `link “Crank”`, for messages. The kind is the one that a file has it as.
std::string described(const Object& object);

} // namespace mw
