#include "ui/commands/school_commands.h"

#include "ui/dialogs/hand_in_dialog.h"
#include "ui/pages/assignment_page.h"
#include "ui/pages/class_page.h"
#include "ui/text/game_text.h"
#include "ui/text/list_text.h"
#include "ui/text/series_text.h"

namespace wordle {

SchoolCommands::SchoolCommands(const CommandContext &context) : Commands(context)
{
    learn = add("learn", tr("Learn This List"), {}, [this] { session.learn(); });
    assign = add("assign", tr("Set as &Homework…"), {}, [this] {
        session.withWords([this](const WordSource &words) {
            if (!words.isBuiltin())
                pages.open(new AssignmentPage(session, words));
        });
    });
    handIn = add("handIn", tr("Hand In…"), Qt::CTRL | Qt::Key_Return, [this] {
        HandInDialog::offer(session, session.model().record(), window,
                            [this](const QString &text) { line.say({text}); });
    });
    follow([this] {
        const bool isAssigned = session.model().record().terms().isAssigned;
        for (QAction *action : {learn, assign})
            action->setVisible(!session.lists().list().path.isEmpty());
        handIn->setVisible(isAssigned);
    });

    connect(&session, &Session::lessonReported, this, &SchoolCommands::reportLesson);
    connect(&session, &Session::homeworkFailed, this, [this](const QString &path, HomeworkProblem problem) {
        line.say({ListText::cannotUse(path, describe(problem))});
    });
    connect(&session, &Session::resultsOpened, this,
            [this](const ClassResults &results, const QString &folder) { pages.open(new ClassPage(results, folder)); });
}

void SchoolCommands::reportLesson(const Schedule &schedule, bool isFinished)
{
    if (!isFinished) // The first word's meaning needs the room.
        return;
    Message message{SeriesText::progress(schedule.counts())};
    if (schedule.waiting() > 0) {
        message.text.prepend(tr("Today’s lesson is done.") + ' ');
        message.offers += Offer{tr("Another Lesson"), [this] { session.startOver(); }};
    } else {
        message.text.prepend(tr("Nothing to learn until %1.").arg(GameText::date(schedule.nextDue())) + ' ');
    }
    line.say(message);
}

} // namespace wordle
