#pragma once

#include "model/session.h"
#include "ui/pages/page_view.h"

class QSpinBox;

namespace Ui {
class TotalsForm;
} // namespace Ui

namespace wordle {

/// Takes the figures that another Wordle shows, for one language's dailies to carry on from. It also removes them.
class TotalsPage : public Page
{
    Q_OBJECT

public:
    TotalsPage(Session &session, const QString &language, const std::optional<Totals> &before);
    ~TotalsPage() override;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] Statistics typed() const;
    void save();
    void store(const std::optional<Statistics> &figures);

    std::unique_ptr<Ui::TotalsForm> m_form;
    Session &m_session;
    QString m_language;
    QList<QSpinBox *> m_wins;
};

} // namespace wordle
