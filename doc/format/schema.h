// The XSD and the JSON Schema of the format, made from the property tables. res/schemas ships copies.
#pragma once

#include <string>

namespace mw {

std::string xml_schema();
std::string json_schema();

} // namespace mw
