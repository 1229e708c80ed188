#pragma once

#include "homework/class_results.h"
#include "ui/pages/page_view.h"

namespace wordle {

/// The results that a class has handed in, as a table of words by pupils.
class ClassPage : public Page
{
    Q_OBJECT

public:
    /// `folder` is where the results are, and so where files are offered to be saved.
    ClassPage(const ClassResults &results, const QString &folder);

    [[nodiscard]] bool needsWholeWindow() const override { return true; }
};

} // namespace wordle
