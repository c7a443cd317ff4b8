#include "views/actions/choose_form.h"

#include "models/actions/quantities.h"
#include "models/caches/cache_lookup.h"
#include "views/common/fields.h"
#include "views/common/file_dialogs.h"
#include "views/common/privacy.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace views {

using ActionKind = models::ActionRequest::Kind;

namespace {

QString helpFor(ActionKind kind)
{
    return std::array{
        Tr::tr("Gives an expiry to the keys that have none. Up to 10% is added to each, so that they do not all go at "
               "once."),
        Tr::tr("Replaces the expiry of every key, whether it has one or not. Up to 10% is added to each."),
        Tr::tr("The keys stay until something deletes them."),
        Tr::tr("Deletes the keys without holding up the server, whatever their size."),
        Tr::tr("Keeps a list's or stream's newest entries, or a ranking's best together with their texts. Before "
               "Redis 7.2, the review's counting resets idle clocks."),
        Tr::tr("Removes ranks, texts and index entries that lead nowhere. The rest of each key stays."),
        Tr::tr("Deletes locks that have no expiry, each only while the same owner still holds it."),
        Tr::tr("Rebuilds each key with the same contents and expiry, which returns it to its compact encoding."),
        Tr::tr("For a hash or set that is written so often that it cannot be backed up whole."),
        Tr::tr("JSON Lines, a JSON array or CSV. A row is prompt, model, params and result, or key and value; its own "
               "ttl is optional."),
        Tr::tr("Keys that would expire sooner get this long to live. The application may shorten that again with its "
               "next write."),
        Tr::tr("Deletes every key of theirs, and their entries in shared indexes."),
        Tr::tr("The review lists every key that would change."),
    }[size_t(kind)];
}

} // namespace

ChooseForm::ChooseForm()
    : m_usualPrefix(models::usualCachePrefix()), m_form(new FormGrid(this)), m_kind(makeComboBox("kind")),
      m_subject(new ElidedLabel(Tone::Plain, Qt::ElideMiddle)), m_newest(makeComboBox("newestEnd")),
      m_replace(new QCheckBox(Tr::tr("Replace entries that are already cached"))),
      m_help(makeParagraph({}, Tone::Muted))
{
    setMaximumWidth(640);
    m_kind->setAccessibleName(Tr::tr("Action"));
    m_form->addRow(m_kind->accessibleName(), m_kind);
    m_form->addRow(QString(), m_help);
    m_form->addRow(Tr::tr("Keys"), m_subject);
    m_pattern = addField("pattern", Tr::tr("Keys that match"), u"agent:dialogue:*"_s);
    QPushButton* browse = makeButton(Tr::tr("Browse…"), "browse");
    m_file = addField("file", Tr::tr("File"), {}, browse);
    m_prefix = addField("prefix", Tr::tr("Key prefix"), Tr::tr("none"));
    m_ttl = addField("ttl", Tr::tr("Expire after"), Tr::tr("30m, 1h 30m, 7 days, or seconds"));
    m_spare = addField("spare", Tr::tr("Leave out if used within"), Tr::tr("optional, such as 10m"));
    m_over = addField("over", Tr::tr("Only if larger than"), Tr::tr("optional, such as 1 MB"));
    m_idle = addField("idle", Tr::tr("Only if unused for"), Tr::tr("optional, such as 7 days"));
    m_keep = addField("keep", Tr::tr("Entries to keep"), Tr::tr("such as 20"));
    m_newest->addItems({Tr::tr("Show me both ends first"), Tr::tr("Keep the head (written with LPUSH)"),
                        Tr::tr("Keep the tail (written with RPUSH)")});
    m_newest->setAccessibleName(Tr::tr("End that stays"));
    m_form->addRow(m_newest->accessibleName(), m_newest);
    m_replace->setObjectName(u"replace"_s);
    m_form->addRow(QString(), m_replace);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &ChooseForm::showFields);
    connect(browse, &QPushButton::clicked, this, [this] {
        askForFile(this, Tr::tr("Warm-up file"), Tr::tr("Rows (*.jsonl *.ndjson *.json *.csv *.tsv);;All files (*)"),
                   [this](const QString& path) {
                       m_file->setText(path);
                       m_file->setFocus();
                   });
    });
}

QLineEdit* ChooseForm::addField(const char* name, const QString& caption, const QString& hint, QWidget* beside)
{
    auto* field = new QLineEdit;
    field->setObjectName(toText(name));
    field->setAccessibleName(caption);
    field->setPlaceholderText(hint);
    // Enter leads to the review, which changes nothing.
    connect(field, &QLineEdit::returnPressed, this, &ChooseForm::submitted);
    auto* cell = new QWidget;
    cell->setLayout(beside ? makeRow({field, beside}) : makeRow({field}));
    m_form->addRow(caption, cell);
    return field;
}

ActionKind ChooseForm::kind() const
{
    return ActionKind(m_kind->currentData().toInt());
}

void ChooseForm::setRequest(const models::ActionRequest& request)
{
    m_request = request;
    {
        const QSignalBlocker quiet(m_kind);
        m_kind->clear();
        // Extending and erasing are of one session or user, and come with no other choice.
        const bool isFixed = request.kind > ActionKind::WarmUp;
        const ActionKind last = isFixed ? request.kind : request.keys ? ActionKind::Empty : ActionKind::WarmUp;
        for (int kind = isFixed ? int(last) : 0; kind <= int(last); ++kind)
            m_kind->addItem(isFixed ? models::requestTitle(request) : models::kindTitle(ActionKind(kind)), kind);
        m_kind->setCurrentIndex(m_kind->findData(int(request.kind)));
    }
    m_subject->setText(masked(request.subject));
    m_pattern->setText(toText(request.pattern));
    m_file->setText(request.file);
    // A cache that was chosen comes as one whole prefix.
    m_prefix->setText(escaped(request.cacheKeys.version.empty() ? request.cacheKeys.prefix : m_usualPrefix));
    m_ttl->setText(models::typedDuration(request.ttl.value_or(0s)));
    m_spare->setText(models::typedDuration(request.spareActive));
    m_over->setText(models::typedSize(request.only.overBytes));
    m_idle->setText(models::typedDuration(request.only.idleFor));
    m_keep->setText(request.keep ? QString::number(*request.keep) : QString());
    m_newest->setCurrentIndex(request.newest ? 1 + int(*request.newest) : 0);
    m_replace->setChecked(request.replacesLive);
    showFields();
}

void ChooseForm::setNewestEnd(redis::ListEnd newest)
{
    m_newest->setCurrentIndex(1 + int(newest));
}

QWidget* ChooseForm::firstEmptyField() const
{
    for (QLineEdit* field : {m_pattern, m_file, m_ttl, m_keep}) {
        if (field->isVisibleTo(this) && field->text().isEmpty())
            return field;
    }
    return nullptr;
}

void ChooseForm::showFields()
{
    const bool warms = kind() == ActionKind::WarmUp;
    const bool expires = kind() == ActionKind::SetExpiry || kind() == ActionKind::ChangeExpiry;
    m_help->setText(helpFor(kind()));
    m_form->setRowVisible(m_subject, !m_request.subject.isEmpty());
    m_form->setRowVisible(m_newest, kind() == ActionKind::Trim && !m_request.knowsOrder);
    m_form->setRowVisible(m_replace, warms);
    for (const auto& [field, isNeeded] :
         {std::pair(m_pattern, m_request.subject.isEmpty() && kind() < ActionKind::WarmUp),
          {m_file, warms},
          {m_prefix, warms},

          {m_ttl, expires || warms || kind() == ActionKind::Extend},
          {m_spare, expires},
          {m_over, kind() == ActionKind::Unlink},
          {m_idle, kind() == ActionKind::Unlink},
          {m_keep, kind() == ActionKind::Trim}})
        m_form->setRowVisible(field->parentWidget(), isNeeded);
}

redis::Result<models::ActionRequest> ChooseForm::request() const
{
    return redis::attempt([this] {
        models::ActionRequest filled = m_request;
        filled.kind = kind();
        filled.pattern = m_pattern->text().trimmed().toStdString();
        filled.file = m_file->text().trimmed();
        filled.cacheKeys = {unescaped(m_prefix->text().trimmed()), {}};

        filled.ttl = readField(*m_ttl, models::parseDuration);
        filled.spareActive = readField(*m_spare, models::parseDuration).value_or(0s);
        filled.only = {readField(*m_over, models::parseSize).value_or(0),
                       readField(*m_idle, models::parseDuration).value_or(0s)};
        filled.keep = readField(*m_keep, models::parseCount);
        filled.newest =
            m_newest->currentIndex() == 0 ? std::nullopt : std::optional(redis::ListEnd(m_newest->currentIndex() - 1));
        filled.replacesLive = m_replace->isChecked();
        return filled;
    });
}

} // namespace views
