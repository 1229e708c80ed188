#pragma once

#include "storage/data_folder.h"

namespace wordle {

/// A stick may have another path or drive letter on each computer. If the folder is not where it was last time, this
/// points the settings and the history to the files that have moved with it. Call it before either is opened.
void followMove(const DataFolder &folder);

} // namespace wordle
