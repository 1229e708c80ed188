#include "ui/play/saving_notice.h"

#include "ui/parts/accessibility.h"

#include <QDir>
#include <QFileInfo>
#include <QTextDocument>

namespace wordle {

SavingNotice::SavingNotice(Recorder &recorder, QWidget *parent) : QLabel(parent), m_recorder(recorder)
{
    setObjectName("saving");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    hide();
    // Queued, so that it is spoken after the move that brought it on.
    connect(&recorder, &Recorder::healthChanged, this, &SavingNotice::refresh, Qt::QueuedConnection);
    QMetaObject::invokeMethod(this, &SavingNotice::refresh, Qt::QueuedConnection);
}

void SavingNotice::refresh()
{
    const auto rescue = m_recorder.history().rescue();
    const bool failing = m_recorder.fault() != Fault::None;
    QString notice;
    if (failing)
        notice = notSaving(m_recorder.fault());
    else if (rescue)
        notice = rescued(*rescue);
    if (notice == text())
        return;
    const QString file = QDir::toNativeSeparators(rescue && !failing ? rescue->asidePath : m_recorder.history().path());
    setToolTip(Qt::convertFromPlainText(file, Qt::WhiteSpaceNormal));
    setText(notice);
    setVisible(!notice.isEmpty());
    announce(window(), notice.isEmpty() ? tr("Games are being saved again.") : notice);
}

QString SavingNotice::notSaving(Fault fault)
{
    return tr("Games are not being saved: %1.").arg(cause(fault));
}

QString SavingNotice::cause(Fault fault)
{
    switch (fault) {
    case Fault::Locked:
        return tr("another program has locked the history");
    case Fault::DiskFull:
        return tr("the disk is full");
    case Fault::ReadOnly:
        return tr("the history or its folder is read-only");
    case Fault::CannotOpen:
        return tr("the history’s folder cannot be reached or written to");
    case Fault::DiskError:
        return tr("the disk is over its quota, disconnected or failing");
    case Fault::NoDriver:
        return tr("Qt’s SQLite driver is not installed");
    case Fault::Damaged:
        return tr("the history is damaged, and cannot be replaced yet");
    case Fault::Newer:
        return tr("the history belongs to a newer version, and is left untouched");
    case Fault::Unexpected:
    case Fault::None:
        break;
    }
    return tr("the history is not in a form that this version knows");
}

QString SavingNotice::rescued(const Rescue &rescue)
{
    const QString counts =
        rescue.lost ? tr("The history was damaged. Games kept: %L1. Lost: %L2.").arg(rescue.kept).arg(*rescue.lost)
                    : tr("The history was damaged. Games kept: %L1. Others may be lost.").arg(rescue.kept);
    return counts + ' ' + tr("The old file is now %1.").arg(QFileInfo(rescue.asidePath).fileName());
}

} // namespace wordle
