// The members that a trait promises, of an object of any kind. Each gives nothing for one without the trait.
#pragma once

#include "model/scene/scene.h"

namespace mw {

const Bulk* bulk_of(const Object& body);
Bulk* bulk_of(Object& body);
const double* stored_length(const Object& bar);
double* stored_length(Object& bar);
const double* stored_angle(const Object& wheel);
double* stored_angle(Object& wheel);
const bool* load_switch(const Object& load);
bool* load_switch(Object& load);
/// The guide of a part that slides.
RailRef rail_of(const Object& object);
/// What an attached part acts on or belongs to.
Id target_of(const Object& object);

} // namespace mw
