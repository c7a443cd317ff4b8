#include "views/welcome/checkup_dialog.h"

#include "views/common/widgets.h"

#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QScrollArea>

namespace views {

namespace {

constexpr int checkupWidth = 640;
constexpr int tallestCheckup = 480;

QGridLayout* checkupSteps(const models::Checkup& checkup)
{
    constexpr std::array tones{Tone::Good, Tone::Warning, Tone::Danger, Tone::Muted};
    constexpr std::array signs{u'✓', u'!', u'✕', u'–'};
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(8);
    grid->setColumnStretch(2, 1);
    int row = 0;
    for (const models::CheckStep& step : checkup.steps) {
        const auto outcome = size_t(step.outcome);
        QLabel* detail = makeParagraph(step.detail);
        detail->setAlignment(Qt::AlignTop);
        grid->addWidget(makeHeading(step.title), row, 0, Qt::AlignTop);
        grid->addWidget(makeLabel(u"%1 %2"_s.arg(QChar(signs.at(outcome)), step.outcomeText()), tones.at(outcome)), row,
                        1, Qt::AlignTop);
        grid->addWidget(detail, row++, 2);
    }
    return grid;
}

QWidget* checkupBody(const models::Checkup& checkup)
{
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(checkupSteps(checkup));
    if (!checkup.unavailable.empty()) {
        column->addSpacing(10);
        column->addWidget(makeRule());
        column->addSpacing(8);
        column->addWidget(makeHeading(Tr::tr("What will be unavailable")));
    }
    for (const models::Unavailable& item : checkup.unavailable) {
        column->addSpacing(5);
        column->addWidget(makeParagraph(item.what));
        column->addWidget(makeParagraph(item.why, Tone::Muted));
    }
    column->addStretch(1);
    return body;
}

} // namespace

void showCheckup(QWidget* parent, const models::Checkup& checkup)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName(u"checkup"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Test connection"));

    QWidget* body = checkupBody(checkup);
    QScrollArea* scroll = makeScroller(body);
    scroll->setAccessibleName(Tr::tr("What the test found"));
    auto* card = new Card;
    card->body()->addWidget(scroll);
    QPushButton* copy = makeButton(Tr::tr("Copy"), "copyCheckup");
    QPushButton* close = makeButton(Tr::tr("Close"), "closeCheckup", ButtonLook::Primary);
    close->setDefault(true);
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(12);
    column->addWidget(makeHeading(checkup.verdict(), 1.2));
    column->addWidget(card, 1);
    column->addLayout(
        makeRow({makeLabel(Tr::tr("The test changed nothing on the server."), Tone::Muted), nullptr, copy, close}));
    body->ensurePolished();
    scroll->setFixedSize(checkupWidth, std::min(body->heightForWidth(checkupWidth), tallestCheckup));

    QObject::connect(copy, &QPushButton::clicked, dialog,
                     [text = checkup.text()] { QGuiApplication::clipboard()->setText(text); });
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    close->setFocus();
    dialog->open();
}

} // namespace views
