#pragma once

#include "model/session.h"
#include "ui/pages/page_view.h"

namespace Ui {
class AssignmentForm;
} // namespace Ui

namespace wordle {

/// Where a teacher makes an assignment from the list in use.
class AssignmentPage : public Page
{
    Q_OBJECT

public:
    AssignmentPage(Session &session, const WordSource &words);
    ~AssignmentPage() override;

private:
    void showWords(const WordSource &words);
    void readAgain(bool withPhrases);
    void save();

    std::unique_ptr<Ui::AssignmentForm> m_form;
    WordSource m_words;
    Job m_reading;
};

} // namespace wordle
