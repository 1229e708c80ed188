#pragma once

#include "model/session.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace Ui {
class SettingsForm;
} // namespace Ui

namespace wordle {

/// The options of new games, the look and the languages. Its button says when it would start a game.
class SettingsDialog : public QDialog
{
    Q_OBJECT

public:
    /// `words` are those of the list in use.
    SettingsDialog(Session &session, const WordSource &words, QWidget *parent);
    ~SettingsDialog() override;

    [[nodiscard]] OptionsChange change() const;
    /// Writes those settings of the look that the player has changed.
    void saveLook(Settings &settings) const;

private:
    void offerGame(const WordSource &words);
    void offerLengths(const WordSource &words, int wanted);
    void offerLook(const Settings &settings);
    void refresh();

    std::unique_ptr<Ui::SettingsForm> m_form;
    const Session &m_session;
    QString m_okText;
    QList<std::pair<setting::Flag, QCheckBox *>> m_flags;
    QList<std::pair<setting::Choice, QComboBox *>> m_choices;
};

} // namespace wordle
