#include "core/clues.h"
#include "homework/samples.h"
#include "model/series.h"
#include "player.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QTimer>

using namespace wordle;
using test::Player;

/// Plays blindly, and checks after each step that board, keyboard, model and database agree.
/// WORDLE_STEPS and WORDLE_SEED in the environment ask for a longer or another run.
class RandomPlayerTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Player> m_player;
    QRandomGenerator m_random;
    QStringList m_files;
    QList<Mode> m_seriesSeen;
    QSet<int> m_sizesSeen;

    template <typename List>
    auto anyOf(const List &list)
    {
        return list[m_random.bounded(int(list.size()))];
    }

    [[nodiscard]] QString exportFile() const { return m_player->folder.filePath("games.json"); }

    void clickAnything()
    {
        QList<QAbstractButton *> buttons = m_player->front()->findChildren<QAbstractButton *>();
        buttons.removeIf([](const QAbstractButton *button) {
            return !button->isVisible() || button->objectName() == "title" || button->inherits("QCheckBox");
        });
        if (!buttons.isEmpty())
            m_player->click(anyOf(buttons));
    }

    void actInDialog(QDialog *dialog)
    {
        if (auto *picker = qobject_cast<QFileDialog *>(dialog)) {
            const bool forHistory = picker->nameFilters().value(0).contains("json");
            if (picker->fileMode() == QFileDialog::ExistingFiles)
                emit picker->filesSelected({anyOf(m_files)});
            else if (picker->fileMode() != QFileDialog::Directory)
                emit picker->fileSelected(forHistory ? exportFile() : anyOf(m_files));
            picker->reject();
            if (forHistory && m_random.bounded(3) == 0)
                m_player->restart(); // Quits during the import or export.
            return;
        }
        const auto choices = dialog->findChildren<QComboBox *>();
        const int roll = m_random.bounded(7);
        if (QComboBox *choice = roll < 2 && !choices.isEmpty() ? anyOf(choices) : nullptr;
            choice && choice->count() > 0)
            choice->setCurrentIndex(m_random.bounded(choice->count()));
        else if (roll == 2 && QApplication::focusWidget())
            Player::type(anyOf(QStringList{"sueño", "1234", "4", "crane moist", "<b>"}));
        else if (roll == 3)
            m_player->press(anyOf(QList{Qt::Key_Tab, Qt::Key_Return, Qt::Key_Escape}));
        else if (auto *box = dialog->findChild<QCheckBox *>(); box && roll == 4)
            box->click();
        else
            clickAnything();
    }

    void chooseAnything()
    {
        QList<QAction *> actions = m_player->window->findChildren<QAction *>();
        actions.removeIf([](const QAction *action) {
            return action->menu() || action->text().isEmpty() || action->menuRole() == QAction::QuitRole;
        });
        anyOf(actions)->trigger();
    }

    void guessAWord()
    {
        const WordleModel &model = m_player->model();
        const DictionaryPtr words = model.words().secrets(model.game().length());
        const QList<int> indices = words->indices(model.game().length());
        m_player->press(Qt::Key_Escape);
        if (!Player::dialog())
            m_player->enter(indices.isEmpty() || m_random.bounded(5) == 0
                                ? model.game().puzzle().secrets().value(model.currentBoard())
                                : words->spelling(anyOf(indices)));
    }

    void act()
    {
        const int roll = m_random.bounded(200);
        if (Player::dialog()) {
            actInDialog(Player::dialog());
        } else if (roll < 70) {
            Player::type(anyOf(QString("abcdefghijklmnopqrstuvwxyzeeaañéф 1")));
        } else if (roll < 110) {
            m_player->press(anyOf(
                QList{Qt::Key_Backspace, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab, Qt::Key_Up, Qt::Key_Right}));
        } else if (roll < 140) {
            clickAnything();
        } else if (roll < 170) {
            guessAWord();
        } else if (roll < 176) {
            m_player->press(Qt::Key_N, Qt::ControlModifier);
        } else if (roll < 178) {
            m_player->press(Qt::Key_T, Qt::ControlModifier);
            m_player->enter("volt");
        } else if (roll < 179) {
            m_player->command("playThrough")->trigger();
        } else if (roll < 181) {
            m_player->press(anyOf(QList{Qt::Key_1, Qt::Key_2, Qt::Key_4, Qt::Key_8}), Qt::ControlModifier);
        } else if (roll < 183) {
            m_player->press(Qt::Key_F6);
        } else if (roll < 196) {
            chooseAnything();
        } else if (roll < 198) {
            m_player->press(Qt::Key_I, Qt::ControlModifier);
            m_player->session->openFiles({anyOf(m_files)});
        } else if (roll < 199) {
            m_player->now = m_player->now.addSecs(m_random.bounded(100'000));
            m_player->session->refresh();
        } else {
            m_player->restart();
        }
        m_player->attend();
    }

    void compareBoard()
    {
        const Game &game = m_player->model().game();
        QVERIFY2(m_player->window->focusWidget(), "Typing would go nowhere");
        const QList<BoardView *> views = m_player->window->findChild<BoardGrid *>("board")->views();
        QCOMPARE(views.size(), game.boardCount());
        m_sizesSeen += game.boardCount();
        for (int board = 0; board < views.size(); ++board)
            compareTiles(*views[board], game.secrets().value(board));
    }

    void compareTiles(const BoardView &view, const Word &secret)
    {
        const Game &game = m_player->model().game();
        QCOMPARE(view.findChildren<Tile *>().size(), game.attempts() * game.length());
        bool isSolved = false;
        for (int row = 0; row < game.attempts(); ++row) {
            const bool played = row < game.guesses().size() && !isSolved;
            Word word = row == game.guesses().size() ? m_player->model().draft() : game.guesses().value(row).word;
            if (isSolved)
                word.clear();
            isSolved |= played && word == secret;
            const Feedback marks = played && !secret.isEmpty() ? check(secret, word) : game.guesses().value(row).marks;
            for (int position = 0; position < game.length(); ++position) {
                const Tile *tile = view.tile(row, position);
                QCOMPARE(QString(tile->letter()).remove('_'),
                         shownLetter(word.value(position), position == game.length() - 1, game.language()));
                QVERIFY(tile->mark() == (played ? std::optional(marks[position]) : std::nullopt));
            }
        }
    }

    void compareKeyboardAndHistory()
    {
        const Game &game = m_player->model().game();
        const auto chosen = m_player->model().chosenBoard();
        for (const auto *key : m_player->window->findChild<VirtualKeyboard *>()->findChildren<KeyButton *>()) {
            const Letter letter = toWord(key->text(), game.language()).value(0);
            for (int board = 0; board < game.boardCount(); ++board) {
                const bool isShown =
                    chosen ? board == chosen : game.boardCount() == 1 || !game.boards()[board].isSolved();
                const Clues clues = gatherClues(game.boards()[board].rows);
                QVERIFY(!isShown || key->boardMarks().value(board, key->mark()) ==
                                        (clues.contains(letter) ? std::optional(clues[letter].mark()) : std::nullopt));
            }
        }
        const GameRecord &record = m_player->record();
        if (record.isBegun()) {
            const auto stored = m_player->session->history().find(record.id).value();
            QVERIFY(stored);
            QCOMPARE(stored->game.guessTexts(), game.guessTexts());
            QCOMPARE(stored->game.outcome(), game.outcome());
        }
    }

    void checkSeries()
    {
        const GameRecord &record = m_player->record();
        const QList<GameRecord> rounds = m_player->session->series().rounds(record.series.id).value();
        QSet<QString> secrets;
        for (int index = 0; index < rounds.size(); ++index) {
            QCOMPARE(rounds[index].series.round, index + 1);
            secrets += rounds[index].puzzle().secret;
        }
        QVERIFY(record.mode != Mode::Run || secrets.size() == rounds.size());
        if (rounds.size() > 1)
            m_seriesSeen += record.mode;
    }

private slots:
    void everythingAgreesAfterEachStep()
    {
        const int steps =
            qEnvironmentVariableIsSet("WORDLE_STEPS") ? qEnvironmentVariableIntValue("WORDLE_STEPS") : 2000;
        m_random.seed(qEnvironmentVariableIntValue("WORDLE_SEED"));
        m_player = std::make_unique<Player>();
        m_files = {m_player->write("mixed.csv", "word,meaning\nohm,<b>x</b>\nvolt,a&b\ndiode,%1\ncapacitor,'; --\n"),
                   m_player->write("ru.txt", "слово ёжик буква мир"),
                   m_player->write("he.txt", "שלום מילה ספר"),
                   m_player->write("empty.txt", ""),
                   m_player->folder.filePath("gone.txt"),
                   m_player->write("week.wordle", toFile(test::spellingWeek()))};
        m_player->session->settings().set(setting::handInFolder, m_player->folder.path());
        // The title's menu waits in an event loop of its own until it is closed.
        QTimer menuCloser;
        menuCloser.callOnTimeout([] {
            if (auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget()))
                menu->close();
        });
        menuCloser.start(100);
        for (int step = 0; step < steps; ++step) {
            act();
            compareBoard();
            compareKeyboardAndHistory();
            checkSeries();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("at step %1").arg(step)));
        }
        QVERIFY(m_seriesSeen.contains(Mode::Match) && m_seriesSeen.contains(Mode::Run));
        QVERIFY(m_sizesSeen.contains(1) && m_sizesSeen.size() > 2);
        m_player.reset();
    }
};

WORDLE_SUITE(RandomPlayerTest)
#include "random_player_test.moc"
