#include "ui/play/saving_notice.h"

#include "ui/parts/accessibility.h"

namespace wordle {

SavingNotice::SavingNotice(Recorder &recorder, QWidget *parent) : QLabel(parent)
{
    setObjectName("saving");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    hide();
    const auto tell = [this](HistoryTrouble trouble) {
        if (trouble == HistoryTrouble::SetAside)
            setText(tr("The history was damaged, so a new one was started. The old one is kept beside it."));
        else if (trouble == HistoryTrouble::Newer)
            setText(tr("Games are not being saved: the history belongs to a newer version, and is left untouched."));
        else
            setText(tr("Games are not being saved: the disk is full, or the folder cannot be written to."));
        show();
        announce(this, text());
    };
    // Queued, so that it is spoken after the move that brought it on.
    connect(&recorder, &Recorder::troubled, this, tell, Qt::QueuedConnection);
}

} // namespace wordle
