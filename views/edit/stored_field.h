#pragma once

#include "models/actions/edit.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace views {

class Notice;

/// Edits stored bytes. What it shows masked or cut is never what it gives back.
class StoredField : public QWidget {
public:
    enum class Shape : bool { Line, Box };

    using Mask = std::function<QString(const std::string&)>;

    /// `typed` is from an earlier visit.
    StoredField(const char* name, const QString& caption, Shape shape, models::SeenBytes seen,
                const std::optional<std::string>& typed, const Mask& mask);

    /// Nothing while the stored bytes are to stay as they are.
    std::optional<std::string> typed() const;

private:
    void present(const QString& text, bool isEditable);
    void edit(const std::string& bytes);
    std::string bytes() const;

    models::SeenBytes m_seen;
    QLineEdit* m_line = nullptr;
    QPlainTextEdit* m_box = nullptr;
    Notice* m_note;
    bool m_isEditable = false;
    bool m_isEscaped = false;
};

} // namespace views
