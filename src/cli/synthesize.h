// The command that finds a machine for a path.
#pragma once

#include "model/synthesis/synthesis.h"

namespace mw::cli {

struct PathRequest {
    /// A file, or `-` for standard input.
    std::string file;
    /// The points are only a stretch of the pen's loop.
    bool open = false;
    /// Of the file's numbers if it names none, of `longest_link`, and of what is printed.
    LengthUnit unit = LengthUnit::millimetre;
    /// 0 for no limit.
    double longest_link = 0;
    double least_transmission_degrees = 30;
    SearchOptions search;
};

/// Saves the best machine, and prints its figures.
void synthesize(const PathRequest& request, const std::string& output);

} // namespace mw::cli
