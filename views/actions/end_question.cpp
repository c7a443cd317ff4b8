#include "views/actions/end_question.h"

#include "models/actions/layout_trim.h"
#include "models/actions/list_ends.h"
#include "models/sessions/message.h"
#include "models/values/decode.h"
#include "views/common/privacy.h"

namespace views {

namespace format = models::format;

QString elementText(const std::string& stored)
{
    const std::vector<models::Message> messages = models::readMessages(models::decode(stored).value);
    if (messages.empty() || messages.front().role == models::Role::Unknown)
        return format::oneLine(masked(models::storedText(stored)), 90);
    const models::Message& message = messages.front();
    const QString said = message.text.isEmpty() && !message.calls.empty() ? message.calls.front().name : message.text;
    return format::oneLine(u"%1 (%2)"_s.arg(format::oneLine(masked(said), 70), models::roleTitle(message.role)));
}

EndQuestion::EndQuestion(const redis::Endpoint& endpoint)
    : Card(Tr::tr("Which end is the newest?")), m_about(makeParagraph()), m_reader(endpoint)
{
    setObjectName(u"endQuestion"_s);
    setAccessibleName(Tr::tr("Which end is the newest?"));
    QPushButton* head = makeButton(Tr::tr("Keep the head (written with LPUSH)"), "keepHead");
    QPushButton* tail = makeButton(Tr::tr("Keep the tail (written with RPUSH)"), "keepTail");
    connect(head, &QPushButton::clicked, this, [this] { emit answered(redis::ListEnd::Head); });
    connect(tail, &QPushButton::clicked, this, [this] { emit answered(redis::ListEnd::Tail); });
    body()->addWidget(m_about);
    for (QLabel*& item : m_items) {
        item = new ElidedLabel;
        item->setFont(monoFont());
        body()->addWidget(item);
    }
    body()->addLayout(makeRow({head, tail, nullptr}));
}

void EndQuestion::ask(const models::Plan& plan)
{
    const auto list = std::ranges::find_if(plan.rows, models::lacksOrder);
    setVisible(list != plan.rows.end());
    if (list == plan.rows.end())
        return m_reader.cancel();
    m_about->setText(Tr::tr("A trim keeps a list's newest items, and no layout says where %1 has them.")
                         .arg(format::oneLine(masked(format::name(list->key)), 70)));
    for (QLabel* item : m_items)
        item->setText(u"…"_s);
    m_reader.run(
        [key = list->key](const models::Worker::Context& job) { return models::readListEnds(job.connection(), key); },
        [this](const redis::Result<models::ListEnds>& ends) {
            m_items[0]->setText(ends ? Tr::tr("Head: %1").arg(elementText(ends->head))
                                     : masked(ends.failure().message));
            m_items[1]->setText(ends ? Tr::tr("Tail: %1").arg(elementText(ends->tail)) : QString());
        });
}

} // namespace views
