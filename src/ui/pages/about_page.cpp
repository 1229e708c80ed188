#include "ui/pages/about_page.h"

#include <QComboBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QRegularExpression>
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
    card->addLabel<Heading>(WORDLE_DISPLAY_NAME " " WORDLE_VERSION);
    card->addLabel<Text>(tr("Wordle is a trademark of The New York Times. This game is not affiliated with it."));
    card->addLabel<Text>(
        tr("The translations, many meanings and the choice of answers are model-made, that is, made with AI."));
    card->addLabel<Text>(tr("Built with Qt %1, under the GNU LGPL version 3.").arg(qVersion()));

    const QString source = WORDLE_SOURCE_URL;
    card->addLabel<Text>(source.isEmpty() ? tr("The source code comes from the same place as this game.")
                                          : tr("The source code is at %1").arg(source));

    auto *choice = new QComboBox(this);
    choice->setAccessibleName(tr("Licences"));
    choice->addItem(WORDLE_DISPLAY_NAME, ":/LICENSE");
    for (const QFileInfo &file : QDir(":/licenses").entryInfoList())
        choice->addItem(file.completeBaseName(), file.filePath());
    QPlainTextEdit *licence = readOnlyText(tr("Licence text"), this);
    const auto showLicence = [choice, licence] {
        // Licences are wrapped for a wider window than ours, so their long lines are joined again.
        static const QRegularExpression wrap(R"((?<=[^\n]{50})\r?\n *(?=\S))");
        licence->setPlainText(
            QString::fromUtf8(QResource(choice->currentData().toString()).uncompressedData()).replace(wrap, " "));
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
