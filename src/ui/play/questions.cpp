#include "ui/play/questions.h"

#include <QCoreApplication>

namespace wordle {
namespace {

class Questions
{
    Q_DECLARE_TR_FUNCTIONS(Questions)
public:
    static void ask(MessageLine &message, Confirmation::Spoiler spoiler, const Spoilers &commands)
    {
        const auto put = [&message](const QString &question, const QString &yes, QAction *command) {
            message.say(question, {yes, [command] { command->trigger(); }}, MessageLine::Topic::Question);
            message.addOffer({tr("Keep Playing"), [&message] { message.clear(); }}, true);
        };
        const QString marked = tr("Your daily result will say that you had hints.");
        switch (spoiler) {
        case Confirmation::Spoiler::GiveUp:
            put(tr("A daily puzzle is played only once. See the word?"), tr("Give Up"), commands.giveUp);
            break;
        case Confirmation::Spoiler::Hint:
            put(marked, tr("Show the Hint"), commands.hint);
            break;
        case Confirmation::Spoiler::Clue:
            put(marked, tr("Show the Clue"), commands.clue);
            break;
        }
    }
};

} // namespace

void askThrough(MessageLine &message, Confirmation &confirmation, const Spoilers &commands)
{
    using Topic = MessageLine::Topic;
    QObject::connect(
        &confirmation, &Confirmation::asked, &message,
        [&message, commands](Confirmation::Spoiler spoiler) { Questions::ask(message, spoiler, commands); });
    QObject::connect(&confirmation, &Confirmation::withdrawn, &message,
                     [&message] { message.withdraw(Topic::Question); });
    // A question that can no longer be seen must not be answered by accident.
    QObject::connect(&message, &MessageLine::gone, &confirmation, [&confirmation](Topic topic) {
        if (topic == Topic::Question)
            confirmation.withdraw();
    });
}

} // namespace wordle
