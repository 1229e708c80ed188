#include "ui/pages/look_up_page.h"

#include "ui/text/punctuation.h"

#include <QLineEdit>

namespace wordle {

LookUpPage::LookUpPage(const WordleModel &model) : Page(tr("Look Up"), Scope::Lasting), m_model(model)
{
    auto *field = new QLineEdit(this);

    field->setAccessibleName(tr("Word"));
    field->setPlaceholderText(tr("Type a word"));
    auto *card = new Card(this);
    card->setFocusPolicy(Qt::NoFocus); // Its text is spoken as it changes.
    auto *answer = card->addLabel<Text>(verdict({}));
    answer->setObjectName("verdict");
    column()->addWidget(field);
    column()->addWidget(card);
    column()->addStretch();

    connect(field, &QLineEdit::textChanged, this,
            [this, answer](const QString &text) { setNote(answer, verdict(text)); });
    connect(&model, &WordleModel::changed, this, [this, answer, field] { answer->setText(verdict(field->text())); });
}

bool LookUpPage::mightBeTheSecret(const Word &word) const
{
    const Game &game = m_model.game();
    return !game.isOver() && word.size() == game.length() && !game.guessTexts().contains(word.join(QString()));
}

QString LookUpPage::verdict(const QString &typed) const
{
    const QString text = typed.trimmed().left(maxSpelling);
    const GameRecord &record = m_model.record();
    const bool isAssigned = record.terms().isAssigned;
    // The page may have been open since before the word began.
    if (text.isEmpty() || (isAssigned && m_model.isPlaying() && !record.series.allowsHints))
        return tr("See if a word is allowed as a guess, and what it means.");

    const WordSource words = isAssigned ? WordSource(record.puzzle().language) : m_model.words();
    const Word word = toWord(text, words.language());
    if (words.contains(word)) {
        const QString found = tr("“%1” is in the dictionary.").arg(text) + '\n';
        // Secrets have meanings more often than other words do, so even a missing one would help.
        if (mightBeTheSecret(word))
            return found + tr("Guess it or finish the game to see its meaning.");
        const QString meaning = words.meaning(word);
        const QString headword = meaning.isEmpty() ? QString() : words.headword(word);
        const bool isSpeltOtherwise = !headword.isEmpty() && headword != toSpelling(text, words.language());
        return (found + (isSpeltOtherwise ? Punctuation::withColon(headword, meaning) : meaning)).trimmed();
    }
    QString absent = tr("“%1” is not in the dictionary.").arg(text);
    if (words.isBuiltin() && !words.hasSecrets(int(word.size())))
        return absent + '\n' + tr("It has words of 4 to 8 letters.");
    return absent;
}

} // namespace wordle
