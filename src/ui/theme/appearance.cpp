#include "ui/theme/appearance.h"

#include <QApplication>
#include <QFile>
#include <QFontInfo>
#include <QLibraryInfo>
#include <QScreen>
#include <QStyleHints>

#include <algorithm>
#include <cmath>
#include <utility>

namespace wordle {
namespace {

bool isTranslated(const QString &tag)
{
    return QFile::exists(":/translations/wordle_" + tag + ".qm");
}

bool systemIsDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    const QPalette palette = QApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

QLocale localeFor(const QString &choice)
{
    if (isTranslated(choice))
        return QLocale(choice);
    for (const QString &tag : QLocale::system().uiLanguages())
        if (isTranslated(tag.section('-', 0, 0)))
            return QLocale(tag).language() == QLocale::system().language() ? QLocale::system() : QLocale(tag);
    return QLocale("en");
}

/// Qt writes some numbers in the locale's digits and others from 0 to 9, and a sentence must not mix them.
QLocale withPlainDigits(const QLocale &locale)
{
    if (locale.zeroDigit() == "0")
        return locale;
    QList<QLocale> plain = QLocale::matchingLocales(locale.language(), locale.script(), QLocale::AnyTerritory);
    plain.removeIf([](const QLocale &other) { return other.zeroDigit() != "0"; });
    // Those who write other digits expect 1,000.5 with these, not 1.000,5.
    const auto likeness = [&](const QLocale &other) {
        return std::pair(other.monthName(1) == locale.monthName(1), other.decimalPoint() == ".");
    };
    return plain.isEmpty() ? locale : *std::ranges::max_element(plain, {}, likeness);
}

} // namespace

QStringList Appearance::interfaceLanguages()
{
    QStringList tags;
    for (const Language &language : languages())
        if (isTranslated(language.tag))
            tags += language.tag;
    return tags;
}

Appearance::Appearance(Settings &settings) : m_settings(settings), m_usualFont(QApplication::font())
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Appearance::refresh);
#endif
    refresh();
}

Appearance::~Appearance()
{
    QApplication::setFont(m_usualFont);
}

void Appearance::fitTextTo(QSize window)
{
    constexpr QSizeF plainWindow(400, 580);
    const qreal scale =
        std::clamp(std::min(window.width() / plainWindow.width(), window.height() / plainWindow.height()), 1.0, 3.0);
    // Measuring the usual font would load it, for a size that may never be drawn.
    const qreal usual = m_usualFont.pixelSize() > 0
                            ? m_usualFont.pixelSize()
                            : m_usualFont.pointSizeF() * QGuiApplication::primaryScreen()->logicalDotsPerInch() / 72;
    if (std::exchange(m_textPixels, qRound(usual * scale)) == qRound(usual * scale))
        return;

    const auto sized = [this](qreal factor, bool bold) {
        QFont font = m_usualFont;
        font.setPixelSize(qRound(m_textPixels * factor));
        font.setBold(bold);
        return font;
    };
    QApplication::setFont(sized(1, false));
    QApplication::setFont(sized(1, true), "wordle::Heading");
    QApplication::setFont(sized(titleScale, true), "wordle::Title");
    QApplication::setFont(sized(titleScale, true), "wordle::TitleButton");
    QApplication::setFont(sized(1.55, true), "wordle::Number");
}

void Appearance::refresh()
{
    m_look.highContrast = m_settings.get(setting::highContrast);
    m_look.symbols = m_settings.get(setting::symbols);
    m_look.animations = m_settings.get(setting::animations);
    applyTheme(m_settings.get(setting::theme));
    applyLanguage(m_settings.get(setting::interfaceLanguage));
    emit changed();
}

void Appearance::applyTheme(const QString &theme)
{
    if (std::exchange(m_theme, theme) != theme) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        const auto chosen = theme == "dark" ? Qt::ColorScheme::Dark : Qt::ColorScheme::Light;
        QGuiApplication::styleHints()->setColorScheme(theme == "system" ? Qt::ColorScheme::Unknown : chosen);
#endif
        // An empty palette gives the system's back.
        QApplication::setPalette(theme == "system" ? QPalette() : paletteOf(colours(theme == "dark", false)));
    }
    m_look.colours = colours(theme == "system" ? systemIsDark() : theme == "dark", m_look.highContrast);
}

void Appearance::applyLanguage(const QString &choice)
{
    if (std::exchange(m_language, choice) == choice)
        return;
    const QLocale locale = localeFor(choice);
    const QString tag = locale.name().section('_', 0, 0);
    QLocale::setDefault(withPlainDigits(locale));
    for (QTranslator *translator : {&m_qtOverrides, &m_qtCatalogue, &m_ours})
        QCoreApplication::removeTranslator(translator);
    // The one that is installed last is asked first.
    if (tag != "en" &&
        m_qtCatalogue.load(QLocale(tag), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qtCatalogue);
    if (tag != "en" && m_qtOverrides.load(":/translations/qt_" + tag))
        QCoreApplication::installTranslator(&m_qtOverrides);
    if (m_ours.load(":/translations/wordle_" + tag))
        QCoreApplication::installTranslator(&m_ours);
    QGuiApplication::setLayoutDirection(locale.textDirection());
    emit languageChanged();
}

} // namespace wordle
