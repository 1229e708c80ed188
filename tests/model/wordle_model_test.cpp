#include "support/computer.h"

using namespace wordle;

class WordleModelTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WordleModel> m_model;
    QStringList m_signals;
    std::optional<Refusal> m_refusal;

    void start(const Puzzle &puzzle) { m_model->start({.game = Game(puzzle)}, WordSource(puzzle.language)); }

    std::optional<Refusal> submit(const QString &text)
    {
        m_refusal.reset();
        m_model->clearRow();
        m_model->type(text);
        m_model->submit();
        return m_refusal;
    }

private slots:
    void init()
    {
        m_model = std::make_unique<WordleModel>();
        const auto log = [this](auto signal, const char *name) {
            connect(m_model.get(), signal, this, [this, name] { m_signals += name; });
        };
        log(&WordleModel::gameStarted, "started");
        log(&WordleModel::moved, "moved");
        log(&WordleModel::guessMarked, "marked");
        log(&WordleModel::gameEnded, "ended");
        connect(m_model.get(), &WordleModel::refused, this, [this](const Refusal &refusal) { m_refusal = refusal; });
        m_signals.clear();
    }

    void aMoveIsOfferedForSavingBeforeItIsShown()
    {
        start({"crane", "en"});
        submit("moist");
        submit("CRANE");
        submit("moist");
        QCOMPARE(m_signals.join(' '), "started moved marked moved marked ended");
    }

    void refusalsCostNoAttempt()
    {
        start({"crane", "en", 1});
        QVERIFY(submit("") == Refusal{Refusal::TooShort});
        QVERIFY(submit("cra") == Refusal{Refusal::TooShort});
        QVERIFY(submit("xxxxx") == Refusal{Refusal::NotInDictionary});
        QVERIFY(m_model->isPlaying());
        QCOMPARE(m_signals.join(' '), "started");
    }

    void uncheckedGamesTakeAnyLetters()
    {
        start({"crane", "en", 6, Rule::Free, false});
        QVERIFY(!submit("xxxxx"));
    }

    void theSecretIsAlwaysAWord()
    {
        start({"xqzzy", "en"});
        QVERIFY(!submit("xqzzy"));
    }

    void blanksMustBeFilled()
    {
        start({"crane", "en"});
        m_model->type("cr");
        m_model->typeBlank();
        m_model->type("ne");
        m_model->submit();
        QVERIFY(m_refusal == Refusal{Refusal::HasBlank});
        m_model->type("a");
        QCOMPARE(m_model->draft().join(""), "crane");
    }

    void oneTileIsOneLetter()
    {
        start({"sueño", "es"});
        m_model->type("Án\u0303 1?");
        QCOMPARE(m_model->draft(), Word({"a", "ñ"}));
        start({"किताब", "und"});
        m_model->type("किताबी");
        QCOMPARE(m_model->draft(), Word({"कि", "ता", "बी"}));
    }

    void aViramaBindsNothingThatWouldNotReplay()
    {
        start({"किताब", "und", 6, Rule::Free, false});
        m_model->type("क्.");
        QCOMPARE(m_model->draft(), Word{"क्"});
        m_model->typeBlank();
        m_model->type("बत");
        m_model->submit();
        QVERIFY(m_refusal == Refusal{Refusal::TooShort});
    }

    void keysTypedWhileAListLoadsAreKept()
    {
        m_model->type("moist");
        m_model->submit();
        m_model->type("crx");
        m_model->erase();
        start({"crane", "en"});
        QCOMPARE(m_model->record().game.guessTexts(), QStringList{"moist"});
        QCOMPARE(m_model->draft().join(""), "cr");
    }
};

WORDLE_SUITE(WordleModelTest)
#include "wordle_model_test.moc"
