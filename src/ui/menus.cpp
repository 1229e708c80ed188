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
    const auto &[game, series, lists, clipboard, coach, history, view, help] = commands;

    QMenu *file = bar->addMenu(tr("&File"));
    fill(file, {lists->open});
    QMenu *recent = file->addMenu(tr("&Recent Lists"));
    QObject::connect(file, &QMenu::aboutToShow, recent, [recent, source = lists] {
        fill(recent, source->recent());
        recent->setEnabled(!recent->isEmpty());
    });
    fill(file->addMenu(tr("&Built-in List")), lists->languages);
    fill(file,
         {lists->details, separator, history->exportAll, history->importAll, history->clearAll, separator, game->quit});

    fill(bar->addMenu(tr("&Edit")), {clipboard->copyResult, clipboard->copyText, clipboard->copyCode,
                                     clipboard->copyCodeWithNotes, separator, clipboard->paste});

    QMenu *looks = bar->addMenu(tr("&View"));
    fill(looks->addMenu(tr("&Theme")), view->themes);
    fill(looks, {view->highContrast, view->symbols, view->animations, view->legend, separator});
    fill(looks->addMenu(tr("&Keyboard")), view->keyboards);
    fill(looks->addMenu(tr("&Interface Language")), view->interfaceLanguages);
    fill(looks, {separator, view->fullScreen});

    QMenu *play = bar->addMenu(tr("&Game"));
    fill(play, {game->newGame, game->daily, game->practice, game->archive, game->giveUp, separator});
    fill(play, game->presets);
    fill(play, {game->hardMode, separator, series->twoPlayer, series->endMatch, series->playThrough, series->summary,
                separator, history->statistics, history->browse, game->settings});

    fill(bar->addMenu(tr("&Coach")), {coach->hint, coach->clue, coach->lookUp, separator, coach->review, separator,
                                      coach->helpElsewhere, coach->elsewhere});
    fill(bar->addMenu(tr("&Help")), {help->howToPlay, help->sayKnown, separator, help->about});
}

QMenu *Menus::games(const AllCommands &commands, QWidget *parent)
{
    const auto &[game, series, lists, clipboard, coach, history, view, help] = commands;
    auto *menu = new QMenu(parent);
    fill(menu,
         {game->daily, game->practice, game->archive, series->twoPlayer, lists->open, series->playThrough, separator});
    fill(menu, lists->languages);
    return menu;
}

} // namespace wordle
