#include "views/actions/apply_bar.h"

#include "redis/phrases.h"
#include "views/common/fields.h"

#include <QCheckBox>

namespace views {

ApplyBar::ApplyBar(models::ActionDesk& desk)
    : m_desk(desk), m_problem(new Notice("applyProblem")), m_locked(new Notice("locked")), m_withoutUndo(new QCheckBox),
      m_confirmCaption(
          makeParagraph(Tr::tr("Production: type %1 to confirm").arg(desk.profile().displayName()), Tone::Danger)),
      m_confirm(new QLineEdit), m_rate(makeComboBox("rate")), m_apply(makeButton({}, "apply", ButtonLook::Primary))
{
    setAccessibleName(Tr::tr("Review"));
    m_withoutUndo->setObjectName(u"withoutUndo"_s);
    m_withoutUndo->setText(Tr::tr("Go on, although this user could not undo it"));
    m_confirm->setObjectName(u"confirm"_s);
    m_confirm->setAccessibleName(m_confirmCaption->text());
    m_confirm->setFixedWidth(200);
    m_confirmCaption->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_rate->setAccessibleName(Tr::tr("Rate limit"));
    m_rate->setToolTip(Tr::tr("At any rate, it eases off when the server slows down."));
    m_rate->addItem(Tr::tr("No rate limit"), 0);
    for (const int rate : {10'000, 1000, 100, 10})
        m_rate->addItem(Tr::tr("%1 keys a second").arg(models::format::count(rate)), rate);
    QPushButton* back = makeButton(Tr::tr("Back"), "back");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_problem, m_withoutUndo, m_locked})
        column->addWidget(widget);
    QHBoxLayout* confirmation = makeRow({m_confirmCaption, m_confirm});
    confirmation->setStretch(0, 1);
    column->addLayout(confirmation);
    column->addLayout(makeRow({m_rate, nullptr, back, m_apply}));

    connect(back, &QPushButton::clicked, &desk, &models::ActionDesk::back);
    connect(m_apply, &QPushButton::clicked, this, [this] {
        const QString name = m_confirm->text();
        m_confirm->clear();
        m_desk.apply(name, {m_rate->currentData().toInt(), m_withoutUndo->isChecked()});
    });
    connect(m_confirm, &QLineEdit::textChanged, this, &ApplyBar::refresh);
    connect(m_withoutUndo, &QCheckBox::toggled, this, &ApplyBar::refresh);
    connect(&desk, &models::ActionDesk::lockChanged, this, &ApplyBar::refresh);
    connect(&desk, &models::ActionDesk::stepChanged, this, [this] {
        // Each action is confirmed afresh.
        if (m_desk.step() != models::ActionDesk::Step::Review) {
            m_confirm->clear();
            m_withoutUndo->setChecked(false);
        }
    });
}

void ApplyBar::offer(const QString& caption, int64_t keys)
{
    m_apply->setText(caption);
    m_keys = keys;
    refresh();
}

void ApplyBar::refresh()
{
    const models::Profile& profile = m_desk.profile();
    const bool canWrite = !profile.supportOnly && m_keys > 0;
    const QStringList undoLacks = m_desk.readiness() ? m_desk.readiness()->undoLacks : QStringList();
    if (m_desk.failure())
        m_problem->say(m_desk.failure()->text(), Tone::Danger);
    else if (!undoLacks.isEmpty())
        m_problem->say(
            Tr::tr("This user could not undo this: it lacks %1. A backup is still written, for a user who may.")
                .arg(commaList(undoLacks)),
            Tone::Danger);
    else
        m_problem->clear();
    m_withoutUndo->setVisible(!undoLacks.isEmpty());
    m_locked->say(canWrite && !m_desk.isUnlocked() ? Tr::tr("Changes are locked.") : QString(), Tone::Warning,
                  Tr::tr("Allow changes for %1").arg(models::format::duration(models::ActionDesk::unlockedFor)),
                  [this] {
                      m_desk.unlock();
                      setFocus();
                  });
    m_confirmCaption->setVisible(canWrite && profile.production);
    m_confirm->setVisible(canWrite && profile.production);
    m_rate->setVisible(canWrite && m_keys > 1);
    m_apply->setVisible(canWrite);
    // The keyboard goes to the next guard, and never straight to the button that writes.
    setFocusProxy(!m_locked->isHidden()   ? m_locked->findChild<QPushButton*>()
                  : m_confirm->isHidden() ? nullptr
                                          : static_cast<QWidget*>(m_confirm));
    // An undo's guards appear only with its preview, when the keyboard is here already.
    if (window()->focusWidget() == this)
        setFocus();
    m_apply->setEnabled(m_desk.isUnlocked() && !m_desk.isWorking() && models::Permit::ask(profile, m_confirm->text()) &&
                        (undoLacks.isEmpty() || m_withoutUndo->isChecked()));
}

} // namespace views
