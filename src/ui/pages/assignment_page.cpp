#include "ui/pages/assignment_page.h"

#include "ui/dialogs/saving.h"
#include "ui/text/punctuation.h"
#include "ui_assignment_form.h"

#include <QFileInfo>

namespace wordle {

AssignmentPage::AssignmentPage(Session &session, const WordSource &words)
    : Page(tr("Set as Homework"), Scope::Form), m_form(std::make_unique<Ui::AssignmentForm>())
{
    session.noteListShown(words.own()->description);
    auto *body = new QWidget(this);
    m_form->setupUi(body);
    body->layout()->setContentsMargins({});
    column()->addWidget(body);

    m_form->title->setAccessibleName(tr("Title"));
    m_form->title->setMaxLength(maxHomeworkName);
    m_form->title->setText(QFileInfo(words.path()).completeBaseName());
    m_form->attempts->setRange(minAttempts, maxAttempts);
    m_form->attempts->setValue(classicAttempts);
    m_form->words->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_form->words->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_form->phrases->setChecked(words.own()->description.options.phrases);
    m_form->phrases->setVisible(m_form->phrases->isChecked() || words.own()->words.report.phrases > 0);
    setPrimary(m_form->save);
    showWords(words);

    connect(m_form->phrases, &QCheckBox::toggled, this, &AssignmentPage::readAgain);
    connect(m_form->save, &QPushButton::clicked, this, &AssignmentPage::save);
    connect(m_form->title, &QLineEdit::returnPressed, this, &AssignmentPage::save);
    // One tick sets all the words that are selected.
    connect(m_form->words, &QListWidget::itemChanged, this, [this](const QListWidgetItem *changed) {
        const QSignalBlocker blocker(m_form->words);
        if (changed->isSelected())
            for (QListWidgetItem *item : m_form->words->selectedItems())
                item->setCheckState(changed->checkState());
    });
}

AssignmentPage::~AssignmentPage() = default;

void AssignmentPage::showWords(const WordSource &words)
{
    QSet<QString> unticked;
    for (int row = 0; row < m_form->words->count(); ++row)
        if (m_form->words->item(row)->checkState() == Qt::Unchecked)
            unticked += m_form->words->item(row)->text();

    m_words = words;
    const Dictionary &list = *words.secrets(anyLength);
    m_form->words->clear();
    int meaningless = 0;
    for (int index = 0; index < std::min(list.size(), maxAssignedWords); ++index) {
        const QString meaning = list.meaning(index);
        const QString text = (list.entry(index).isEmpty() ? list.spelling(index) : list.entry(index)) +
                             (meaning.isEmpty() ? QString() : " – " + meaning);
        (new QListWidgetItem(text, m_form->words))
            ->setCheckState(unticked.contains(text) ? Qt::Unchecked : Qt::Checked);
        meaningless += int(meaning.isEmpty());
    }

    const ReadReport &report = words.own()->words.report;
    QStringList skipped;
    for (const SkippedEntry &entry : report.firstSkipped)
        if (isLost(entry.reason))
            skipped += entry.text;
    if (skipped.size() < report.lostCount())
        skipped += "…";
    QStringList notes;
    if (!skipped.isEmpty())
        notes += tr("Skipped: %1.").arg(Punctuation::withCommas(skipped));
    if (list.size() > maxAssignedWords)
        notes += tr("Only the first %Ln word(s) can be set.", nullptr, maxAssignedWords);
    if (meaningless > 0)
        notes += tr("%Ln word(s) without a meaning to start from.", nullptr, meaningless);
    m_form->skipped->setText(notes.join(' '));
    m_form->skipped->setVisible(!notes.isEmpty());
    m_form->save->setAccessibleDescription(notes.join(' '));
}

void AssignmentPage::readAgain(bool withPhrases)
{
    KnownList list = m_words.own()->description;
    list.options.phrases = withPhrases;
    m_form->save->setEnabled(false);
    m_reading.start([list](Progress &progress) { return Library::preview(list, progress); },
                    [this](const Library::Loaded &loaded) {
                        m_form->save->setEnabled(true);
                        if (const auto *problem = std::get_if<ReadProblem>(&loaded))
                            setNote(m_form->note, describe(*problem));
                        else
                            showWords(std::get<WordSource>(loaded));
                    });
}

void AssignmentPage::save()
{
    QList<int> chosen;
    for (int row = 0; row < m_form->words->count(); ++row)
        if (m_form->words->item(row)->checkState() == Qt::Checked)
            chosen += row;
    Assignment assignment = Assignment::of(*m_words.secrets(anyLength), chosen, m_form->title->text());
    assignment.attempts = m_form->attempts->value();
    assignment.shuffles = m_form->shuffles->isChecked();
    assignment.givesFirstLetter = m_form->firstLetter->isChecked();
    assignment.allowsHints = m_form->hints->isChecked();
    if (assignment.title.isEmpty() || chosen.isEmpty())
        setNote(m_form->note, tr("An assignment needs a title and at least one word."));
    else if (!m_reading.isRunning())
        Saving::assignment(this, assignment, QFileInfo(m_words.path()).path(),
                           [this](const QString &outcome) { setNote(m_form->note, outcome); });
}

} // namespace wordle
