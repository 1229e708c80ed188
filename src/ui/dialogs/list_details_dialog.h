#pragma once

#include "model/library.h"

#include <QDialog>

#include <memory>

namespace Ui {
class ListDetailsForm;
} // namespace Ui

namespace wordle {

/// Shows how a list is read, and reads it again at each correction.
class ListDetailsDialog : public QDialog
{
    Q_OBJECT
public:
    /// `words` are those of the list, if it has been read already.
    ListDetailsDialog(KnownList list, const std::optional<WordSource> &words, QWidget *parent);
    ~ListDetailsDialog() override;

    [[nodiscard]] const KnownList &corrected() const { return m_list; }

    void accept() override;

    /// For a picker of word lists.
    [[nodiscard]] static QStringList fileFilters();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void offerChoices();
    void takeCorrections();
    void takeTicks();
    void noteCorrection();
    void read();
    void showResult(const Library::Loaded &loaded);
    void showChoices(const ReadReport &report);
    void showFieldsThatApply(const ReadReport &report);
    void showWords(const Dictionary &words);
    void showSkipped(const ReadReport &report);
    void fitToContents();
    [[nodiscard]] QString summaryOf(const OwnList &own) const;

    std::unique_ptr<Ui::ListDetailsForm> m_form;
    KnownList m_list;
    bool m_isShowing = false;    ///< The fields are being set from a report, not by the player.
    bool m_asksForSheet = false; ///< The words stay out of sight, since the player may be about to guess them.
    bool m_keepsWords = false;   ///< A word that was just unticked stays in its row, so that it can be ticked again.
    std::optional<Library::Loaded> m_shown;
    Job m_reading;
};

} // namespace wordle
