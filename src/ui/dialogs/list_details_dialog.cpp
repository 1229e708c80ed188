#include "ui/dialogs/list_details_dialog.h"

#include "ui/parts/widgets.h"
#include "ui/wording.h"
#include "ui_list_details_form.h"

namespace wordle {

ListDetailsDialog::ListDetailsDialog(const WordSource &words, KnownList known, QWidget *parent)
    : QDialog(parent), m_form(std::make_unique<Ui::ListDetailsForm>()), m_known(std::move(known))
{
    m_form->setupUi(this);
    reserveLines(m_form->summary, 2);
    showSkipped(words);
    showChoices(words.report());

    // Only what the player corrects is pinned; the rest is worked out anew if the file changes.
    QPushButton *again = m_form->buttons->button(QDialogButtonBox::Ok);
    again->setText(tr("Read Again"));
    connect(m_form->encoding, &QComboBox::currentTextChanged, this,
            [this](const QString &name) { m_known.encoding = name; });
    connect(m_form->language, &QComboBox::currentIndexChanged, this,
            [this] { m_known.language = m_form->language->currentData().toString(); });
    connect(m_form->column, &QComboBox::currentIndexChanged, this, [this](int column) { m_known.column = column; });
    connect(m_form->header, &QCheckBox::toggled, this, [this](bool header) { m_known.header = header; });
}

ListDetailsDialog::~ListDetailsDialog() = default;

void ListDetailsDialog::showSkipped(const WordSource &words)
{
    constexpr int examples = 4;
    const ReadReport &report = words.report();
    const DictionaryPtr dictionary = words.secrets(anyLength);
    QStringList first;
    for (int place = 0; place < dictionary->size() && place < examples; ++place)
        first += dictionary->spelling(place);
    if (dictionary->size() > examples)
        first += "…";
    QStringList lines{Wording::list(words.path(), {}),
                      tr("%Ln word(s): %1", nullptr, dictionary->size()).arg(first.join(", "))};
    for (const auto &[reason, count] : report.skipped.asKeyValueRange())
        lines += tr("Skipped %L1: %2").arg(count).arg(describe(reason));
    m_form->summary->setText(lines.join('\n'));

    m_form->skipped->setVisible(!report.firstSkipped.isEmpty());
    m_form->skipped->setHeaderLabels({tr("Line"), tr("Reason"), tr("Entry")});
    for (const SkippedEntry &entry : report.firstSkipped)
        new QTreeWidgetItem(m_form->skipped, {QString::number(entry.line), describe(entry.reason), entry.text});
    m_form->skipped->resizeColumnToContents(0);
    m_form->skipped->resizeColumnToContents(1);
}

void ListDetailsDialog::showChoices(const ReadReport &report)
{
    m_form->encoding->addItems(encodingNames());
    m_form->encoding->setCurrentText(report.used.encoding);
    for (const Language &language : languages() + QList{unknownLanguage()})
        m_form->language->addItem(Wording::language(language.tag), language.tag);
    m_form->language->setCurrentIndex(m_form->language->findData(report.used.language));

    constexpr int longestCell = 30;
    for (const QString &cell : report.columns)
        m_form->column->addItem(QString::number(m_form->column->count() + 1) + ": " + cell.left(longestCell));
    m_form->column->setCurrentIndex(report.used.column.value_or(0));
    m_form->header->setChecked(report.used.header.value_or(false));
    m_form->fields->setRowVisible(m_form->column, report.columns.size() > 1);
}

} // namespace wordle
