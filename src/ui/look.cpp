#include "ui/look.h"

namespace wordle {

// In every theme a correct tile differs most from the page in lightness, and an absent one least.
Colours colours(bool dark, bool highContrast)
{
    const QColor white(0xffffff);
    const QColor black(0x101216);
    if (dark && highContrast)
        return {.page = {black, white},
                .key = {0xe4e6ea, black},
                .quiet = 0xc4c9d1,
                .outline = 0x9aa0aa,
                .focus = 0xffe14d,
                .marks = {{{0x30343c, white}, {0x1a66e0, white}, {0xffa94d, black}}},
                .spentKey = {0x1c1f25, 0xb4bac4},
                .card = 0x1c1f25};
    if (highContrast)
        return {.page = {white, black},
                .key = {0xb4bfd0, black},
                .quiet = 0x4a505a,
                .outline = 0x7a808a,
                .focus = 0x7a1fd1,
                .marks = {{{0xdddfe4, black}, {0x66aaff, black}, {0xa83c00, white}}},
                .spentKey = {0xf1f2f4, 0x50565f},
                .card = 0xf1f2f4};
    if (dark)
        return {.page = {0x16181d, 0xeceef1},
                .key = {0x4b525f, white},
                .quiet = 0xa9b0bb,
                .outline = 0x3b414c,
                .focus = 0x8ab8ff,
                .marks = {{{0x30353e, 0xd0d4db}, {0xc08a1e, black}, {0x5fdc9a, black}}},
                .spentKey = {0x1d2026, 0x858c98},
                .card = 0x22252c};
    return {.page = {0xfaf9f6, 0x1f2328},
            .key = {0xc3cbd8, 0x1f2328},
            .quiet = 0x5a616c,
            .outline = 0xd0cfc8,
            .focus = 0x1f62d0,
            .marks = {{{0xe0e1e3, 0x40464f}, {0xeaa92a, 0x2a1e05}, {0x13744a, white}}},
            .spentKey = {0xeeeeec, 0x666b74},
            .card = white};
}

Ink touched(Ink ink, bool hovered, bool pressed)
{
    // Shifting the fill away from the text's colour can only raise their contrast.
    if (hovered || pressed) {
        const int shift = pressed ? 35 : 12;
        ink.fill = ink.text.lightness() > ink.fill.lightness() ? ink.fill.darker(100 + shift)
                                                               : ink.fill.lighter(100 + shift / 2);
    }
    return ink;
}

QPalette paletteOf(const Colours &colours)
{
    const QColor faint(0x868c96);
    QPalette palette(colours.key.fill, colours.page.fill);
    for (const auto &[role, colour] : {std::pair{QPalette::Base, colours.card},
                                       {QPalette::AlternateBase, colours.spentKey.fill},
                                       {QPalette::WindowText, colours.page.text},
                                       {QPalette::Text, colours.page.text},
                                       {QPalette::ButtonText, colours.page.text},
                                       {QPalette::Button, colours.of(Mark::Absent).fill},
                                       {QPalette::PlaceholderText, colours.quiet},
                                       {QPalette::Highlight, colours.of(Mark::Exact).fill},
                                       {QPalette::HighlightedText, colours.of(Mark::Exact).text},
                                       {QPalette::Mid, colours.outline},
                                       {QPalette::Dark, faint},
                                       {QPalette::Link, colours.focus}})
        palette.setColor(role, colour);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, faint);
    return palette;
}

} // namespace wordle
