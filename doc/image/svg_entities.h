// The entities that an SVG declares in its DOCTYPE, as older versions of Illustrator do for styles.
#pragma once

#include <pugixml.hpp>

namespace mw::svg {

/// Puts their text in place of the references in a document that was parsed with `pugi::parse_doctype`. Returns whether
/// that was all: one that stands for elements or for another file is left. Throws Error if they come to too much.
bool expand_entities(pugi::xml_document& document);

} // namespace mw::svg
