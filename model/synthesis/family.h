// The families of machine that a search can offer.
#pragma once

#include "model/core/text.h"

#include <array>

namespace mw {

enum class Family { four_bar, slider_crank, swinging_block, geared_five_bar, six_bar };

struct FamilyName {
    Family family;
    /// On the command line.
    std::string_view key;
    const char* label;
};

inline constexpr std::array<FamilyName, 5> families{{
    {Family::four_bar, "four-bar", translatable("Four-bar")},
    {Family::slider_crank, "slider-crank", translatable("Slider-crank")},
    {Family::swinging_block, "swinging-block", translatable("Swinging block")},
    {Family::geared_five_bar, "geared-five-bar", translatable("Geared five-bar")},
    {Family::six_bar, "six-bar", translatable("Six-bar")},
}};

inline const FamilyName& name_of(Family family) {
    return families.at(static_cast<size_t>(family));
}

} // namespace mw
