#include "ui/look.h"

namespace wordle {

Colours colours(bool dark, bool highContrast)
{
    const QColor white(0xffffff);
    const QColor black(0x101216);
    const Ink teal{0x0f7b6c, white};
    const Ink amber{0xf0b040, 0x2a1e05};
    const Ink orange{0xff8c26, black};
    if (dark && highContrast)
        return {{black, white}, {0xe4e6ea, black}, white,
                0x9aa0aa,       0xffe14d,          {{{0x30343c, white}, {0x1a66e0, white}, orange}}};
    if (highContrast)
        return {{white, black}, {0xe4e6ea, black}, black,
                0x7a808a,       0x7a1fd1,          {{{0x22252b, white}, {0x1a66e0, white}, orange}}};
    if (dark)
        return {{0x16181d, 0xeceef1},
                {0x565e6c, white},
                0xa9b0bb,
                0x363b45,
                0x8ab8ff,
                {{{0x2b2f37, 0xb4bac4}, amber, teal}}};
    return {
        {0xfaf9f6, 0x1f2328}, {0xe2e1dc, 0x1f2328}, 0x5a616c, 0xd6d5cf, 0x1f62d0, {{{0x5f6673, white}, amber, teal}}};
}

QPalette paletteOf(const Colours &colours)
{
    const bool dark = colours.page.fill.lightness() < colours.page.text.lightness();
    const QColor raised = dark ? QColor(0x2b2f37) : QColor(0xf1f0ec);
    QPalette palette(raised, colours.page.fill);
    palette.setColor(QPalette::Base, dark ? QColor(0x1f2228) : QColor(Qt::white));
    palette.setColor(QPalette::AlternateBase, raised);
    palette.setColor(QPalette::Highlight, dark ? QColor(0x0f7b6c) : QColor(0x0c6b5e));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, colours.quiet);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.page.text);
        palette.setColor(QPalette::Disabled, role, QColor(0x868c96));
    }
    return palette;
}

} // namespace wordle
