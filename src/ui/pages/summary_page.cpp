#include "ui/pages/summary_page.h"

#include "core/csv.h"
#include "model/run.h"
#include "ui/dialogs/dialog.h"
#include "ui/text/game_text.h"
#include "ui/text/history_text.h"
#include "ui/text/series_text.h"
#include "ui/widgets/text_table.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QSaveFile>

namespace wordle {

SummaryPage::SummaryPage(Session &session, GameRecord record)
    : Page(record.series.retryOf.isEmpty() ? tr("Summary") : tr("Summary of a Retry"), Scope::Game), m_session(session),
      m_record(std::move(record))
{
    m_note->setObjectName("note");
    column()->addWidget(m_note);
    connect(&session.history(), &History::changed, this, &SummaryPage::reload);
    connect(&session.model(), &WordleModel::gameEnded, this, &SummaryPage::reload);
    reload();
}

void SummaryPage::reload()
{
    const auto rounds = m_session.series().rounds(m_record.series.id);
    if (rounds.failed()) {
        m_note->setText(HistoryText::unreadable(rounds.fault()));
        return;
    }
    if (rounds.value().isEmpty() || std::exchange(m_rounds, rounds.value()) == rounds.value())
        return;

    m_note->clear();
    delete std::exchange(m_body, new QWidget(this));
    (new QVBoxLayout(m_body))->setContentsMargins({});
    if (m_record.terms().takesTurns)
        fillWithMatch(m_body);
    else
        fillWithRun(m_body);
    column()->insertWidget(0, m_body, 1);
}

void SummaryPage::fillWithMatch(QWidget *body)
{
    const Match match(m_rounds);
    auto *card = new Card(body);
    card->addLabel<Title>(SeriesText::verdict(match))->setAlignment(Qt::AlignCenter);
    QWidget *score = figureRow({{GameText::player(match.series(), 0), QString::number(match.scores[0])},
                                {GameText::player(match.series(), 1), QString::number(match.scores[1])}},
                               card);
    card->column()->addWidget(score);
    card->addToName(SeriesText::score(match));
    body->layout()->addWidget(card);
    body->layout()->addWidget(textTable(tr("Rounds"), SeriesText::matchTable(match), 1, body));
    if (match.series().ended) {
        auto *again = new QPushButton(tr("New Match"), body);
        setPrimary(again);
        body->layout()->addWidget(again);
        connect(again, &QPushButton::clicked, this, [this] { m_session.playTwoPlayer(); });
    }
}

void SummaryPage::fillWithRun(QWidget *body)
{
    const GameRecord &last = m_rounds.last();
    auto *card = new Card(body);
    card->addLabel<Title>(SeriesText::found(m_rounds));
    const int ahead = last.series.size - int(m_rounds.size()) + (last.game.isOver() ? 0 : 1);
    card->addLabel<Text>(GameText::list(last.listPath) +
                         (finishesRun(last) ? QString() : " · " + tr("%Ln to go", nullptr, ahead)))
        ->quiet();
    QWidget *table = textTable(tr("Words"), SeriesText::runTable(m_rounds), 1, body);

    auto *name = new QLineEdit(m_name, body);
    name->setObjectName("name");
    name->setAccessibleName(tr("Your name"));
    name->setPlaceholderText(tr("Your name (optional)"));
    auto *copy = new QPushButton(tr("Copy"), body);
    auto *saveAs = new QPushButton(tr("Save as CSV…"), body);

    auto *retry = new QPushButton(tr("Retry the Missed Words"), body);
    retry->setVisible(!missedIn(m_rounds).isEmpty());
    setPrimary(retry);

    auto *parts = static_cast<QVBoxLayout *>(body->layout());
    parts->addWidget(card);
    parts->addWidget(table, 1);
    parts->addWidget(name);
    parts->addLayout(buttonRow({copy, saveAs}));
    parts->addWidget(retry);

    connect(name, &QLineEdit::textChanged, this, [this](const QString &text) { m_name = text.trimmed(); });
    connect(retry, &QPushButton::clicked, this, [this] { m_session.retryMissed(GameRecord(m_rounds.last())); });
    connect(saveAs, &QPushButton::clicked, this, &SummaryPage::chooseFile);
    connect(copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(runAsText('\t'));
        setNote(m_note, tr("Copied. Paste it into a message or a spreadsheet."));
    });
}

QString SummaryPage::runAsText(QChar separator) const
{
    return toCsv(SeriesText::runSheet(m_rounds, m_name), separator);
}

void SummaryPage::chooseFile()
{
    auto *dialog = new QFileDialog(window(), tr("Save the Summary"), QDir::homePath(), tr("CSV files") + " (*.csv)");
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("csv");
    //: A file's name. %1 is the name of the word list.
    const QString pattern = m_record.series.retryOf.isEmpty() ? tr("%1 summary") : tr("%1 retry summary");
    static const QRegularExpression unsafe(R"([\\/:*?"<>|])");
    const QString name = pattern.arg(QFileInfo(m_rounds.last().listPath).completeBaseName()) + ' ' +
                         QString(m_name).replace(unsafe, " ");
    dialog->selectFile(name.simplified() + ".csv");
    connect(dialog, &QFileDialog::fileSelected, this, &SummaryPage::save);
    present(dialog);
}

void SummaryPage::save(const QString &path)
{
    QSaveFile file(path);
    // Excel needs the byte-order mark to read UTF-8, and semicolons wherever decimals have a comma.
    const QChar separator = QLocale::system().decimalPoint() == "," ? u';' : u',';
    const bool saved = file.open(QIODevice::WriteOnly) &&
                       file.write("\xEF\xBB\xBF" + runAsText(separator).toUtf8()) >= 0 && file.commit();
    setNote(m_note, saved ? tr("Saved.") : tr("The file cannot be saved: %1").arg(file.errorString()));
}

} // namespace wordle
