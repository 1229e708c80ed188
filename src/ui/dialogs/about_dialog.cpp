#include "ui/dialogs/about_dialog.h"

#include "ui/parts/widgets.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QResource>

namespace wordle {

AboutDialog::AboutDialog(QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("About %1").arg(WORDLE_DISPLAY_NAME));
    auto *icon = new QLabel(this);
    icon->setPixmap(windowIcon().pixmap(48));
    auto *top = new QHBoxLayout;
    top->addWidget(icon);
    top->addWidget(headingLabel(WORDLE_DISPLAY_NAME " " WORDLE_VERSION, this), 1);

    auto *choice = new QComboBox(this);
    choice->setAccessibleName(tr("Licence of"));
    choice->addItem(WORDLE_DISPLAY_NAME, ":/LICENSE");
    for (const QFileInfo &file : QDir(":/licenses").entryInfoList())
        choice->addItem(file.completeBaseName(), file.filePath());
    auto *licence = new QPlainTextEdit(this);
    licence->setAccessibleName(tr("Licence text"));
    licence->setReadOnly(true);
    licence->setTabChangesFocus(true);
    licence->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    const auto showLicence = [choice, licence] {
        licence->setPlainText(QString::fromUtf8(QResource(choice->currentData().toString()).uncompressedData()));
    };
    connect(choice, &QComboBox::currentIndexChanged, this, showLicence);
    showLicence();

    auto *page = new QVBoxLayout(this);
    page->addLayout(top);
    page->addWidget(
        plainLabel(tr("Wordle is a trademark of The New York Times, with which we are not affiliated."), this));
    page->addWidget(plainLabel(
        tr("The translations and many meanings are model-made, and the choice of secret words is model-labelled."),
        this));
    page->addWidget(
        plainLabel(tr("Built with Qt %1, under the GNU LGPL version 3. The licences of the game and its word lists:")
                       .arg(qVersion()),
                   this));
    page->addWidget(choice);
    page->addWidget(licence, 1);
    addCloseButton(this, page);
    resize(fontMetrics().averageCharWidth() * 90, fontMetrics().height() * 30);
}

} // namespace wordle
