#include "ui/pages/about_page.h"

#include <QComboBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QResource>

namespace wordle {
namespace {

QPlainTextEdit *readOnlyText(const QString &name, QWidget *parent)
{
    auto *text = new QPlainTextEdit(parent);
    text->setAccessibleName(name);
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    return text;
}

} // namespace

AboutPage::AboutPage() : Page(tr("About"), Scope::Lasting)
{
    auto *card = new Card(this);
    card->say<Heading>(WORDLE_DISPLAY_NAME " " WORDLE_VERSION);
    card->say<Text>(tr("Wordle is a trademark of The New York Times. This game is not affiliated with it."));
    card->say<Text>(tr("The translations and many meanings are model-made: written by an AI model. A model also chose "
                       "the words to guess."));
    card->say<Text>(tr("Built with Qt %1, under the GNU LGPL version 3.").arg(qVersion()));

    auto *choice = new QComboBox(this);
    choice->setAccessibleName(tr("Licences"));
    choice->addItem(WORDLE_DISPLAY_NAME, ":/LICENSE");
    for (const QFileInfo &file : QDir(":/licenses").entryInfoList())
        choice->addItem(file.completeBaseName(), file.filePath());
    QPlainTextEdit *licence = readOnlyText(tr("Licence text"), this);
    const auto showLicence = [choice, licence] {
        licence->setPlainText(QString::fromUtf8(QResource(choice->currentData().toString()).uncompressedData()));
    };
    connect(choice, &QComboBox::currentIndexChanged, this, showLicence);
    showLicence();

    column()->addWidget(card);
    column()->addWidget(new Heading(tr("Licences"), this));
    column()->addWidget(choice);
    column()->addWidget(licence, 1);
}

TextPage::TextPage(const QString &text) : Page(tr("Full Text"), Scope::Game)
{
    QPlainTextEdit *view = readOnlyText(accessibleName(), this);
    view->setPlainText(text);
    column()->addWidget(view);
}

} // namespace wordle
