#include "ui/theme/look.h"

#include <QFontInfo>
#include <QtMath>

namespace wordle {

// The three marks differ in lightness too, so that they can be told apart without colour vision.
Colours colours(bool dark, bool highContrast)
{
    const QColor white(0xffffff);
    const QColor black(0x101216);
    if (dark && highContrast)
        return {.page = {black, white},
                .key = {0xe4e6ea, black},
                .marks = {{{0x30343c, white}, {0x1a66e0, white}, {0xffa94d, black}}},
                .warning = {0xff9a90, black},
                .card = 0x1c1f25,
                .button = 0x3a3f48,
                .quiet = 0xc4c9d1,
                .outline = 0x9aa0aa,
                .focus = 0xffe14d,
                .skill = 0x7fe0e6,
                .luck = 0xe0b0ff};
    if (highContrast)
        return {.page = {white, black},
                .key = {0xdddfe4, black},
                .marks = {{{0x6d737c, white}, {0x7ab6ff, black}, {0x933400, white}}},
                .warning = {0xb0007a, white},
                .card = 0xf1f2f4,
                .button = 0xd3d7de,
                .quiet = 0x4a505a,
                .outline = 0x7a808a,
                .focus = 0x7a1fd1,
                .skill = 0x00585e,
                .luck = 0x7a1fd1};
    if (dark)
        return {.page = {0x16181d, 0xeceef1},
                .key = {0x656d7b, white},
                .marks = {{{0x363b44, 0xdfe2e7}, {0xe69c14, black}, {0xaee298, black}}},
                .warning = {0xef8a80, black},
                .card = 0x22252c,
                .button = 0x393f4a,
                .quiet = 0xa9b0bb,
                .outline = 0x3f4551,
                .focus = 0x8ab8ff,
                .skill = 0x6fa8f5,
                .luck = 0xc79bf2};
    return {.page = {0xf7f6f2, 0x1f2328},
            .key = {0xd5d9e0, 0x1f2328},
            .marks = {{{0x70767f, white}, {0xf0b02e, 0x2a1e05}, {0x0b6039, white}}},
            .warning = {0xb3392f, white},
            .card = white,
            .button = 0xe2e4e8,
            .quiet = 0x5a616c,
            .outline = 0xcfcec7,
            .focus = 0x1f62d0,
            .skill = 0x2b6cc9,
            .luck = 0x8a55c4};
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

int lineHeight(const QFont &font)
{
    constexpr qreal ems = 7.0 / 6;
    return qRound(ems * (font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize()));
}

QPalette paletteOf(const Colours &colours)
{
    const QColor faint(0x868c96);
    QPalette palette(colours.key.fill, colours.page.fill);
    for (const auto &[role, colour] : {std::pair{QPalette::Base, colours.card},
                                       {QPalette::AlternateBase, colours.page.fill},
                                       {QPalette::WindowText, colours.page.text},
                                       {QPalette::Text, colours.page.text},
                                       {QPalette::ButtonText, colours.page.text},
                                       {QPalette::Button, colours.button},
                                       {QPalette::PlaceholderText, colours.quiet},
                                       {QPalette::Highlight, colours.of(Mark::Exact).fill},
                                       {QPalette::HighlightedText, colours.of(Mark::Exact).text},
                                       {QPalette::Mid, colours.outline},
                                       {QPalette::Dark, faint},
                                       {QPalette::Link, colours.focus},
                                       {skillRole, colours.skill},
                                       {luckRole, colours.luck}})
        palette.setColor(role, colour);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, faint);
    return palette;
}

} // namespace wordle
