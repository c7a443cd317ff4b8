#pragma once

#include "models/caches/cache_lookup.h"
#include "views/caches/cache_tab.h"

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace views {

class EntryText;

/// "Is this cached?": from a prompt to its entry, and on to warming or removing that.
class LookupTab : public CacheTab {
public:
    LookupTab(const PageContext& context, models::CacheWatch& watch);

private:
    void present() override;
    void refresh() override;

    Card* buildQuestion();
    Card* buildAnswer();
    QWidget* buildWarming();
    void lookUp();
    void forget();
    void showAnswer();
    void showLock();
    void warm();

    std::vector<models::CachePrefix> m_prefixes;
    std::optional<models::CacheAnswer> m_answer;
    bool m_isPrefixChosen = false;
    models::Worker m_worker;
    QPlainTextEdit* m_prompt;
    QLineEdit* m_model;
    QLineEdit* m_parameters;
    QComboBox* m_prefix;
    Notice* m_problem;
    Placeholder* m_waiting;
    QWidget* m_result;
    QLabel* m_verdict;
    QLabel* m_facts;
    QLineEdit* m_key;
    Notice* m_lock;
    Notice* m_elsewhere;
    EntryText* m_text;
    QPushButton* m_open;
    QPushButton* m_remove;
    QPlainTextEdit* m_newAnswer;
    QLineEdit* m_ttl;
    Notice* m_warmProblem;
};

} // namespace views
