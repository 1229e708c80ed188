#include "coach/blanked_meaning.h"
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
        for (const char *rare : {"perst", "trild", "kutis", "salet", "clews", "slued", "befog"})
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

    void aGamePlayedElsewhereMayHaveAnyLikelyWord()
    {
        const auto hintAfter = [](const char *secret, const QStringList &guesses) {
            const CoachBrief brief = WordSource("en").briefFor(Game({.language = "en", .length = classicLength}));
            Progress progress;
            return hint(brief, Game::replay({secret, "en"}, guesses).value_or(Game()).guesses(), progress);
        };
        const Hint color = hintAfter("color", {"slate", "corny"});
        QVERIFY(color.boards[0].words.contains("color") && !color.amongGuesses);
        QCOMPARE(hintAfter("women", {"slate", "corny", "woken"}).boards[0].words, QStringList({"women", "woven"}));
        const Hint women = hintAfter("women", {"crane", "moist"});
        QVERIFY(women.boards[0].words.contains("women") && !women.boards[0].words.contains("nomen"));
        QCOMPARE(hintAfter("idiot", {"slate", "count", "divot"}).guess, "idiot");
    }

    void noMeaningIsOnlyABlankOrHoldsTheStem()
    {
        const QRegularExpression notLetters(R"([^\p{L}\p{M}]+)");
        int meanings = 0;
        for (const QString &tag : builtinLanguages()) {
            const DictionaryPtr secrets = builtinSecrets(tag, classicLength);
            for (int place = 0; place < secrets->size(); ++place) {
                const QString meaning = secrets->meaning(place);
                if (meaning.isEmpty())
                    continue;
                const Game game({secrets->spelling(place), tag});
                const BlankedMeaning blanked = blankRelatives(meaning, game);
                const QByteArray where = (game.puzzle().secret + ": " + blanked.text).toUtf8();
                const QStringList words = blanked.text.split(notLetters, Qt::SkipEmptyParts);
                QVERIFY2(blanked.position || blanked.text == meaning.normalized(QString::NormalizationForm_C) ||
                             words.size() >= 2,
                         where);
                const QString stem = game.secret().first(classicLength - 1).join(QString());
                for (const QString &word : words)
                    QVERIFY2(!toWord(word, game.language()).join(QString()).startsWith(stem), where);
                ++meanings;
            }
        }
        QVERIFY(meanings > 1500);
    }
};

WORDLE_SUITE(BuiltinCoachingTest)
#include "builtin_coaching_test.moc"
