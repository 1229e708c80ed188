#include "coach/meaning_clue.h"
#include "model/word_source.h"
#include "support/suite.h"
#include "wordlist/builtin.h"

#include <QRegularExpression>

using namespace wordle;

/// The coach with the words that are shipped, briefed as the window briefs it.
class BuiltinCoachingTest : public QObject
{
    Q_OBJECT

private slots:
    void firstHintsAfterCommonOpenersAreEverydayWords()
    {
        const CoachBrief brief = WordSource("en").briefFor(Game({"crane", "en"}));
        const Language &english = languageFor("en");
        QVERIFY(brief.everyday->find(toWord("split", english)));
        for (const char *rare : {"perst", "trild", "kutis", "salet"})
            QVERIFY(!brief.everyday->find(toWord(rare, english)));

        for (const char *opener : {"crane", "adieu", "audio", "stare"}) {
            for (int place = 0; place < brief.answers->size(); place += 250) {
                Game game({brief.answers->spelling(place), "en"});
                game.play(toWord(opener, english));
                Progress progress;
                const Word guess = toWord(hint(brief, game.guesses(), progress).guess, english);
                QVERIFY2(brief.everyday->find(guess) || brief.answers->find(guess), qPrintable(guess.join(QString())));
            }
        }
    }

    void noClueIsOnlyABlankOrHoldsTheStem()
    {
        const QRegularExpression notLetters(R"([^\p{L}\p{M}]+)");
        int clues = 0;
        for (const QString &tag : builtinLanguages()) {
            const DictionaryPtr secrets = builtinSecrets(tag, classicLength);
            for (int place = 0; place < secrets->size(); ++place) {
                const QString meaning = secrets->meaning(place);
                if (meaning.isEmpty())
                    continue;
                const Game game({secrets->spelling(place), tag});
                const MeaningClue clue = clueFrom(meaning, game);
                const QByteArray where = (game.puzzle().secret + ": " + clue.text).toUtf8();
                const QStringList words = clue.text.split(notLetters, Qt::SkipEmptyParts);
                QVERIFY2(clue.position || clue.text == meaning.normalized(QString::NormalizationForm_C) ||
                             words.size() >= 2,
                         where);
                const QString stem = game.secret().first(classicLength - 1).join(QString());
                for (const QString &word : words)
                    QVERIFY2(!toWord(word, game.language()).join(QString()).startsWith(stem), where);
                ++clues;
            }
        }
        QVERIFY(clues > 1500);
    }
};

WORDLE_SUITE(BuiltinCoachingTest)
#include "builtin_coaching_test.moc"
