#include "ui/menus.h"

namespace wordle {
namespace {

constexpr QAction *separator = nullptr;

void fill(QMenu *menu, const QList<QAction *> &entries)
{
    for (QAction *entry : entries) {
        if (entry == separator)
            menu->addSeparator();
        else
            menu->addAction(entry);
    }
}

} // namespace

void Menus::fillBar(QMenuBar *bar, const AllCommands &commands)
{
    const auto &[game, lists, clipboard, coach, history, view, school] = commands;

    QMenu *file = bar->addMenu(tr("&File"));
    fill(file, {lists->open});
    QMenu *recent = file->addMenu(tr("&Recent Lists"));
    QObject::connect(file, &QMenu::aboutToShow, recent, [recent, source = lists] {
        fill(recent, source->recent());
        recent->setEnabled(!recent->isEmpty());
    });
    fill(file, {lists->details, school->assign, school->handIn, separator, history->exportAll, history->importAll,
                history->clearAll, history->startAfresh, separator, history->quit});

    fill(bar->addMenu(tr("&Edit")), {clipboard->copyResult, clipboard->copyCounts, clipboard->copyText,
                                     clipboard->sendThisPuzzle, separator, clipboard->paste});

    QMenu *looks = bar->addMenu(tr("&View"));
    fill(looks->addMenu(tr("&Theme")), view->themes);
    fill(looks, {view->highContrast, view->symbols, separator, view->nextBoard, view->previousBoard, view->fullScreen});

    QMenu *play = bar->addMenu(tr("&Game"));
    fill(play,
         {game->newGame, game->daily, game->practice, game->archive, game->playThrough, school->learn, game->twoPlayer,
          clipboard->sendPuzzle, separator, game->giveUp, game->summary, game->startOver, game->endMatch, separator});
    fill(play->addMenu(tr("&Boards")), game->boards);
    fill(play->addMenu(tr("Tri&es")), game->presets);
    fill(play, {game->hardMode, separator, history->statistics, history->browse, view->settings});

    fill(bar->addMenu(tr("&Coach")),
         {coach->hint, coach->meaning, coach->lookUp, coach->review, separator, coach->solver});
    fill(bar->addMenu(tr("&Help")), {view->howToPlay, view->readAloud, separator, view->about});
}

QMenu *Menus::games(const AllCommands &commands, QWidget *parent)
{
    const auto &[game, lists, clipboard, coach, history, view, school] = commands;
    auto *menu = new QMenu(parent);
    menu->setObjectName("games");
    fill(menu, {game->daily, game->practice, game->archive, game->twoPlayer, coach->solver, separator, lists->open,
                game->playThrough, school->learn, school->assign, school->handIn});
    menu->addSeparator();
    fill(menu, game->boards);
    menu->addSeparator();
    // Filled when shown, so that launching need not read every language's file for its name.
    QMenu *languages = menu->addMenu(tr("Lan&guage"));
    QObject::connect(languages, &QMenu::aboutToShow, menu,
                     [languages, source = lists] { fill(languages, source->languages()); });
    return menu;
}

} // namespace wordle
