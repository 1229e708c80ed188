#include "ui/dialogs/list_details_dialog.h"

#include "ui/dialogs/dialog.h"
#include "ui/text/game_text.h"
#include "ui/text/list_text.h"
#include "ui/text/punctuation.h"
#include "ui/widgets/components.h"
#include "ui_list_details_form.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScreen>

namespace wordle {
namespace {

constexpr int wordsInPreview = 500;

/// "2: meaning". The text is cut, as it is the player's and may be of any length.
void addNumbered(QComboBox *box, const QStringList &names)
{
    constexpr int longestLines = 11;
    for (int index = 0; index < names.size(); ++index) {
        const QString number = QString::number(index + 1);
        const QString name =
            box->fontMetrics().elidedText(names[index], Qt::ElideRight, longestLines * lineHeight(box->font()));
        box->addItem(name.isEmpty() ? number : Punctuation::withColon(number, name), index);
    }
}

void setListed(QStringList &words, const QString &word, bool isListed)
{
    words.removeAll(word);
    if (isListed)
        words += word;
}

bool needsOnlySheet(WordList list)
{
    list.report.assumed.erase(Assumption::Sheet);
    return !list.isDoubtful();
}

/// The name of the item that is shown, or else the text that was typed.
QString chosenSeparator(const QComboBox *box)
{
    const int index = box->findText(box->currentText());
    return index < 0 ? box->currentText() : box->itemData(index).toString();
}

void selectData(QComboBox *box, const QVariant &data)
{
    box->setCurrentIndex(box->findData(data));
}

} // namespace

ListDetailsDialog::ListDetailsDialog(KnownList list, const std::optional<WordSource> &words, QWidget *parent)
    : QDialog(parent), m_form(std::make_unique<Ui::ListDetailsForm>()), m_list(std::move(list))
{
    m_form->setupUi(this);
    reserveLines(m_form->summary, 3);
    offerChoices();
    takeCorrections();
    takeTicks();
    m_asksForSheet = words && !m_list.previewed && words->own()->words.report.assumed.contains(Assumption::Sheet);
    showResult(words ? Library::Loaded(*words) : ReadProblem::NoWords);
    if (!words)
        read();
    setMinimumWidth(lineHeight(font()) * 22); // Less than the two halves need side by side.
    fitToContents();
}

ListDetailsDialog::~ListDetailsDialog() = default;

void ListDetailsDialog::accept()
{
    const auto *words = std::get_if<WordSource>(&*m_shown);
    if (!m_asksForSheet || (words != nullptr && needsOnlySheet(words->own()->words))) {
        QDialog::accept();
        return;
    }
    m_asksForSheet = false;
    showResult(*m_shown);
    fitToContents();
}

void ListDetailsDialog::fitToContents()
{
    const QSize roomForWords(fontMetrics().averageCharWidth() * 115, lineHeight(font()) * 26);
    const QSize wanted =
        m_asksForSheet ? QSize(minimumWidth(), sizeHint().height()) : sizeHint().expandedTo(roomForWords);
    resize(wanted.boundedTo(screen()->availableSize()));
}

void ListDetailsDialog::resizeEvent(QResizeEvent *event)
{
    const int sideBySide = m_form->fields->sizeHint().width() + lineHeight(font()) * 16;
    m_form->middle->setDirection(width() < sideBySide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    QDialog::resizeEvent(event);
}

QStringList ListDetailsDialog::fileFilters()
{
    return {tr("Word lists") + " (*.txt *.csv *.tsv *.xlsx *.ods *.docx *.odt *.json *.jsonl *.dic *.js *.ts *.py)",
            tr("All files") + " (*)"};
}

void ListDetailsDialog::offerChoices()
{
    for (const QString &name : encodingNames())
        m_form->encoding->addItem(name, name);
    for (const Language &language : languages() + QList{unknownLanguage()})
        m_form->language->addItem(GameText::language(language.tag), language.tag);
    const QList<std::pair<QString, QString>> separators = {{"none", tr("None (one word per line)")},
                                                           {"comma", tr("Comma")},
                                                           {"semicolon", tr("Semicolon")},
                                                           {"tab", tr("Tab")},
                                                           {"bar", tr("Vertical bar")},
                                                           {"space", tr("Space")},
                                                           {"dash", tr("Dash, colon or =")},
                                                           {"count", tr("Word and count (house 1520)")},
                                                           {"numbering", tr("Numbers: 1. one 2. two")}};
    for (const auto &[name, text] : separators)
        m_form->separator->addItem(text, name);
    m_form->separator->setCompleter(nullptr); // It would turn a typed "t" into "Tab".
}

/// Only what the player corrects is kept; the rest is worked out anew if the file changes.
void ListDetailsDialog::takeCorrections()
{
    const auto correcting = [this](const std::function<void()> &correct) {
        return [this, correct] {
            if (m_isShowing)
                return;
            correct();
            m_keepsWords = false;
            noteCorrection();
        };
    };
    const auto onChoice = [&](QComboBox *box, const std::function<void(const QVariant &)> &correct) {
        connect(box, &QComboBox::currentIndexChanged, this, correcting([=] { correct(box->currentData()); }));
    };
    const auto cutAt = [this](const QString &separator) {
        m_list.options.separator = separator;
        m_list.options.column = m_list.options.meaningColumn = std::nullopt;
        m_list.options.header.reset();
    };
    onChoice(m_form->encoding, [this](const QVariant &name) { m_list.options.encoding = name.toString(); });
    onChoice(m_form->language, [this](const QVariant &tag) { m_list.options.language = tag.toString(); });
    connect(m_form->separator, &QComboBox::currentTextChanged, this,
            correcting([this, cutAt] { cutAt(chosenSeparator(m_form->separator)); }));
    connect(m_form->otherLanguage, &QPushButton::clicked, this, [this] {
        m_form->language->setFocus();
        selectData(m_form->language, std::get<WordSource>(*m_shown).own()->words.report.otherLanguage);
    });
    onChoice(m_form->meaning, [this](const QVariant &column) { m_list.options.meaningColumn = column.toInt(); });
    onChoice(m_form->sheet, [this, cutAt](const QVariant &sheet) {
        m_list.options.sheet = sheet.toInt();
        cutAt({});
    });
    onChoice(m_form->column, [this](const QVariant &column) {
        m_list.options.column = column.toInt();
        m_list.options.separator = chosenSeparator(m_form->separator); // The columns are those that it makes.
        if (m_list.options.meaningColumn == m_list.options.column)
            m_list.options.meaningColumn.reset();
    });
    connect(m_form->header, &QCheckBox::toggled, this,
            correcting([this] { m_list.options.header = m_form->header->isChecked(); }));
    connect(m_form->noNames, &QCheckBox::toggled, this,
            correcting([this] { m_list.options.noNames = m_form->noNames->isChecked(); }));
    connect(m_form->phrases, &QCheckBox::toggled, this,
            correcting([this] { m_list.options.phrases = m_form->phrases->isChecked(); }));
    connect(m_form->noGuesses, &QPushButton::clicked, this, correcting([this] { m_list.guessesPath.clear(); }));
    connect(m_form->guesses, &QPushButton::clicked, this, [this, correcting] {
        auto *picker = new QFileDialog(this, tr("More Guesses"), QFileInfo(m_list.path).path());
        picker->setFileMode(QFileDialog::ExistingFile);
        picker->setNameFilters(fileFilters());
        connect(picker, &QFileDialog::fileSelected, this,
                [this, correcting](const QString &path) { correcting([&] { m_list.guessesPath = path; })(); });
        present(picker);
    });
}

void ListDetailsDialog::takeTicks()
{
    connect(m_form->words, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem *item) {
        if (m_isShowing)
            return;
        setListed(m_list.options.leftOut, item->text(), item->checkState() == Qt::Unchecked);
        m_keepsWords = true;
        noteCorrection();
    });
    connect(m_form->skipped, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem *item) {
        if (m_isShowing)
            return;
        const QString word = item->data(0, Qt::UserRole).toString();
        const bool isTicked = item->checkState(0) == Qt::Checked;
        if (!isTicked || m_list.options.leftOut.removeAll(word) == 0)
            setListed(m_list.options.broughtBack, word, isTicked);
        m_keepsWords = false;
        noteCorrection();
    });
}

void ListDetailsDialog::noteCorrection()
{
    if (!m_asksForSheet)
        m_form->buttons->button(QDialogButtonBox::Ok)->setText(tr("Apply"));
    read();
}

void ListDetailsDialog::read()
{
    m_form->summary->setText(tr("Reading the word list…"));
    m_form->buttons->button(QDialogButtonBox::Ok)->setEnabled(!m_asksForSheet); // accept() needs the result.
    m_reading.start([list = m_list](Progress &progress) { return Library::preview(list, progress); },
                    [this](const Library::Loaded &loaded) { showResult(loaded); });
}

void ListDetailsDialog::showResult(const Library::Loaded &loaded)
{
    const QScopedValueRollback showing(m_isShowing, true);
    m_shown = loaded;
    const auto *words = std::get_if<WordSource>(&loaded);
    const WordList list = words != nullptr
                              ? words->own()->words
                              : WordList{std::make_shared<Dictionary>(unknownLanguage()), {{m_list.options.encoding}}};
    setNote(m_form->summary,
            words != nullptr ? inOurDirection(summaryOf(*words->own())) : describe(std::get<ReadProblem>(loaded)));
    showChoices(list.report);
    showFieldsThatApply(list.report);
    if (!m_keepsWords)
        showWords(*list.dictionary);
    showSkipped(list.report);
    m_form->buttons->button(QDialogButtonBox::Ok)->setEnabled(list.dictionary->size() > 0 || m_asksForSheet);
}

QString ListDetailsDialog::summaryOf(const OwnList &own) const
{
    const WordList &list = own.words;
    const QString name = GameText::listName(m_list.path);
    if (m_asksForSheet)
        return Punctuation::withColon(name, ListText::assumption(Assumption::Sheet, list.report));
    QStringList sentences{Punctuation::withColon(name, tr("%Ln word(s).", nullptr, list.dictionary->size()))};
    int guesses = 0;
    for (const DictionaryPtr &further : list.guesses)
        guesses += further->size();
    if (guesses > 0)
        sentences += tr("%Ln more can be used as guesses.", nullptr, guesses);
    if (list.skippedMuch())
        sentences += tr("Many entries were skipped.");
    if (const auto problem = own.guessesProblem)
        sentences += ListText::cannotUse(m_list.guessesPath, describe(*problem));
    QStringList lines{sentences.join(' ')};
    for (const Assumption assumption : list.report.assumed)
        if (assumption != Assumption::Sheet) // It has been asked already.
            lines += ListText::assumption(assumption, list.report);
    return lines.join('\n');
}

void ListDetailsDialog::showChoices(const ReadReport &report)
{
    const QStringList columns = report.columns.isEmpty() ? QStringList(QString()) : report.columns;
    for (QComboBox *box : {m_form->sheet, m_form->column, m_form->meaning})
        box->clear();
    addNumbered(m_form->sheet, report.sheets);
    addNumbered(m_form->column, columns);
    if (!report.used.separator.isEmpty())
        m_form->column->addItem(tr("Every cell"), everyColumn);
    m_form->meaning->addItem(tr("None"), noColumn);
    addNumbered(m_form->meaning, report.columns);

    selectData(m_form->sheet, report.used.sheet.value_or(0));
    selectData(m_form->encoding, report.used.encoding);
    if (m_list.options.separator != chosenSeparator(m_form->separator) || !m_form->separator->hasFocus()) {
        selectData(m_form->separator, report.used.separator);
        if (m_form->separator->currentIndex() < 0)
            m_form->separator->setEditText(report.used.separator);
    }
    selectData(m_form->column, report.isSideBySide ? everyColumn : report.used.column.value_or(0));
    selectData(m_form->meaning, report.used.meaningColumn.value_or(noColumn));
    selectData(m_form->language, report.used.language);
    m_form->otherLanguage->setText(tr("Use %1").arg(GameText::language(report.otherLanguage)));
    m_form->header->setChecked(report.used.header.value_or(false));
    m_form->noNames->setChecked(m_list.options.noNames);
    m_form->noNames->setText(tr("&Never pick names or abbreviations (%L1)").arg(report.names));
    m_form->phrases->setChecked(m_list.options.phrases);
    m_form->phrases->setText(tr("Include phrases, without &their spaces (%L1)").arg(report.phrases));
    const QString file =
        fontMetrics().elidedText(GameText::listName(m_list.guessesPath, {}), Qt::ElideMiddle, lineHeight(font()) * 12);
    m_form->guesses->setText(m_list.guessesPath.isEmpty() ? tr("Choose a File…") : withoutMnemonics(file));
    m_form->noGuesses->setEnabled(!m_list.guessesPath.isEmpty());
}

void ListDetailsDialog::showFieldsThatApply(const ReadReport &report)
{
    const auto show = [this](auto *field, bool applies) {
        m_form->fields->setRowVisible(field, applies && !m_asksForSheet);
    };
    const bool hasColumns = report.columns.size() > 1;
    m_form->tabs->setVisible(!m_asksForSheet);
    m_form->sheetLabel->setText(report.isDocument ? tr("Read &from:") : tr("&Sheet:"));
    m_form->fields->setRowVisible(m_form->sheet, report.sheets.size() > 1 || m_list.options.sheet.value_or(0) > 0);
    show(m_form->encoding, report.sheets.isEmpty());
    show(m_form->separator, !report.used.separator.isEmpty() && !report.hasOwnCells);
    show(m_form->column, hasColumns || report.isSideBySide || m_list.options.column);
    show(m_form->meaning, hasColumns);
    show(m_form->header, report.used.header.has_value() && !report.isSideBySide);
    show(m_form->language, true);
    show(m_form->otherLanguage, !report.otherLanguage.isEmpty());
    show(m_form->guessesRow, true);
    show(m_form->noNames, report.names > 0);
    show(m_form->phrases, report.phrases > 0);
}

void ListDetailsDialog::showWords(const Dictionary &words)
{
    QTableWidget *table = m_form->words;
    table->setColumnCount(3);
    table->setHorizontalHeaderLabels({tr("Word"), tr("As written"), tr("Meaning")});
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    table->setRowCount(std::min(words.size(), wordsInPreview));
    bool hasEntries = false;
    bool hasMeanings = false;
    for (int row = 0; row < table->rowCount(); ++row) {
        // A sorted dictionary's first words would not show its accents.
        const int index = int(qint64(row) * words.size() / table->rowCount());
        table->setItem(row, 0, new QTableWidgetItem(words.spelling(index)));
        table->item(row, 0)->setCheckState(Qt::Checked);
        table->setItem(row, 1, new QTableWidgetItem(words.entry(index)));
        table->setItem(row, 2, new QTableWidgetItem(words.meaning(index)));
        hasEntries = hasEntries || !words.entry(index).isEmpty();
        hasMeanings = hasMeanings || !words.meaning(index).isEmpty();
    }
    table->setColumnHidden(1, !hasEntries);
    table->setColumnHidden(2, !hasMeanings);
    table->resizeColumnToContents(0);
    table->resizeColumnToContents(1);
    table->resizeRowsToContents();
    m_form->tabs->setTabText(0, words.size() > wordsInPreview ? tr("Sample words") : tr("Words"));
}

void ListDetailsDialog::showSkipped(const ReadReport &report)
{
    m_form->skipped->clear();
    m_form->skipped->setHeaderLabels({tr("Entry"), tr("Reason"), tr("Line")});
    for (const SkippedEntry &entry : report.firstSkipped) {
        auto *item = new QTreeWidgetItem(m_form->skipped,
                                         {entry.text, ListText::reason(entry.reason), QString::number(entry.line)});
        if (!entry.word.isEmpty()) {
            item->setData(0, Qt::UserRole, entry.word);
            item->setCheckState(0, Qt::Unchecked);
        }
    }
    constexpr int widestEntry = 32; // In letters. A wider one would push its reason out of sight.
    m_form->skipped->resizeColumnToContents(0);
    m_form->skipped->setColumnWidth(
        0, std::min(m_form->skipped->columnWidth(0), fontMetrics().averageCharWidth() * widestEntry));
    m_form->skipped->resizeColumnToContents(1);
    m_form->tabs->setTabText(1, tr("Skipped (%L1)").arg(report.skippedCount()));
    m_form->tabs->setTabEnabled(1, !report.firstSkipped.isEmpty());
}

} // namespace wordle
