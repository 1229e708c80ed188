#pragma once

#include "model/word_source.h"
#include "storage/settings.h"

#include <QDialog>

#include <memory>

namespace Ui {
class ListDetailsForm;
} // namespace Ui

namespace wordle {

/// How a list was read and what was skipped, with the means to correct the reading.
class ListDetailsDialog : public QDialog
{
    Q_OBJECT
public:
    ListDetailsDialog(const WordSource &words, KnownList known, QWidget *parent);
    ~ListDetailsDialog() override;

    [[nodiscard]] const KnownList &corrected() const { return m_known; }

private:
    void showSkipped(const WordSource &words);
    void showChoices(const ReadReport &report);

    std::unique_ptr<Ui::ListDetailsForm> m_form;
    KnownList m_known;
};

} // namespace wordle
