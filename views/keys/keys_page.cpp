#include "views/keys/keys_page.h"

#include "views/keys/key_list_panel.h"
#include "views/keys/key_panel.h"

#include <QSplitter>

namespace views {

KeysPage::KeysPage(const PageContext& context) : m_list(new KeyListPanel(context)), m_key(new KeyPanel(context))
{
    QSplitter* splitter = makePanes("keyPanes", Qt::Horizontal, {m_list, m_key});
    m_list->setMinimumWidth(360);
    m_key->setMinimumWidth(440);
    splitter->setSizes({4700, 5300});
    setLayout(makeRow({splitter}));
    connect(m_list, &KeyListPanel::keyChosen, m_key, &KeyPanel::open);
}

void KeysPage::open(const std::string& key)
{
    m_list->reveal(key);
    m_key->open(key);
}

void KeysPage::list(const models::Scope& scope)
{
    if (scope.kind == models::Scope::Kind::Key)
        open(scope.name);
    else
        m_list->list(scope);
}

} // namespace views
