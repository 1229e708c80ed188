#pragma once

#include "ui/pages/page_view.h"

namespace wordle {

/// The version, and the licences of all that the game is made of.
class AboutPage : public Page
{
    Q_OBJECT

public:
    AboutPage();
};

/// A meaning or a message that was too long for its place.
class TextPage : public Page
{
    Q_OBJECT

public:
    explicit TextPage(const QString &text);
};

} // namespace wordle
