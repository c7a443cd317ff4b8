#include "views/actions/marks_dialog.h"

#include "models/actions/quantities.h"
#include "views/common/fields.h"
#include "views/common/widgets.h"

#include <QCheckBox>

namespace views {

MarksDialog::MarksDialog(models::Auditor& auditor, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(Tr::tr("Marks for this connection"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(480);
    const models::Marks marks = auditor.marks();
    const models::Marks usual;
    auto* form = new FormGrid;
    const auto addField = [&](const char* name, const QString& caption, const QString& value,
                              const QString& usualValue) {
        auto* field = new QLineEdit(value);
        field->setObjectName(toText(name));
        field->setAccessibleName(caption);
        field->setPlaceholderText(usualValue);
        form->addRow(caption, field);
        return field;
    };
    using models::typedDuration;
    QLineEdit* big = addField("bigMark", Tr::tr("A key is big over"), models::typedSize(marks.bigKeyBytes),
                              models::typedSize(usual.bigKeyBytes));
    QLineEdit* idle =
        addField("idleMark", Tr::tr("A key is idle after"), typedDuration(marks.idleFor), typedDuration(usual.idleFor));
    QLineEdit* members = addField("rankingMark", Tr::tr("Most members in a ranking"),
                                  QString::number(marks.rankingMembers), QString::number(usual.rankingMembers));
    QLineEdit* null = addField("nullMark", Tr::tr("Longest life of __NULL__"), typedDuration(marks.nullLifetime),
                               typedDuration(usual.nullLifetime));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(10);
    column->addWidget(makeParagraph(Tr::tr("A field left empty goes back to its default."), Tone::Muted));
    column->addLayout(form);
    if (!marks.dismissed.empty())
        column->addWidget(makeHeading(Tr::tr("Dismissed: untick to see it again")));
    std::map<QCheckBox*, std::pair<std::string, std::string>> dismissed;
    for (const auto& entry : marks.dismissed) {
        auto* box = new QCheckBox(
            literalCaption(u"%1 · %2"_s.arg(toText(entry.first), models::format::oneLine(toText(entry.second), 60))));
        box->setObjectName(u"dismissed"_s);
        box->setChecked(true);
        column->addWidget(box);
        dismissed[box] = entry;
    }
    auto* problem = new Notice("marksProblem");
    QPushButton* cancel = makeButton(Tr::tr("Cancel"), "cancelMarks");
    QPushButton* save = makeButton(Tr::tr("Save"), "saveMarks", ButtonLook::Primary);
    save->setDefault(true);
    column->addWidget(problem);
    column->addLayout(makeRow({nullptr, cancel, save}));

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(save, &QPushButton::clicked, this, [=, this, &auditor] {
        redis::Result<models::Marks> chosen = redis::attempt([&] {
            return models::Marks{readField(*big, models::parseSize).value_or(usual.bigKeyBytes),
                                 readField(*idle, models::parseDuration).value_or(usual.idleFor),
                                 readField(*members, models::parseCount).value_or(usual.rankingMembers),
                                 readField(*null, models::parseDuration).value_or(usual.nullLifetime)};
        });
        if (!chosen)
            return problem->say(chosen.failure().text(), Tone::Danger);
        for (const auto& [box, entry] : dismissed) {
            if (box->isChecked())
                chosen->dismissed.insert(entry);
        }
        auditor.setMarks(*chosen);
        accept();
    });
}

} // namespace views
