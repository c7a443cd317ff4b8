#include "views/layouts/describe_dialog.h"

#include "models/actions/quantities.h"
#include "redis/phrases.h"
#include "views/common/fields.h"
#include "views/common/privacy.h"
#include "views/sessions/chat_view.h"

#include <QDir>

namespace views {

using models::KeyRole;

DescribeDialog::DescribeDialog(models::Workspace& workspace, const models::FamilyName& family, QWidget* parent)
    : QDialog(parent), m_describer(new models::Describer(workspace, this)), m_type(family.type), m_title(new QLineEdit),
      m_example(new QLineEdit), m_pattern(new QLineEdit), m_role(makeComboBox("role")), m_shape(makeComboBox("shape")),
      m_order(makeComboBox("order")), m_window(new QLineEdit), m_ttl(new QLineEdit),
      m_matches(makeParagraph({}, Tone::Muted)), m_chat(new ChatView), m_notice(new Notice("describeNotice")),
      m_save(makeButton(Tr::tr("Save the layout"), "saveLayout", ButtonLook::Primary)),
      m_close(makeButton(Tr::tr("Cancel"), "closeDescribe"))
{
    setWindowTitle(Tr::tr("Describe this family"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(980, 560);
    m_matches->setObjectName(u"matches"_s);
    m_chat->setObjectName(u"previewChat"_s);
    auto* sample = new Card(Tr::tr("Preview"));
    sample->body()->addWidget(m_matches);
    sample->body()->addWidget(m_chat, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 14, 14, 14);
    column->setSpacing(12);
    QHBoxLayout* halves = makeRow({buildFields(), sample}, 12);
    halves->setStretch(0, 1);
    halves->setStretch(1, 1);
    column->addLayout(halves, 1);
    column->addWidget(m_notice);
    column->addLayout(makeRow({nullptr, m_close, m_save}));
    m_save->setEnabled(false);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(150ms);
    connect(&m_typingPause, &QTimer::timeout, this, &DescribeDialog::preview);
    for (QLineEdit* field : {m_pattern, m_window, m_ttl})
        connect(field, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    for (QComboBox* box : {m_role, m_shape, m_order})
        connect(box, &QComboBox::currentIndexChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(m_example, &QLineEdit::selectionChanged, this, &DescribeDialog::markId);
    connect(m_describer, &models::Describer::suggested, this, &DescribeDialog::fill);
    connect(m_describer, &models::Describer::tried, this, &DescribeDialog::showTrial);
    connect(m_describer, &models::Describer::failed, this, &DescribeDialog::showFailure);
    connect(m_describer, &models::Describer::saved, this, [this](const QString& path) {
        m_notice->say(Tr::tr("Saved as %1. To share it, put a copy in the same folder on a colleague's computer.")
                          .arg(QDir::toNativeSeparators(path)));
        m_close->setText(Tr::tr("Done"));
    });
    connect(m_close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, [this] {
        m_typingPause.stop();
        const redis::Result<models::Description> filled = description();
        filled ? m_describer->save(*filled) : showFailure(filled.failure());
    });
    m_describer->suggest(family);
}

QWidget* DescribeDialog::buildFields()
{
    for (const auto& [title, role] : {std::pair(Tr::tr("A dialogue"), KeyRole::Dialogue),
                                      {Tr::tr("A session's state"), KeyRole::State},
                                      {Tr::tr("A ranking of memories"), KeyRole::Ranking},
                                      {Tr::tr("The texts of memories"), KeyRole::MemoryText},
                                      {Tr::tr("A cache entry"), KeyRole::Cache},
                                      {Tr::tr("A lock"), KeyRole::Lock},
                                      {Tr::tr("A token counter"), KeyRole::Quota},
                                      {Tr::tr("An index"), KeyRole::Index},
                                      {Tr::tr("Something else"), KeyRole::Other}})
        m_role->addItem(title, int(role));
    m_shape->addItems({Tr::tr("A list of messages"), Tr::tr("One document with all messages"), Tr::tr("One message")});
    m_order->addItems({Tr::tr("Oldest first (RPUSH)"), Tr::tr("Newest first (LPUSH)")});
    m_example->setReadOnly(true);
    m_example->setFont(monoFont());
    m_pattern->setFont(monoFont());
    m_window->setPlaceholderText(Tr::tr("no limit"));
    m_ttl->setPlaceholderText(Tr::tr("such as 30m, or: permanent"));

    m_form = new FormGrid;
    const auto add = [this](QWidget* field, const char* name, const QString& caption) {
        field->setObjectName(toText(name));
        field->setAccessibleName(caption);
        m_form->addRow(caption, field);
    };
    add(m_title, "layoutTitle", Tr::tr("Name"));
    add(m_example, "example", Tr::tr("One key"));
    m_form->addRow(QString(), makeLabel(Tr::tr("Select the session's id in it."), Tone::Muted));
    add(m_pattern, "layoutPattern", Tr::tr("Pattern"));
    add(m_role, "role", Tr::tr("Each key is"));
    add(m_shape, "shape", Tr::tr("It holds"));
    add(m_order, "order", Tr::tr("Order"));
    add(m_window, "layoutWindow", Tr::tr("Window"));
    add(m_ttl, "layoutTtl", Tr::tr("Usual TTL"));
    auto* card = new Card(Tr::tr("What these keys are"));
    card->body()->addLayout(m_form);
    card->body()->addStretch(1);
    return card;
}

void DescribeDialog::fill(const models::Description& description, const std::string& example)
{
    m_title->setText(description.title);
    m_example->setText(masked(toText(example)));
    m_pattern->setText(toText(description.pattern));
    m_role->setCurrentIndex(std::max(m_role->findData(int(description.role)), 0));
    m_shape->setCurrentIndex(std::min(int(description.shape), m_shape->count() - 1));
    m_order->setCurrentIndex(int(description.order));
    m_window->setText(description.window ? QString::number(*description.window) : QString());
    m_ttl->setText(description.isPermanent ? Tr::tr("permanent")
                                           : models::typedDuration(description.usualTtl.value_or(0s)));
    preview();
}

void DescribeDialog::markId()
{
    if (m_example->hasSelectedText() && m_example->selectedText() != m_example->text())
        m_pattern->setText(
            m_example->text().replace(m_example->selectionStart(), m_example->selectionLength(), u"{session}"_s));
}

redis::Result<models::Description> DescribeDialog::description() const
{
    return redis::attempt([this] {
        const bool isPermanent =
            QStringList{Tr::tr("permanent"), u"permanent"_s}.contains(m_ttl->text().trimmed(), Qt::CaseInsensitive);
        return models::Description{m_title->text().trimmed(),
                                   m_pattern->text().toStdString(),
                                   m_type,
                                   KeyRole(m_role->currentData().toInt()),
                                   models::Shape(m_shape->currentIndex()),
                                   models::Order(m_order->currentIndex()),
                                   readField(*m_window, models::parseCount),
                                   isPermanent ? std::nullopt : readField(*m_ttl, models::parseDuration),
                                   isPermanent};
    });
}

void DescribeDialog::preview()
{
    const bool isDialogue = KeyRole(m_role->currentData().toInt()) == KeyRole::Dialogue;
    for (QWidget* field : std::initializer_list<QWidget*>{m_shape, m_order, m_window})
        m_form->setRowVisible(field, isDialogue);
    const redis::Result<models::Description> filled = description();
    filled ? m_describer->tryOut(*filled) : showFailure(filled.failure());
}

void DescribeDialog::showTrial(const models::Describer::Trial& trial)
{
    QStringList ids;
    for (const models::SessionRef& session : trial.keys.sessions)
        ids += models::format::oneLine(masked(session.displayName()), 40);
    m_matches->setText(Tr::tr("The pattern takes %1.").arg(models::format::keys(trial.keys.count)) +
                       (ids.isEmpty() ? QString() : u' ' + Tr::tr("Sessions: %1").arg(commaList(ids))));
    m_chat->open(trial.sample ? trial.sample->transcript : models::Transcript());
    m_notice->clear();
    m_save->setEnabled(trial.keys.count > 0);
}

void DescribeDialog::showFailure(const redis::Failure& failure)
{
    m_notice->say(failure.text(), Tone::Danger);
    m_save->setEnabled(failure.cause == redis::Cause::Storage);
}

} // namespace views
