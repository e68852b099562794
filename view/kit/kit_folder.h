// Writes all the files of a kit.
#pragma once

#include "doc/system/strings.h"
#include "model/workshop/cutting_plan.h"
#include "model/workshop/kit_model.h"

namespace mw {

/// A spreadsheet takes a CSV for UTF-8 only if it starts with a mark, which programs trip over.
enum class ListReader { program, spreadsheet };

/// `posed` is the kit's scene at the moment that the 3MF shows. Sheets and STL files that are left of an earlier kit
/// are removed, and other files stay. If it throws, the folder is as it was.
void save_kit(const KitModel& model, const std::vector<CutSheet>& sheets, const Scene& posed, const Path& folder,
              ListReader reader, const Progress& progress = {});

} // namespace mw
