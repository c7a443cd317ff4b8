#include "views/edit/edit_dialog.h"

#include "models/actions/quantities.h"
#include "views/common/fields.h"
#include "views/common/navigator.h"
#include "views/common/privacy.h"
#include "views/edit/edit_masking.h"
#include "views/edit/stored_field.h"

#include <QRadioButton>

namespace views {

using EditKind = models::Edit::Kind;

namespace {

QString maskedName(const std::string& name)
{
    return masked(toText(name));
}

QRadioButton* makeEditChoice(const QString& text, const char* name, bool isChosen)
{
    auto* choice = new QRadioButton(text);
    choice->setObjectName(toText(name));
    choice->setChecked(isChosen);
    return choice;
}

} // namespace

void askForEdit(QWidget* parent, Navigator& navigator, const models::Edit& edit, const models::Masking& masking)
{
    const auto review = [&navigator](const models::Edit& wanted) {
        emit navigator.actionChosen(models::editRequest(wanted));
    };
    if (edit.kind == EditKind::Remove)
        return review(edit);
    auto* dialog = new EditDialog(edit, masking, parent);
    QObject::connect(dialog, &EditDialog::chosen, &navigator, review);
    dialog->open();
}

EditDialog::EditDialog(models::Edit edit, const models::Masking& masking, QWidget* parent)
    : QDialog(parent), m_edit(std::move(edit)), m_masking(masking), m_problem(new Notice("editProblem"))
{
    setObjectName(u"editDialog"_s);
    setWindowTitle(m_edit.title());
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(600);
    auto* key = new ElidedLabel(Tone::Plain, Qt::ElideMiddle);
    key->setFont(monoFont());
    key->setText(masked(models::format::name(m_edit.key)));
    auto* form = new FormGrid;
    form->addRow(Tr::tr("Key"), key);
    if (m_edit.kind == EditKind::Expiry) {
        addExpiryRows(*form);
    } else if (m_edit.kind == EditKind::Rename) {
        m_name = new StoredField("editName", Tr::tr("New name"), StoredField::Shape::Line, {m_edit.key}, m_edit.newName,
                                 maskedName);
        form->addRow(Tr::tr("New name"), m_name);
    } else {
        addElementRows(*form);
    }

    QPushButton* cancel = makeButton(Tr::tr("Cancel"), "cancelEdit");
    QPushButton* review = makeButton(Tr::tr("Review"), "reviewEdit", ButtonLook::Primary);
    review->setDefault(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(12);
    column->addWidget(makeHeading(m_edit.title(), 1.15));
    column->addLayout(form, 1);
    column->addWidget(m_problem);
    column->addLayout(makeRow({makeLabel(Tr::tr("Nothing changes until you apply it in the review."), Tone::Muted),
                               nullptr, cancel, review}));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(review, &QPushButton::clicked, this, &EditDialog::submit);
    if (StoredField* first = m_name && (!m_value || m_edit.kind == EditKind::Add) ? m_name : m_value)
        first->setFocus();
}

void EditDialog::addExpiryRows(FormGrid& form)
{
    m_ttl = new QLineEdit(models::typedDuration(m_edit.ttl.value_or(0s)));
    m_ttl->setObjectName(u"editTtl"_s);
    m_ttl->setAccessibleName(Tr::tr("Expire after"));
    m_ttl->setPlaceholderText(Tr::tr("30m, 1h 30m, 7 days, or seconds"));
    m_never = makeEditChoice(Tr::tr("Never expire"), "editNever", false);
    m_never->setEnabled(m_edit.deadline != redis::never);
    auto* choices = new QWidget;
    auto* column = new QVBoxLayout(choices);
    column->setContentsMargins({});
    column->addLayout(makeRow({makeEditChoice(Tr::tr("Expire after"), "editExpires", true), m_ttl}));
    column->addWidget(m_never);
    form.addRow(Tr::tr("Now"), makeLabel(models::format::expiry(m_edit.deadline)));
    form.addRow(Tr::tr("From now on"), choices);
    connect(m_never, &QRadioButton::toggled, m_ttl, &QWidget::setDisabled);
    m_ttl->setFocus();
}

void EditDialog::addElementRows(FormGrid& form)
{
    using Shape = StoredField::Shape;
    const bool adds = m_edit.kind == EditKind::Add;
    const bool isScore = m_edit.type == redis::types::zset;
    const auto addField = [&](const char* name, const QString& caption, Shape shape, const models::SeenBytes& seen,
                              const std::optional<std::string>& typed, const StoredField::Mask& mask) {
        auto* field = new StoredField(name, caption, shape, adds ? models::SeenBytes() : seen, typed, mask);
        form.addRow(caption, field);
        if (shape == Shape::Box)
            form.itemAtPosition(form.rowCount() - 1, 0)->setAlignment(Qt::AlignTop);
        return field;
    };
    if (m_edit.hasName())
        m_name = addField("editName", m_edit.type == redis::types::hash ? Tr::tr("Field") : Tr::tr("Member"),
                          Shape::Line, m_edit.name, m_edit.newName, [&](const std::string& name) {
                              return m_edit.type == redis::types::hash ? maskedName(name)
                                                                       : maskedValue(m_masking, m_edit, name);
                          });
    if (m_edit.type == redis::types::list && adds) {
        const bool atHead = m_edit.end == redis::ListEnd::Head;
        m_atHead = makeEditChoice(Tr::tr("First (LPUSH)"), "editAtHead", atHead);
        auto* ends = new QWidget;
        ends->setLayout(
            makeRow({m_atHead, makeEditChoice(Tr::tr("Last (RPUSH)"), "editAtTail", !atHead), nullptr}, 16));
        form.addRow(Tr::tr("Place"), ends);
    } else if (m_edit.type == redis::types::list) {
        form.addRow(Tr::tr("Index"), makeLabel(models::format::count(m_edit.position)));
    }
    if (m_edit.hasValue())
        m_value = addField("editValue", isScore ? Tr::tr("Score") : Tr::tr("Value"), isScore ? Shape::Line : Shape::Box,
                           m_edit.value, m_edit.newValue, [&](const std::string& text) {
                               return isScore ? toText(text) : maskedValue(m_masking, m_edit, text);
                           });
}

void EditDialog::submit()
{
    models::Edit wanted = m_edit;
    const auto checked = redis::attempt([&] {
        wanted.newName = m_name ? m_name->typed() : std::nullopt;
        wanted.newValue = m_value ? m_value->typed() : std::nullopt;
        wanted.end = m_atHead && m_atHead->isChecked() ? redis::ListEnd::Head : redis::ListEnd::Tail;
        // The empty name is a valid one, but hardly ever meant.
        if (wanted.newName == "" && (wanted.kind != EditKind::Change || !wanted.name.start.empty()))
            throw redis::Failure(redis::Cause::BadInput, Tr::tr("Type a name."));
        wanted.ttl = m_ttl && !m_never->isChecked() ? readField(*m_ttl, models::parseDuration) : std::nullopt;
        if (m_ttl && !m_never->isChecked() && !wanted.ttl)
            throw redis::Failure(redis::Cause::BadInput, Tr::tr("Say how long the key should live."));
        wanted.check();
    });
    if (!checked)
        return m_problem->say(checked.failure().text(), Tone::Danger);
    accept();
    emit chosen(wanted);
}

} // namespace views
