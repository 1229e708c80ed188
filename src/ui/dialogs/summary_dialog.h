#pragma once

#include "core/game_record.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>

namespace wordle {

/// Each word of a run and how it went, to copy or save. It is accepted to retry the missed words.
class SummaryDialog : public QDialog
{
    Q_OBJECT
public:
    SummaryDialog(QList<GameRecord> run, QWidget *parent);

private:
    [[nodiscard]] QString text(QChar separator) const;
    void chooseFile();
    void save(const QString &path);

    QList<GameRecord> m_run;
    QLineEdit *m_name;
    QLabel *m_note;
};

} // namespace wordle
