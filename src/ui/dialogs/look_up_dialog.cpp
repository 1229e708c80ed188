#include "ui/dialogs/look_up_dialog.h"

#include "ui/parts/widgets.h"

#include <QFormLayout>
#include <QLineEdit>

namespace wordle {

LookUpDialog::LookUpDialog(WordSource words, QWidget *parent) : QDialog(parent), m_words(std::move(words))
{
    setWindowTitle(tr("Look Up Word"));
    auto *field = new QLineEdit(this);
    field->setMaxLength(maxSpelling);
    QLabel *answer = plainLabel({}, this);
    answer->setObjectName("verdict");
    reserveLines(answer, 4);
    auto *fields = new QFormLayout;
    fields->addRow(tr("&Word:"), field);
    auto *page = new QVBoxLayout(this);
    page->addLayout(fields);
    page->addWidget(answer);
    addCloseButton(this, page);
    // Enter, pressed out of habit, must not close the dialog on its answer.
    findChild<QPushButton *>()->setAutoDefault(false);
    connect(field, &QLineEdit::textChanged, this,
            [this, answer](const QString &text) { setNote(answer, verdict(text.trimmed())); });
}

QString LookUpDialog::verdict(const QString &text) const
{
    if (text.isEmpty())
        return {};
    const Word word = toWord(text, m_words.language());
    if (m_words.contains(word))
        return (tr("“%1” is in the dictionary.").arg(text) + '\n' + m_words.meaning(word)).trimmed();
    QString absent = tr("“%1” is not in the dictionary.").arg(text);
    if (m_words.isBuiltin() && !m_words.hasSecrets(int(word.size())))
        return absent + '\n' + tr("The built-in lists have words of 4 to 8 letters.");
    return absent;
}

} // namespace wordle
