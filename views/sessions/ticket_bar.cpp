#include "views/sessions/ticket_bar.h"

#include "views/common/file_dialogs.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QRegularExpression>

namespace views {

TicketBar::TicketBar(models::Workspace& workspace, models::SessionReader& reader)
    : m_workspace(workspace), m_reader(reader), m_done(new Notice("sessionDone"))
{
    auto* mask = new QCheckBox(Tr::tr("Mask personal data"));
    mask->setObjectName(u"mask"_s);
    mask->setToolTip(Tr::tr("Mask e-mail addresses and phone, card and ID numbers, here and in exports"));
    mask->setChecked(workspace.masksPersonalData());
    QPushButton* copy = makeButton(Tr::tr("Copy transcript"), "copyTranscript");
    QPushButton* save = makeButton(Tr::tr("Export…"), "exportSession");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(m_done);
    column->addWidget(makeRule());
    column->addLayout(makeRow({mask, nullptr, copy, save}, 6));

    connect(mask, &QCheckBox::toggled, &workspace, &models::Workspace::setMasksPersonalData);
    connect(&workspace, &models::Workspace::maskingChanged, this, [this, mask] {
        mask->setChecked(m_workspace.masksPersonalData());
        m_done->clear();
    });
    connect(copy, &QPushButton::clicked, &reader, &models::SessionReader::transcribe);
    connect(save, &QPushButton::clicked, this, &TicketBar::askWhereToExport);
    for (QPushButton* button : {copy, save})
        addAction(button->text(), button, &QPushButton::click)->setEnabled(false);
    connect(&reader, &models::SessionReader::opened, this, [this] {
        m_done->clear();
        for (QAction* action : actions())
            action->setEnabled(m_reader.state() == models::SessionReader::State::Open);
    });
    connect(&reader, &models::SessionReader::transcribed, this, [this](const redis::Result<QString>& text) {
        if (!text)
            return tell(text.failure().text(), Tone::Danger);
        QApplication::clipboard()->setText(*text);
        tellOfTranscript(Tr::tr("The transcript was copied."), Tr::tr("OK"), [this] { m_done->clear(); });
    });
    connect(&reader, &models::SessionReader::exported, this, [this](const redis::Result<QString>& path) {
        if (!path)
            return tell(path.failure().text(), Tone::Danger);
        tellOfTranscript(Tr::tr("Exported to %1").arg(QDir::toNativeSeparators(*path)), Tr::tr("Open it"),
                         [file = QUrl::fromLocalFile(*path)] { QDesktopServices::openUrl(file); });
    });
}

void TicketBar::tell(const QString& news, Tone tone)
{
    m_done->say(news, tone, Tr::tr("OK"), [this] { m_done->clear(); });
}

void TicketBar::tellOfTranscript(const QString& news, const QString& action, std::function<void()> act)
{
    const bool isMasked = m_workspace.masksPersonalData();
    const QString caveat = isMasked ? Tr::tr("Masking can miss names and addresses: read it before you pass it on.")
                                    : Tr::tr("Personal data in it is not masked.");
    m_done->say(news + u'\n' + caveat, isMasked ? Tone::Accent : Tone::Warning, action, std::move(act));
}

void TicketBar::copyCommand()
{
    const QString command = m_reader.commandToOpen();
    QApplication::clipboard()->setText(command);
    if (m_reader.shown().ref == m_reader.session().ref)
        tell(Tr::tr("Copied: %1").arg(command), Tone::Accent);
    else
        tell(Tr::tr("The command was copied. It has the session's id in full, with what is masked here."),
             Tone::Warning);
}

void TicketBar::askWhereToExport()
{
    static const QRegularExpression unsafe(uR"([^\pL\d_.-]+)"_s);
    const QStringList filters{Tr::tr("Web page (*.html)"), Tr::tr("Plain text (*.txt)"), u"Markdown (*.md)"_s,
                              u"JSON (*.json)"_s};
    const QString name = u"session-%1.html"_s.arg(toText(m_reader.shown().ref.id).replace(unsafe, u"_"_s).left(60));
    askWhereToSave(
        this, Tr::tr("Export the session"), name, [this](const QString& path) { m_reader.exportTo(path); }, filters);
}

} // namespace views
