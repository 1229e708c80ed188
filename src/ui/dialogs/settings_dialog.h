#pragma once

#include "model/options.h"
#include "model/word_source.h"

#include <QDialog>

#include <functional>
#include <memory>

namespace Ui {
class SettingsForm;
} // namespace Ui

namespace wordle {

/// The options of new games. Its button says when they would start one.
class SettingsDialog : public QDialog
{
    Q_OBJECT
public:
    using Judge = std::function<Effect(const OptionsChange &)>;

    SettingsDialog(const PlayOptions &options, const WordSource &words, Judge judge, QWidget *parent);
    ~SettingsDialog() override;

    [[nodiscard]] OptionsChange change() const;

private:
    void offerLengths(const WordSource &words, int wanted);
    void refresh();

    std::unique_ptr<Ui::SettingsForm> m_form;
    Judge m_judge;
    QString m_okText;
};

} // namespace wordle
