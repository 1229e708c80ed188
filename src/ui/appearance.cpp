#include "ui/appearance.h"

#include <QApplication>
#include <QFontInfo>
#include <QLibraryInfo>
#include <QStyleHints>

#include <algorithm>
#include <cmath>
#include <utility>

namespace wordle {
namespace {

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
    if (choice != "system")
        return QLocale(choice);
    const QStringList translated = QString(setting::interfaceLanguage.names).split(' ');
    for (const QString &tag : QLocale::system().uiLanguages())
        if (translated.contains(tag.section('-', 0, 0)))
            return QLocale(tag).language() == QLocale::system().language() ? QLocale::system() : QLocale(tag);
    return QLocale("en");
}

} // namespace

Appearance::Appearance(Settings &settings) : m_settings(settings), m_usualFont(QApplication::font())
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Appearance::refresh);
#endif
    refresh();
}

Appearance::~Appearance()
{
    if (m_dialogScale != 1)
        QApplication::setFont(m_usualFont);
}

QFont Appearance::fitTextTo(qreal scale)
{
    const auto scaled = [this](qreal factor) {
        QFont font = m_usualFont;
        font.setPixelSize(qRound(QFontInfo(m_usualFont).pixelSize() * factor));
        return font;
    };
    // In quarters, since each change lays every window out again.
    const qreal dialogScale = std::max(1.0, std::floor(scale * 3.4) / 4);
    if (std::exchange(m_dialogScale, dialogScale) != dialogScale)
        QApplication::setFont(dialogScale == 1 ? m_usualFont : scaled(dialogScale));
    return scaled(scale);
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
    QLocale::setDefault(locale);
    QCoreApplication::removeTranslator(&m_ours);
    QCoreApplication::removeTranslator(&m_qts);
    if (m_ours.load(":/translations/wordle_" + tag))
        QCoreApplication::installTranslator(&m_ours);
    if (tag != "en" && m_qts.load("qtbase_" + tag, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qts);
    emit languageChanged();
}

} // namespace wordle
