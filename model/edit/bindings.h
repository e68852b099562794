// Numbers that follow formulas: typing one in, and keeping them all true through an edit.
#pragma once

#include "model/core/arithmetic.h"
#include "model/edit/numbers.h"

namespace mw {

/// Empty if the number follows none.
std::string formula_of(const Scene& scene, const NumberRef& number);

/// Sets a number to what the user has typed. A formula with names binds it, and anything else frees it.
/// `crank = 40` makes a named value of the number's quantity, and binds it to that. Throws Error with the cause.
void type_into(Scene& scene, const NumberRef& number, const std::string& typed);

/// What `type_into` would make of the text in a box for this quantity. Its formula is empty if that would bind nothing.
WorkedOut preview_typed(const Scene& scene, const std::string& typed, Quantity quantity);

/// Makes or changes a named value from text such as `crank = 40 mm`. Its quantity is that of its units.
Id define_value(Scene& scene, const std::string& typed);
/// Of a value that is to be called so. Throws Error if no formula could spell it, or the name is taken.
void check_value_name(const Scene& scene, const std::string& name);

/// Finishes the edit that made `scene` of `before`. Numbers whose formulas now give something else take that value, all
/// together, so that the mechanism stays assembled as it was. A number that the edit has itself changed is freed from
/// its formula, and their titles are returned. Throws Error if the mechanism cannot follow.
std::vector<std::string> follow_bindings(const Scene& before, Scene& scene);

/// Each of `settings` is NAME=VALUE, as it would be typed. A name is looked for in the scene of the project's mode, and
/// then in the other. Throws Error with the cause.
void set_named_values(Project& project, std::span<const std::string> settings);

/// Throws Error if a formula refers to nothing, to what changes as the scene plays, or in the end to itself.
void check_bindings(const Scene& scene);

} // namespace mw
