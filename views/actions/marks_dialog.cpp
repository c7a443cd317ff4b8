#include "views/actions/marks_dialog.h"

#include "models/findings/marks_store.h"
#include "views/common/fields.h"
#include "views/common/privacy.h"

#include <QCheckBox>

namespace views {

MarksDialog::MarksDialog(models::Auditor& auditor, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(Tr::tr("Marks for this connection"));
    setAttribute(Qt::WA_DeleteOnClose);

    const models::Marks marks = auditor.marks();
    auto* keys = new FormGrid;
    auto* server = new FormGrid;
    std::vector<std::pair<const models::MarkField*, QLineEdit*>> fields;
    for (const models::MarkField& mark : models::markFields()) {
        auto* field = new QLineEdit(mark.typed(marks));
        field->setObjectName(toText(mark.name));
        field->setAccessibleName(mark.caption);
        field->setPlaceholderText(mark.typed({}));
        field->setFixedWidth(110);
        (mark.isAboutServer ? server : keys)->addRow(mark.caption, field);
        fields.emplace_back(&mark, field);
    }
    auto* groups = new QGridLayout;
    groups->setHorizontalSpacing(32);
    groups->addWidget(makeHeading(Tr::tr("Keys")), 0, 0);
    groups->addWidget(makeHeading(Tr::tr("Server")), 0, 1);
    groups->addLayout(keys, 1, 0, Qt::AlignTop);
    groups->addLayout(server, 1, 1, Qt::AlignTop);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(10);
    column->addWidget(makeParagraph(
        Tr::tr("Where the findings draw their lines. A field left empty goes back to its default."), Tone::Muted));
    column->addLayout(groups);
    if (!marks.dismissed.empty())
        column->addWidget(makeHeading(Tr::tr("Dismissed: untick to see it again")));
    std::map<QCheckBox*, std::pair<std::string, std::string>> dismissed;
    for (const auto& entry : marks.dismissed) {
        auto* box = new QCheckBox(literalCaption(u"%1 · %2"_s.arg(
            toText(entry.first),
            entry.second.empty() ? Tr::tr("This server") : models::format::oneLine(masked(toText(entry.second)), 60))));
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
            models::Marks typed;
            for (const auto& [mark, field] : fields) {
                if (const std::optional<int64_t> number = readField(*field, mark->unit.parse))
                    mark->set(typed, *number);
            }
            return typed;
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
