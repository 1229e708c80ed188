#pragma once

#include "storage/settings.h"
#include "ui/theme/look.h"

#include <QFont>
#include <QTranslator>

namespace wordle {

/// Turns the view settings, and the system's own, into the look and language of the whole application.
class Appearance : public QObject
{
    Q_OBJECT
public:
    explicit Appearance(Settings &settings);
    ~Appearance() override;

    [[nodiscard]] const Look &look() const { return m_look; }

    /// Call after a view setting, or the system's palette, has changed.
    void refresh();

    /// Sets all the application's fonts, which grow with the window.
    void fitTextTo(QSize window);

    /// The tags of the languages that have a catalogue.
    [[nodiscard]] static QStringList interfaceLanguages();

signals:
    void changed();
    /// Windows hold their text, so they are built anew.
    void languageChanged();

private:
    void applyTheme(const QString &theme);
    void applyLanguage(const QString &choice);

    Settings &m_settings;
    Look m_look;
    QFont m_usualFont;
    int m_textPixels = 0;
    QString m_theme = "system";
    std::optional<QString> m_language;
    QTranslator m_ours;
    QTranslator m_qtCatalogue;
    QTranslator m_qtOverrides; ///< Our own for Qt's dialogs, where Qt has none or an odd one.
};

} // namespace wordle
